"""The translator's plotting rules, checked through the harness."""

from pathlib import Path

import pytest

from parity_tests.figures.gallery import GALLERY, M_DATA
from pyport.runs.case import Case, Original
from pyport.runs.python import Port
from pyport.translate.translation import translate
from pyport.verify.check import Pair, check_cases

# Plotting as it is written in the wild, one figure to a line, with the data of gallery.py.
IDIOMS = Path(__file__).with_name("idioms.txt").read_text().splitlines()
SNIPPETS = [*(picture.matlab for picture in GALLERY.values()), *IDIOMS]


@pytest.fixture(scope="module")
def verdicts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plots")
    numbers = range(len(SNIPPETS))
    choice = "".join(f"case {k}, draw{k}();\n" for k in numbers)
    functions = "".join(f"function draw{k}()\n{M_DATA}\n{SNIPPETS[k]};\nend\n" for k in numbers)
    (folder / "plots.m").write_text(f"function plots(k)\nswitch k\n{choice}end\nend\n{functions}")
    original = Original(folder / "plots.m")
    translation = translate(original)
    assert not translation.problems
    (folder / "plots.py").write_text(translation.files["plots.py"], encoding="utf-8")
    pair = Pair(original, Port.of(folder / "plots.py", "plots"))
    return check_cases(pair, [Case((k,)) for k in numbers], locate=False)


@pytest.mark.octave
@pytest.mark.parametrize("number", range(len(SNIPPETS)))
def test_translation_draws_the_same(verdicts, number):
    assert verdicts[number].matches, (SNIPPETS[number], verdicts[number].findings)
    assert not verdicts[number].original.warnings


def body_of(write, matlab):
    original = Original(write("script.m", f"x = 1:5;\ny = x .^ 2;\n{matlab}\n"))
    lines = translate(original).files["script.py"].splitlines()
    after_data = lines[next(i for i, line in enumerate(lines) if line.startswith("y =")) + 1 :]
    return [line.strip() for line in after_data if line.strip() not in ("", "plt.show()")]


def test_new_and_held_axes_get_plain_matplotlib(write):
    matlab = r"""
        figure; subplot(1, 2, 1); plot(y, 'rd--', 'LineWidth', 2); hold on
        scatter(x, y, 9, 'k', 'filled'); legend('a', 'b', 'Location', 'northwest')
        xlabel('\alpha^2'); grid on; saveas(gcf, 'a.png')
    """
    assert body_of(write, matlab) == [
        "plt.figure()",
        "plt.subplot(1, 2, 1)",
        'plt.plot(np.arange(1, y.size + 1), y, "rD--", linewidth=2)',
        'plt.scatter(x, y, s=9, color="k")',
        'plt.legend(["a", "b"], loc="upper left")',
        'plt.xlabel("α$^{2}$")',
        "plt.grid(True)",
        'plt.savefig("a.png")',
    ]


@pytest.mark.parametrize(
    "before",
    [
        "release();",
        "plot(y, x); figure(1);",
        "figure(3); plot(y, x); figure; figure(3);",
        "figure; title('lost');",
        "figure; plot(y, x);",
        "figure; plot(y, x); if rand > 0.5, hold on; end",
        "figure; hold on; plot(y, x); for k = 1:2, if k > 1, hold off; break; end; hold on; end",
        "figure; subplot(2, 1, 1); plot(y, x); subplot(2, 1, 2); subplot(2, 1, 1);",
        "figure; hold on; release();",
    ],
)
def test_axes_that_may_hold_a_plot_are_wiped(write, before):
    write("release.m", "function release()\nhold off\nend\n")
    assert body_of(write, f"{before}\nplot(x, y)")[-2:] == ["newplot()", "plt.plot(x, y)"]
