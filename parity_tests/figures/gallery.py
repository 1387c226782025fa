"""Figures in MATLAB, each with ports that are right and ports that are wrong.

Both sides have `x = 1:5`, `y`, `z` and a 3×4 matrix `M`; `X, Y` are M's grid. A wrong port is
given with words that its finding must contain.
"""

from typing import NamedTuple

from pyport.runs.figures import watch_figures

M_DATA = "x = 1:5; y = [3 1 4 1.5 9]; z = [2 7 1 8 2.5]; M = reshape((1:12) .^ 2, 3, 4); "
M_DATA += "[X, Y] = meshgrid(1:4, 1:3);"
PY_DATA = """
import matplotlib.pyplot as plt
import numpy as np
from matplotlib import patches
x = np.arange(1.0, 6); y = np.array([3, 1, 4, 1.5, 9]); z = np.array([2, 7, 1, 8, 2.5])
M = (np.arange(1.0, 13) ** 2).reshape(3, 4, order="F"); X, Y = np.meshgrid([1, 2, 3, 4], [1, 2, 3])
space = lambda: plt.figure().add_subplot(projection="3d")
"""


def drawn_by(code):
    with watch_figures() as watched:
        exec(PY_DATA + code, {})
    return watched.figures


class Picture(NamedTuple):
    matlab: str
    right: list[str]
    wrong: dict[str, str]


GALLERY = {
    "line": Picture(
        "plot(y)",
        [
            "plt.plot(x, y)",
            "_, ax = plt.subplots(); ax.plot(x, y, color='k', lw=3); plt.show(); plt.close()",
            "from matplotlib.figure import Figure; Figure().subplots().plot(x, y)",
            "h, = plt.plot(x, z); h.set_ydata(y); plt.xlim(0, 9); plt.pause(100)",
        ],
        {
            "plt.plot(y)": "series 1, x",
            "plt.plot(x, y + 1e-9)": "series 1, y",
            "plt.plot(x, y, '--')": "line style",
            "plt.scatter(x, y)": "line style",
            "plt.bar(x, y)": "kind",
            "plt.plot(x, y); plt.plot(x, z)": "the original lacks",
            "plt.plot(x, y); plt.grid()": "grid",
            "plt.plot(x, y); plt.title('t')": "title",
            "plt.plot(x, y); plt.gca().invert_yaxis()": "y direction",
            "plt.plot(x, y); plt.figure(); plt.plot(x, y)": "figure 2",
            "plt.figure()": "the port lacks",
            "plt.plot(x, y, alpha=0); plt.title(' ')": "the port lacks",
            "plt.plot(x, y); plt.xlim(2, 9)": "hide 1 points",
            "plt.plot(x, y); plt.xticks(x, 10 * x)": "tick labels",
        },
    ),
    "styles": Picture(
        "plot(x, y, 'g.-', x, z, 'md:', 'LineWidth', 0.5, 'MarkerSize', 6)",
        [
            "plt.plot(x, y, 'g.-', x, z, 'mD:', lw=0.5, ms=6)",
            "plt.plot(x, y, '.-', c='green', lw=.5); plt.plot(x, z, 'd:', c='#ff00ff', lw=.5)",
        ],
        {
            "plt.plot(x, y, 'b.-', x, z, 'mD:', lw=0.5)": "series 1, colour",
            "plt.plot(x, y, 'g.-'); plt.plot(x, z, 'mD:', lw=0.5)": "series 1, line width",
            "plt.plot(x, y, 'g.-', x, z, 'ms:', lw=0.5)": "series 2, marker",
            "plt.plot(x, y, 'g.-', x, z, 'mD:', lw=0.5, ms=7)": "marker size",
            "plt.plot(x, z, 'mD:', lw=0.5)": "series 1: the original has a line",
        },
    ),
    "default colour, chosen": Picture(
        "plot(x, y, 'Color', [0 0.447 0.741])",
        ["plt.plot(x, y, color='#0072BD')"],
        {"plt.plot(x, y, 'r')": "colour"},
    ),
    "newer properties": Picture(
        "h = plot(x, y, '-o', 'Color', [1 0 0 0.5], 'MarkerIndices', 1:2:5); h.LineWidth = 2;",
        ["plt.plot(x, y, 'r-o', alpha=0.5, markevery=2, lw=2)"],
        {
            "plt.plot(x, y, 'r-o', markevery=2, lw=2)": "opacity",
            "plt.plot(x, y, 'r-o', alpha=0.5, lw=2)": "marked points",
        },
    ),
    "labels": Picture(
        r"semilogy(x, y); grid on; title({'Decay of \alpha_{1}', 'in 90^\circ'}); "
        r"xlabel('t (\mus)'); ylabel('x^2'); xlim([0 6]); ylim([0.5 Inf])",
        [
            r"plt.semilogy(x, y); plt.grid(True, 'both'); plt.xlabel(r't ($\mu$s)'); "
            r"plt.title('Decay of $\\alpha_1$\nin 90°'); plt.ylabel('x²'); "
            "plt.xlim(0, 6); plt.ylim(bottom=0.5)"
        ],
        {
            "plt.plot(x, y)": "y scale",
            "plt.semilogy(x, y)": "grid",
            "plt.semilogy(x, y); plt.ylabel('$x^3$')": "y label",
            "plt.semilogy(x, y); plt.xlim(0, 5)": "x limits",
        },
    ),
    "legend": Picture(
        "plot(x, y); hold on; plot(x, z); legend('a', 'b', 'Location', 'northwest'); plot(x, x)",
        [
            "plt.plot(x, y, x, z, x, x); plt.legend(['a', 'b'], loc='upper left')",
            "plt.plot(x, y, label='a'); plt.plot(x, z, label='b'); "
            "plt.plot(x, x); plt.legend(loc=2)",
        ],
        {
            "plt.plot(x, y, x, z, x, x); plt.legend(['b', 'a'], loc=2)": "legend",
            "h = plt.plot(x, y, x, z, x, x); plt.legend(h[1:], ['a', 'b'], loc=2)": "legend entry",
            "plt.plot(x, y, label='a'); plt.plot(x, z, label='b'); plt.plot(x, x)": "legend",
            "plt.plot(x, y, x, z, x, x); plt.legend(['a', 'b'], loc=1)": "legend's place",
        },
    ),
    "scatter": Picture(
        "scatter(x, y, 100, 'go', 'filled', 'DisplayName', 'a'); hold on; "
        "scatter(2, 1, 150, 'k*', 'LineWidth', 2); legend show",
        [
            "plt.scatter(x, y, 100, 'g', label='a'); "
            "plt.scatter(2, 1, s=150, c='k', marker='*', linewidths=2); plt.legend()",
            "plt.plot(x, y, 'go', ms=10, label='a'); "
            "plt.plot(2, 1, 'k*', ms=12, mew=2); plt.legend()",
        ],
        {
            "plt.scatter(x, y, 10, 'g')": "marker size",
            "plt.scatter(x, y, 100, 'b')": "colour",
            "plt.scatter(x, y, 100, facecolors='none', edgecolors='g')": "hollow",
            "plt.plot(x, y, 'go-', ms=10)": "line style",
        },
    ),
    "coloured scatter": Picture(
        "scatter(x, [y(1:4) NaN], [], z); colormap(jet); c = colorbar; c.Label.String = 'depth';",
        ["y[4] = np.nan; plt.scatter(x, y, c=z, cmap='jet'); plt.colorbar(label='depth')"],
        {
            "y[4] = np.nan; plt.scatter(x, y, c=x, cmap='jet')": "colour values",
            "plt.scatter(x, y, c=z, cmap='jet_r')": "colormap",
            "plt.scatter(x, y, c=z, cmap='jet'); plt.colorbar()": "colour bar",
        },
    ),
    "named bars": Picture(
        "bar(y, 'FaceColor', 'r'); set(gca, 'XTickLabel', {'a', 'b', 'c', 'd', 'e'})",
        [
            "plt.bar(list('abcde'), y, color='r')",
            "plt.bar(x, y, color='r'); plt.xticks(x, list('abcde'))",
        ],
        {
            "plt.bar(list('abced'), y, color='r')": "tick labels",
            "plt.bar(x, y, color='r'); plt.xticks(x - 1, list('abcde'))": "series 1, x",
            "plt.barh(x, y, color='r')": "orientation",
        },
    ),
    "grouped bars": Picture(
        "bar([y; z]'); legend({'y', 'z'})",
        ["plt.bar(x - .2, y, .4, label='y'); plt.bar(x + .2, z, .4, label='z'); plt.legend()"],
        {
            "plt.bar(x - 1.2, y, .4); plt.bar(x - .8, z, .4)": "series 1, x",
            "plt.bar(x, y); plt.bar(x, z)": "side by side",
            "plt.bar(x, y); plt.bar(x, z, bottom=y)": "base",
        },
    ),
    "stacked bars": Picture(
        "barh([y; z]' / 7, 'stacked')",
        ["plt.barh(x, y / 7); plt.barh(x, z / 7, left=y / 7)"],
        {"plt.barh(x, y / 7); plt.barh(x, z / 7)": "base"},
    ),
    "bars of both signs": Picture(
        "bar([y; -z; x]', 'stacked')",
        [
            "plt.bar(x, y); plt.bar(x, -z); plt.bar(x, x, bottom=y)",
            "plt.bar(x, y); plt.bar(x, -z, bottom=y); plt.bar(x, x, bottom=y - z)",
        ],
        {"plt.bar(x, y); plt.bar(x, -z); plt.bar(x, x)": "base"},
    ),
    "hist": Picture(
        "hist(y - 5, 3)",
        [
            "plt.hist(y - 5, 3)",
            "n, e = np.histogram(y - 5, 3); plt.bar(e[:-1], n, np.diff(e), align='edge')",
        ],
        {"plt.hist(y - 5, 4)": "series 1, y", "plt.hist(y - 5, 3, density=True)": "series 1, y"},
    ),
    "histogram": Picture(
        "h = histogram(y, 0:5:10); h.Normalization = 'pdf'; h.BinEdges = 0:2:10;",
        [
            "plt.hist(y, np.arange(0, 11, 2), density=True)",
            "plt.stairs(*np.histogram(y, np.arange(0, 11, 2), density=True), fill=True)",
        ],
        {"plt.hist(y, np.arange(0, 11, 2))": "series 1, y"},
    ),
    "stem": Picture(
        "stem(y, 'r', 'filled')", ["plt.stem(x, y, 'r')"], {"plt.stem(y, linefmt='r')": "1, x"}
    ),
    "stairs": Picture(
        "stairs(x, y)",
        ["plt.step(x, y, where='post')", "plt.stairs(y[:-1], x)"],
        {"plt.step(x, y)": "steps", "plt.plot(x, y)": "kind"},
    ),
    "errorbar": Picture(
        "errorbar(x, y, z / 10, z / 5, 'ro', 'LineWidth', 2, 'CapSize', 3)",
        ["plt.errorbar(x, y, [z / 10, z / 5], fmt='ro', lw=2, capsize=3)"],
        {
            "plt.errorbar(x, y, z / 10, fmt='ro', lw=2)": "high ends in y",
            "plt.errorbar(x, y, xerr=[z / 10, z / 5], fmt='ro', lw=2)": "low ends in x",
        },
    ),
    "band": Picture(
        "fill([x fliplr(x)], [y - 1, fliplr(y + 1)], 'b', 'FaceAlpha', 0.2, 'EdgeColor', 'none')",
        [
            "plt.fill_between(x, y - 1, y + 1, color='b', alpha=0.2)",
            "plt.fill([*x, *x[::-1]], [*(y - 1), *(y + 1)[::-1]], 'b', alpha=0.2)",
        ],
        {"plt.fill_between(x, y - 1, y + 2, color='b', alpha=0.2)": "series 1, y"},
    ),
    "area": Picture(
        "area(x, [y; z]')",
        ["plt.stackplot(x, y, z)", "plt.fill_between(x, y); plt.fill_between(x, y, y + z)"],
        {"plt.fill_between(x, y); plt.fill_between(x, z)": "series 2"},
    ),
    "shapes": Picture(
        "rectangle('Position', [1 2 0.3 4]); rectangle('Position', [0 0 2 2], 'Curvature', [1 1])",
        [
            "plt.gca().add_patch(patches.Rectangle((1, 2), 0.3, 4, fill=False)); "
            "plt.gca().add_patch(patches.Circle((1, 1), 1, fill=False))"
        ],
        {"plt.gca().add_patch(patches.Rectangle((1, 2), 4, 0.3, fill=False))": "series 1, x"},
    ),
    "image": Picture(
        "imagesc(M, [0 100]); colorbar; hold on; plot(2, 3, 'w+'); axis image",
        [
            "plt.imshow(M, vmin=0, vmax=100); plt.colorbar(); plt.plot(1, 2, 'w+')",
            "plt.imshow(M, clim=(0, 100), extent=(.5, 4.5, 3.5, .5)); plt.colorbar(); "
            "plt.plot(2, 3, 'w+')",
        ],
        {
            "plt.imshow(M.T)": "colour values",
            "plt.imshow(M, aspect='auto')": "aspect",
            "plt.imshow(M, origin='lower')": "y direction",
            "plt.imshow(M); plt.plot(2, 3, 'w+')": "series 2, x",
            "plt.imshow(M); plt.colorbar()": "colour limits",
        },
    ),
    "placed image": Picture(
        "imagesc([0 0.3], [10 30], M); axis xy",
        [
            "plt.imshow(M, extent=(0, 0.3, 10, 30), origin='lower', aspect='auto')",
            "plt.imshow(M[::-1], extent=(-0.05, 0.35, 5, 35))",
            "plt.pcolormesh(np.linspace(0, 0.3, 4), [10, 20, 30], M)",
        ],
        {
            "plt.imshow(M, extent=(0, 0.3, 10, 30))": "colour values",
            "plt.imshow(M, vmin=0, vmax=1)": "clip 11 values",
            "plt.imshow(M, norm='log')": "colour scale",
        },
    ),
    "imshow": Picture(
        "subplot(1, 2, 1); imshow(M / 144); subplot(122); imshow(uint8(cat(3, M, M, M + 1)))",
        [
            "_, (a, b) = plt.subplots(1, 2); a.imshow(M / 144, cmap='gray'); "
            "b.imshow(np.dstack([M, M, M + 1]).astype(np.uint8))"
        ],
        {"_, (a, b) = plt.subplots(1, 2); a.imshow(M / 144); b.imshow(M)": "colormap"},
    ),
    "contour": Picture(
        "[C, h] = contour(X, Y, M, [10 50]); clabel(C, h)",
        ["plt.clabel(plt.contour(X[0], Y[:, 0], M, [10, 50]))"],
        {
            "plt.contour(X, Y, M, [10, 60])": "levels",
            "plt.contourf(X, Y, M, [10, 50])": "contours",
            "plt.contour(M, [10, 50])": "series 1, x",
        },
    ),
    "contourf": Picture(
        "contourf(M, 5)",
        ["plt.contourf(X, Y, M, 5)"],
        {"plt.contourf(X, Y, -M)": "series 1, z", "plt.contourf(X, Y, M, 40)": "levels"},
    ),
    "surface": Picture(
        "surf(X, Y, M); shading interp; zlabel('h'); view(30, 40); camlight; axis tight",
        ["ax = space(); ax.plot_surface(X, Y, M, cmap='viridis'); ax.set_zlabel('h')"],
        {"space().plot_surface(Y, X, M)": "1, x", "space().plot_wireframe(X, Y, M)": "wireframe"},
    ),
    "mesh": Picture(
        "mesh(M)",
        ["space().plot_wireframe(X, Y, M)"],
        {"space().plot_wireframe(X, Y, 2 * M)": "series 1, z"},
    ),
    "pcolor": Picture(
        "pcolor(X, Y, M); shading flat",
        ["plt.pcolormesh(X, Y, M)", "plt.pcolor(X, Y, M[:-1, :-1])"],
        {"plt.pcolormesh(X, Y, M[1:, 1:])": "colour values"},
    ),
    "triangles": Picture(
        "trisurf([1 2 3; 2 3 4], x, y, z)",
        ["space().plot_trisurf(x, y, z, triangles=[[0, 1, 2], [1, 2, 3]])"],
        {"space().plot_trisurf(x, y, z, triangles=[[0, 1, 2], [1, 2, 4]])": "series 2"},
    ),
    "space_with_a_gap": Picture(
        "scatter3([1 2 3], [1 NaN 2], [3 4 5])",
        ["space().scatter([1, 2, 3], [1, np.nan, 2], [3, 4, 5])"],
        {"space().scatter([1, 2, 3], [1, 7, 2], [3, 4, 5])": "series 1, y"},
    ),
    "space": Picture(
        "plot3(x, y, z, 'r'); hold on; scatter3(x, z, y, 20, 'b', 'filled')",
        ["ax = space(); ax.plot3D(x, y, z, 'r'); ax.scatter(x, z, y, s=20, c='b')"],
        {"plt.plot(x, y, 'r'); plt.scatter(x, z, s=20, c='b')": "series 1, z"},
    ),
    "quiver": Picture(
        "quiver(X, Y, M, -M, 'k')",
        ["plt.quiver(X, Y, M, -M)", "plt.quiver(X[0], Y[:, 0], M, -M)"],
        {"plt.quiver(X, Y, M, M)": "series 1, v"},
    ),
    "polar": Picture(
        "polarplot(x, y); rlim([0 10])",
        ["plt.polar(x, y); plt.ylim(0, 10)"],
        {"plt.plot(x, y); plt.ylim(0, 10)": "coordinates"},
    ),
    "pie": Picture(
        "pie([1 2 4], {'a', 'b', 'c'})",
        ["plt.pie([1, 2, 4], labels=['a', 'b', 'c'], autopct='%d')"],
        {"plt.pie([1, 2, 5], labels=['a', 'b', 'c'])": "share", "plt.pie([1, 2, 4])": "labels"},
    ),
    "references and text": Picture(
        "plot(x, y); xline(2, '--r', 'start'); yline([1 2]); text(2, 3, 'peak')",
        [
            "plt.plot(x, y); plt.axvline(2, ls='--', c='r'); plt.text(2, 8, 'start'); "
            "plt.axhline(1); plt.axhline(2); plt.annotate('peak', (2, 3))"
        ],
        {
            "plt.plot(x, y); plt.axvline(1, ls='--', c='r')": "series 2, x",
            "plt.plot(x, y); plt.axvline(2, ls='--', c='r')": "series 2, label",
            "plt.plot(x, y); plt.text(2, 3, 'top')": "text: the original has 'peak'",
        },
    ),
    "levels drawn as lines": Picture(
        "plot(x, y); hold on; plot([1 5], [3 3], 'r--'); "
        "plot([2 2], ylim, 'k'); plot([1 2], [4 4])",
        [
            "plt.plot(x, y); plt.axhline(3, c='r', ls='--'); plt.axvline(2, c='k'); "
            "plt.hlines(4, 1, 2)",
            "plt.plot(x, y, [1, 5], [3, 3], 'r--'); "
            "plt.plot([2, 2], plt.ylim(), 'k', [1, 2], [4, 4])",
        ],
        {
            "plt.plot(x, y); plt.axhline(3, c='r', ls='--'); plt.axvline(2, c='k'); "
            "plt.axhline(4)": "series 4, kind",
            "plt.plot(x, y); plt.axhline(3.1, c='r', ls='--'); plt.axvline(2, c='k'); "
            "plt.hlines(4, 1, 2)": "series 2",
        },
    ),
    "points in a loop": Picture(
        "hold on; for k = 1:5, plot(x(k), y(k), 'ro'); end",
        ["plt.plot(x, y, 'ro')", "plt.scatter(x, y, c='r')"],
        {"plt.plot(x[1:], y[1:], 'ro')": "series 1", "plt.plot(x, y, 'r-o')": "series"},
    ),
    "bars and a line": Picture(
        "bar(x, y); hold on; plot(x, z); legend('bars', 'line'); xlim([0 6]); xticks(0:2:6)",
        [
            "plt.bar(x, y, label='bars'); plt.plot(x, z, label='line'); plt.legend(); "
            "plt.xlim(0, 6); plt.gca().xaxis.set_major_locator(plt.MultipleLocator(2))"
        ],
        {"plt.bar(x, y); plt.plot(x, z); plt.legend(['bars', 'line'])": "legend entry"},
    ),
    "logarithms on held axes": Picture(
        "hold on; semilogy(x, y)", ["plt.plot(x, y)"], {"plt.semilogy(x, y)": "hold was already on"}
    ),
    "subplots": Picture(
        "subplot(2, 2, [3 4]); plot(x, x); subplot(2, 2, 1); plot(x, y); subplot(2, 2, 2); "
        "plot(x, z); sgtitle('all')",
        [
            "plt.subplot(221); plt.plot(x, y); plt.subplot(222); plt.plot(x, z); "
            "plt.subplot(212); plt.plot(x, x); plt.suptitle('all'); plt.tight_layout()"
        ],
        {
            "[a.plot(x, v) for a, v in zip(plt.subplots(3)[1], (y, z, x))]": "axes 2, place",
            "[a.plot(x, v) for a, v in zip(plt.subplots(2, 2)[1].flat, (z, y, x))]": "axes 1",
            "[a.plot(x, v) for a, v in zip(plt.subplots(2, 2)[1].flat, (y, z, x))]": "1, title",
        },
    ),
    "tiles": Picture(
        "t = tiledlayout(2, 2, 'TileSpacing', 'compact'); nexttile([2 1]); plot(x, y); "
        "nexttile; plot(x, z); ax = nexttile; plot(ax, x, x); title(t, 'all')",
        [
            "f, a = plt.subplot_mosaic('ab;ac'); f.suptitle('all'); "
            "[a[k].plot(x, v) for k, v in zip('abc', (y, z, x))]"
        ],
        {"a = plt.subplots(2)[1]; a[0].plot(x, y); a[1].plot(x, z)": "an axes"},
    ),
    "two y axes": Picture(
        "yyaxis left; plot(x, y); ylabel('l'); yyaxis right; plot(x, z); ylabel('r'); "
        "title('both'); grid on; legend('y', 'z')",
        [
            "a = plt.gca(); b = a.twinx(); h = a.plot(x, y) + b.plot(x, z); a.grid(); "
            "a.set(title='both', ylabel='l'); b.set_ylabel('r'); b.legend(h, ['y', 'z'])"
        ],
        {"plt.plot(x, y, x, z)": "an axes"},
    ),
    "saved": Picture(
        "plot(x, y); saveas(gcf, 'a.png'); plot(x, z); print('-dpdf', 'b'); savefig('c'); close",
        [
            "plt.plot(x, y); plt.savefig('a'); plt.close(); "
            "plt.plot(x, z); plt.savefig('b.pdf'); plt.savefig('c.png')",
            "plt.plot(x, y); plt.savefig('./a.png'); plt.cla(); "
            "plt.plot(x, z); plt.savefig('b.pdf'); plt.savefig('c.svg'); plt.clf()",
        ],
        {
            "plt.plot(x, y); plt.savefig('A.png'); plt.show(); plt.plot(x, z)": "1, saved as",
            "plt.plot(x, y); plt.savefig('a.png'); plt.plot(x, z)": "figure 2, axes 1",
        },
    ),
    "cleared": Picture(
        "for k = 1:3, clf; plot(x, k * y); drawnow; end",
        [
            "for k in (1, 2, 3): plt.clf(); plt.plot(x, k * y); plt.pause(1)",
            "for k in (1, 2, 3): plt.cla(); plt.plot(x, k * y)",
            "for k in (1, 2, 3): plt.plot(x, k * y); plt.show()",
        ],
        {"for k in (0, 2, 3): plt.clf(); plt.plot(x, k * y)": "figure 1, axes 1, series 1, y"},
    ),
    "drawn over": Picture(
        "title('lost'); plot(x, y); legend('lost'); xlim([0 9]); plot(x, z)",
        ["plt.plot(x, z)", "plt.plot(x, y); plt.clf(); plt.plot(x, z)"],
        {"plt.plot(x, y); plt.plot(x, z)": "the original lacks"},
    ),
}

NOT_COMPARABLE = {
    "fplot(@sin, [0 1])": ("plt.plot(x, np.sin(x))", "fplot"),
    "plot(x, y); annotation('arrow', [0 1], [0 1])": ("plt.plot(x, y)", "annotation arrow"),
    "plot(x, y)": ("plt.plot(x, y); plt.hexbin(x, y, gridsize=2)", "hexbin"),
    "surf(X, Y, M, -M)": ("space().plot_surface(X, Y, M)", "coloured by values"),
}
