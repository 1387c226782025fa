"""Where NumPy does the same, a port needs no helper; where it would not, the port raises."""

import ast
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from scipy.io import savemat
from scipy.sparse import csc_array

import pyport
from pyport.cli.check import check as check_command
from pyport.cli.port import port as port_command
from pyport.compat.raising import AssumptionError
from pyport.runs.case import Case, Original
from pyport.runs.octave import run_octave
from pyport.runs.values import Handle
from pyport.translate.translation import Example, translate

pytestmark = pytest.mark.octave
MATLAB = Path(__file__).parents[2] / "matlab"
X = np.array([[4.0, -1, 2], [0, 3, 5], [7, 1, -6]])
PLAIN = """\
function [y, A, sums, z] = plain(x, A, n)
x = x(:);
y = x(2:end) - x(1:end - 1);
high = A > 1;
A(high) = A(high) - 2 * abs(A(high));
for k = 1:n
    sums(k) = sum(x) / k;
end
parts = {x, A};
z = parts{1}(1) + parts{2}(end);
end
"""
STRICT = """\
function r = strict(point, A, at, values, varargin)
r.tail = point(2:3);
A(at) = values;
r.A = A;
if nargin > 4
    count = varargin{1};
    r.list = 1:count;
    r.step = 1 / count;
    r.rest = count ^ 2 - count * count;
end
end
"""
IDIOMS = """\
function [found, top, J] = idioms(mode, x)
found = [any(mode == 'g'), all('z' ~= mode), ismember(mode, {'ag', 'b'}), ...
         any(strcmp({'b', ''}, mode))];
top = max(x(:));
J = [];
for k = 1:numel(x)
    J(end + 1) = k ^ (1 / 3);
end
J
end
"""
LINKED = """\
function count = linked(A)
S = sparse(A);
count = 0;
for i = 1:size(S, 1)
    for j = 1:size(S, 2)
        if S(i, j)
            count = count + 10;
        end
        if i > 0 && S(i, j) > 0
            count = count + 1;
        end
    end
end
end
"""
REPORT = """\
s.ratio = 2 / 3;
n = 7;
fprintf(['%-6s|%8.3f|%+.2e|', '%g|%.3d|%-4d|\\n'], 'ab', s.ratio, -s.ratio, 1e6 * s.ratio, n, n);
fprintf('%g %f\\n', 1 / (n - 7), s.ratio);
"""


def translation_of(path, *arguments):
    original, case = Original(path), Case(arguments)
    return translate(original, [Example(case, run_octave(original, case))])


def ported(path, *arguments):
    return translation_of(path, *arguments).files[f"{path.stem}.py"]


def helpers_in(text):
    imports = (node for node in ast.parse(text).body if isinstance(node, ast.ImportFrom))
    return {x.name for node in imports if node.module.startswith("pyport") for x in node.names}


def test_the_training_loop_reads_like_the_hand_port():
    text = ported(MATLAB / "mbgd_linear.m", X[:, :1], X[:, 1:2], 0.01, 2, 3)
    assert helpers_in(text) == {"expects", "fprintf", "randperm"}
    assert "y_pred = X_batch @ w + b" in text
    assert not any(noise in text for noise in ("[:, None]", "[0, 0]", "float(", ".copy()", "noqa"))


def test_masks_filled_arrays_and_cells_need_no_helper(tmp_path):
    (tmp_path / "plain.m").write_text(PLAIN)
    text = ported(tmp_path / "plain.m", X[0], X, 3)
    assert helpers_in(text) == {"expects"}
    assert "y = x[1:] - x[:-1]" in text
    assert "sums = np.zeros(n)\n" in text
    assert "A[high] = A[high] - 2 * np.abs(A[high])" in text


def test_input_that_the_original_refuses_gets_no_answer(tmp_path):
    (tmp_path / "strict.m").write_text(STRICT)
    at, values = np.array([1.0, 5, 9]), np.array([7.0, 8, 9])
    module = {}
    exec(ported(tmp_path / "strict.m", X[0], X, at, values), module)
    strict = module["strict"]
    assert strict(X[0], X, at, values, 3)["list"].size == 3
    with pytest.raises(IndexError):
        strict(X[0, :2], X, at, values)
    for wrong in ((at - 1, values), (at, values[:2])):
        with pytest.raises((IndexError, ValueError)):
            strict(X[0], X, *wrong)
    with pytest.raises(AssumptionError, match="1×2 char"):
        strict(X[0], X, at, values, "ab")


def test_membership_appending_and_showing_hold_for_any_length(tmp_path, capsys):
    (tmp_path / "idioms.m").write_text(IDIOMS)
    text, module = ported(tmp_path / "idioms.m", "ag", X[0]), {}
    assert helpers_in(text) == {"append", "compat", "disp", "expects"}
    assert 'mode in ("ag", "b")' in text
    exec(text, module)
    found, top, _ = module["idioms"]("", np.zeros((1, 0)))
    assert (found.tolist(), np.size(top)) == ([False, True, False, True], 0)
    capsys.readouterr()
    found, top, grown = module["idioms"]("ag", np.arange(1500.0))
    assert (found.tolist(), top, grown.shape) == ([True, True, True, False], 1499, (1, 1500))
    assert len(capsys.readouterr().out.split()) == len(["J", "="]) + 1500


@pytest.mark.filterwarnings("ignore:divide by zero")
def test_a_script_prints_finite_numbers_by_f_strings(tmp_path, capsys):
    (tmp_path / "report.m").write_text(REPORT)
    text = ported(tmp_path / "report.m")
    assert (text.count("fprintf("), text.count("{s['ratio']:8.3f}")) == (1, 1)
    exec(text, {})
    assert capsys.readouterr().out == "ab    |   0.667|-6.67e-01|666667|007|7   |\nInf 0.666667\n"


def test_a_sparse_element_is_tested_without_making_a_sparse_matrix(tmp_path):
    (tmp_path / "linked.m").write_text(LINKED)
    text, module = ported(tmp_path / "linked.m", X), {}
    assert "index" not in helpers_in(text)
    exec(text, module)
    assert module["linked"](np.array([[0.0, -2], [3, 0]])) == 21


def test_a_script_that_draws_prints_as_matlab_does_for_any_seed(tmp_path):
    script = tmp_path / "odds.m"
    script.write_text("odds = 1 / (rand() > 0.5);\nfprintf('%.2f\\n', odds);\n")
    CliRunner().invoke(port_command, [str(script), "-o", str(tmp_path)])
    verdict = pyport.check(script, tmp_path / "odds.py", seed=1)
    assert verdict.original.text == "Inf\n"
    assert verdict.matches


def test_a_complex_number_that_is_real_prints_without_its_zero(tmp_path, capsys):
    (tmp_path / "turn.m").write_text("z = 1i * 1i;\nfprintf('%.1f\\n', z);\n")
    exec(ported(tmp_path / "turn.m"), {})
    assert capsys.readouterr().out == "-1.0\n"


def test_options_that_start_blank_are_a_dict(tmp_path):
    (tmp_path / "tuned.m").write_text(
        "function y = tuned(x, opts)\nif nargin < 2, opts = []; end\ny = x;\n"
        "if isfield(opts, 'gain'), y = opts.gain * x; end\n"
    )
    assert 'if "gain" in opts:' in ported(tmp_path / "tuned.m", X, {"gain": 2.0})


@pytest.mark.parametrize("picked", ["x(n - 2)", "x(n - 2:n)", "x(end - 2:end)", "c{n - 2}"])
def test_counting_back_past_the_start_raises(tmp_path, picked):
    (tmp_path / "back.m").write_text(
        f"function y = back(x)\nn = numel(x);\nc = num2cell(x);\ny = sum({picked});\n"
    )
    module = {}
    exec(ported(tmp_path / "back.m", X[0]), module)
    assert module["back"](np.array([5.0, 0, 0])) == 5
    with pytest.raises(IndexError):
        module["back"](np.array([1.0, 2]))


@pytest.mark.parametrize(
    ("source", "first", "second"),
    [
        ("y = f(n)\nt = [4 5; 6 7];\ny = t(n, :);", [1], [np.array([2.0, 1])]),
        ("y = f(x)\nv = x(:);\ny = norm(v + 1) / norm(v);", [X[0]], [0 * X[0]]),
        ("y = f(x0)\ny = x0;\ny(1) = y(2) + y(1);\ny = eye(2) * y;", [np.zeros(2)], [X[0, :2]]),
        ("y = f(x, k)\ny = k;\nif k == round(k), y = x(k + 1); end", [X[0], 1], [X[0], 0.5]),
        (
            "y = f(x)\ny = zeros(size(x));\nfor k = 1:numel(x), y(k) = k * x(k); end",
            [X[0]],
            [X],
        ),
        (
            "y = f(q)\nR(1, 1, :) = q(:, 1);\nc = atan2(R(1, 1, :), 2);\ny = c(1, :) + c(1, :);",
            [X[:1]],
            [X],
        ),
        ("y = f(n)\nif n < 0, n = -n; end\nt = 2:9;\ny = t(n);", [2], [-3]),
        ("y = f(C)\ny = sum(sum(C, 3), 4);", [np.ones((2, 2, 2))], [np.ones((2, 2, 2, 3))]),
        (
            "y = f(X)\n[m, n, k] = size(X);\nX(:, :) = X(:, :) - 1;\ny = X(:, :)' * X(:, :, 1);",
            [X],
            [np.dstack([X, -X])],
        ),
        (
            "y = f(s)\nk = size(s, 2);\nr = zeros(k, 1);\n"
            "for i = 1:k, r(i, 1) = 1 / (s(:, i)' * s(:, i)); end\ny = r;",
            [X],
            [X[:, :2]],
        ),
        ("y = f(n)\ny = 0;\nfor k = 1:n, y = y + k; end\nsave('all.mat');", [2], [3]),
        (
            "y = f(A)\n% A may be sparse.\ny = A * A(:, 1) + numel(A);",
            [X],
            [csc_array(X > 2) * 1.0],
        ),
        (
            "y = f(k)\nc = {'none', [1 2]};\nx = c{k};\ny = 0;\n"
            "if ~strcmp(x, 'none'), y = norm(x - 1); end",
            [1],
            [2],
        ),
        ("y = f(x)\ny = x / 3", [X], [np.full((2, 2), 6.4e9)]),
        (
            "y = f(n)\nv = zeros(1, 1);\nv(1) = 5;\ny = [ones(n, 1); v(1:n - 1)];",
            [2],
            [1],
        ),
        ("y = f(A)\ny = A * A(:, 1);", [csc_array(X)], [X]),
        ("y = f(v)\ny = double(v) / 2;", [X], [np.int32([[200, -3]])]),
        ("y = f(v)\ny = [2 0; 0 1] * v;", [np.array([1.0, 0])], [np.array([1j, 2])]),
        ("y = f(k)\nglobal LOUD\ny = k;\nif k > 1\nif LOUD, y = 0; end\nend", [1], [2]),
        ("y = f(x, how)\ny = x;\nif nargin > 1\nif how == 'all', y = 0; end\nend", [1], [1, "all"]),
        ("y = f(x, color)\nif nargin < 2, color = 'r'; end\ny = {x, color};", [1], [1, X[0]]),
        (
            "y = f(s)\nif s.listed, y = s.w{1}; else, y = s.w; end",
            [{"listed": False, "w": X}],
            [{"listed": True, "w": (X, 1.0)}],
        ),
        ("y = f(I)\ny = I(2:end, :, :) - I(1:end - 1, :, :);", [X], [np.dstack([X, -X])]),
        (
            "y = f(x, k)\nif k, at = x > 0; else, at = [3 1]; end\ny = x(at) + sum(at + at);",
            [X[0], 0],
            [X[0], 1],
        ),
        (
            "y = f(x, k)\ny = x(pick(x, k));\nfunction at = pick(x, k)\n"
            "if k, at = x > 0; else, at = [3 1]; end",
            [X[0], 0],
            [X[0], 1],
        ),
        (
            "y = f(x, k)\nif k, x = uint8(x); end\nz = x * 90;\ny = z(2:end) + z(1);",
            [X[0], 0],
            [X[0], 1],
        ),
        (
            "y = f(A, k)\nif k, A = A .* sparse(A > 0); end\nA = -A;\ny = sum(A, 2) + A(1, 1);",
            [X, 0],
            [X, 1],
        ),
        (
            "y = f(x, k)\ns.at = [3 1];\nif k, s.at = x > 0; end\ny = x(s.at);",
            [X[0], 0],
            [X[0], 1],
        ),
        (
            "y = f(x, k)\nc = {[3 1], x > 0};\ny = x(c{k});",
            [X[0], 1],
            [X[0], 2],
        ),
        (
            "y = f(x, k)\nc = {x, uint8(x)};\ny = c{k} * 90;",
            [X[0], 1],
            [X[0], 2],
        ),
        ("y = f(x, unused)\ny = x + 1;", [1, 2], [3]),
        ("y = f(x, how, w)\ny = x;\nswitch how\ncase 'w', y = x * w;\nend", [1, "w", 2], [3, "n"]),
        ("y = f(o)\ny = 1;\nif o.loud == 1, y = 2; end", [{"loud": 1}], [{"loud": True}]),
        ("y = f(z, T)\ny = max(abs(z) - T, 0) .* z;", [X, abs(X)], [X * 1j, abs(X)]),
        ("y = f(style)\ny = 1;\nif isequal(style, 0), y = 2; end", ["ro"], [0]),
        ("y = f(c)\ny = all(cellfun(@ischar, c));", [(1.0, 2.0)], [("a", "bc")]),
        (
            "y = f(c, k)\ny = cellfun('size', c, k) + cellfun('isclass', c, 'char');",
            [(X,), 1],
            [("ab", X), 2],
        ),
        ("y = f(T, k)\nif k, T = cell2mat(T); end\ny = T(1);", [X[0], 0], [(1.0, 2.0), 1]),
        ("y = f(n)\nif n < 0, n = round(-n * 8); end\ny = zeros(1, n);", [2], [-0.5]),
        ("y = f(varargin)\ny = size(varargin{1});", [X], [np.dstack([X, X]).astype(np.int8)]),
        ("y = f(A, x)\nn = size(x, 2);\ny = A * x / n;", [X, X[0]], [X, X.T]),
        (
            "y = f(x)\ny = more(more([], x), x);\nfunction P = more(P, x)\nP = [P; sum(x, 1)'];",
            [X],
            [X.T],
        ),
        (
            "y = f(c)\ny = g(c{1});\nfunction y = g(v)\ny = v(:);",
            [(X, X)],
            [(np.dstack([X, X]), X)],
        ),
        ("y = f(varargin)\nn = varargin{1};\ny = 0;\nif round(n) ~= n, y = 1; end", [2], [X[0]]),
        ("y = f(m)\ny = ndims(m) + islogical(m) + m(end);", [X], [np.dstack([X, X])]),
        ("y = f(m)\ny = isnumeric(m) + double(m) / 2;", [X], [np.int32([[7, -3]])]),
        ("y = f(payload)\ny = payload;", [X], [{"a": 1.0}]),
        ("y = f(A, k)\nif k, W = diag(A(:, 1)); else, W = 1; end\ny = A' * W * A;", [X, 1], [X, 0]),
        ("y = f(x)\ntry\n[y, z] = faster_way(x);\ncatch\ny = 2 * x;\nend", [X], [X.T]),
        ("y = f(img)\ny = double(img) / 2;", [X], [np.uint8([[200, 3]])]),
        ("y = f(x, k)\ny = x;\nif k, c = sum(x) / var(x); y = c * x(:); end", [X[0], 0], [X[1], 1]),
        ("y = f(A)\ny = A(end:-1:1, :);", [X], [np.uint8([[200, 3], [1, 2]])]),
        ("y = f(A)\ny = A(end:-1:1, :);", [X], [X > 0]),
        ("y = f(A)\ny = A';", [X], [X * 1j]),
        ("y = f(n)\ny = mod(n, 2) == 0;", [X], [np.int32([[7, -4]])]),
        ("f(fid)\nfwrite(fid, ['a' 10]);", [1], [1]),
        ("y = f(x)\ny = [uint8.empty, single.empty, x];", [3], [300]),
        ("f(label)\ntext(1, 2, label);", ["one"], [("one", "two")]),
        ("y = f(t)\ny = strrep(t, 'o', '0');\ny = strrep(y, 'e', '3');", ["one"], [("one", "to")]),
        ("y = f(a, b)\na = int16(a);\ny = a / 2;\na = y;\ny = a + b;", [3, 1], [np.int8(7), 1]),
        ("f(n)\nfprintf('%d %g\\n', n, n);", [3], [np.int32(1234567)]),
        ("y = f(A)\nz = zeros(1, 2);\nz(2) = A(1);\ny = z / 3;", [X], [np.uint8([[200, 3]])]),
        ("y = f(A)\ny = mean(A) / 3;", [X], [np.uint8([[200, 3], [250, 4]])]),
        ("y = f(A, n)\nk = round(n) + 1;\ny = A(k, :);", [X, 1], [np.int8([[9], [3]]), 1]),
        ("A = f(A, k)\nA([1 k]) = A([k 1]);", [X, 2], [np.int8([[-9, 3]]), 2]),
        ("A = f(A, k)\nA(:, k) = A(:, 1);", [X, 2], [X > 0, 3]),
        ("y = f(A)\ny = zeros(1, 2, 'like', A);\ny(2) = A(1);", [X], [np.float32([[0.1, 3]])]),
        ("y = f(a, x)\ny = a * x ^ 2 / (a + x);", [2, 3], [2, 1 + 3j]),
        ("y = f(s)\ny = s.Z * s.Z;", [{"Z": 2.0}], [{"Z": 1 + 3j}]),
        ("y = f(m)\nm(1) = 0;\ny = sum(m) / 2;", [np.array([1.0, 0, 1])], [X[0] > 0]),
        ("s = f(n)\nfor k = 1:n, s(k).t(1) = 'a'; s(k).t(2) = 'b'; end", [2], [3]),
        ("c = f(n)\nc = cell(1, n);\nfor k = 1:n, c{k}(1) = 'a'; end", [2], [3]),
        ("y = f(v)\ny = v;\ny(1) = 200;", [X], [np.int8([[-9, 3]])]),
        ("A = f(n, k)\nA = zeros(2, n);\nif k, A(:, 2) = 1; end", [1, 0], [1, 1]),
        ("y = f(x)\nif x < 0, x = 0; end\ny = interp1(0:9, 1:10, x);", [2], [X[1]]),
        (
            'y = f(x, w)\nif nargin < 2, w = "P"; end\ny = x;\n'
            'switch upper(w)\ncase "C", y = 0;\nend',
            [2],
            [2, "c"],
        ),
        ("y = f(k)\nt1 = 4;\nt2 = [1 2];\neval(['y = t', int2str(k), ';']);", [1], [2]),
        ("f(x)\nh = stem(x);\nset(h, 'LineWidth', 3 * get(h, 'LineWidth'));", [X[0]], [X[1]]),
        ("f(x)\nh = bar(x);\nset(h, 'LineWidth', 3 * get(h, 'LineWidth'));", [X[0]], [X[1]]),
        ("y = f(M, u)\ny = M.B * u;", [{"B": X[:, :1]}, 2], [{"B": X[:, :2]}, X[:2, :1]]),
        ("y = f(A, B)\ny = zeros(size(A, 1), 1) + B * 2;", [1, 2], [X, X[:, :1]]),
        ("y = f(p)\nq = p;\ny = 0;\nfor k = q, y = y + k; end", [2], [X[:1]]),
        ("y = f(m)\ny = any(sum(abs(m), 2) == 0);", [np.eye(2)], [X > 9]),
        ("y = f(s)\ny = numel(s.data);", [{"data": X}], [{"data": np.dstack([X, X])}]),
        (
            "y = f(c)\nif iscell(c), y = numel(c); else, y = ndims(c); end",
            [(X,)],
            [np.dstack([X, X])],
        ),
        ("y = f(t)\ng = str2func(['@', t]);\ny = g(4);", ["sqrt"], ["abs"]),
        ("y = f(x)\nsave early\nif x, return; end\ny = 1;", [0], [0]),
        ("y = f(x, w)\ntry, z = w; catch, w = 2; end\ny = x * w;", [1, 3], [5]),
        ("y = f(x, w)\ntry, w; catch, w = 2; end\ny = x * w;", [1], [5, 3]),
        ("y = f(x, w)\ntry\nif w == 1, x = 0; end\ncatch\nw = 2;\nend\ny = x + w;", [1, 1], [5]),
        ("y = f(p)\nq = p;\ny = ismember(3, q);", [2], [X[1]]),
        ("y = f(a, n)\ny = dot(a, n) * n;", [X[:1], X[1:2]], [X[:, :1], X[:, 1:2]]),
        (
            "y = f(m)\ny = g(m) / 2;\nfunction y = g(s)\ny = s.points(s.faces(1, :), :);",
            [{"points": X, "faces": np.array([[1.0, 3]])}],
            [{"points": X, "faces": np.int32([[2, 1]])}],
        ),
        ("e = f(t)\ne = MException('own:id', '%s', t);", ["one"], ["two"]),
        ("f(x)\nstem(x, 'YDataSource', 'x');", [X[0]], [X[1]]),
        (
            "y = f(x, h)\ny = 0;\nfor k = 1:2\nif ~isempty(h), y = y + h(x(:, k)); end\nend",
            [X, np.zeros((0, 0))],
            [X, pyport.Twin("@sum", np.sum)],
        ),
        (
            "y = f(g, x, P1, P2)\nt = 'feval(g, x';\nfor k = 1:nargin - 2\n"
            "t = [t, ',P', int2str(k)];\nend\nt = [t, ')'];\n[y] = eval(t);",
            [pyport.Twin("@abs", abs), -2],
            [pyport.Twin("@(x, a, b) x + a * b", lambda x, a, b: x + a * b), 1, 2, 3],
        ),
        (
            "y = f(t)\nz = zeros(2, 3, t);\nw = whos('z');\ny = {w.bytes, w.class};",
            ["int8"],
            ["single"],
        ),
        ("y = f(x)\nw = whos('x');\ny = {w.name, w.size, w.bytes, w.complex};", [X], [X * 1j]),
        ("x = f(x)\nx(isnan(x) | x > 4) = 0;", [X], [np.dstack([X, -X, X])]),
        ("y = f(x)\ny = 2 * x .* sin(x / 3) - x .^ 2;", [X], [np.dstack([X, -X, X])]),
        ("y = f(x)\ny = x .* sum(x) + squeeze(x);", [X], [np.dstack([X, -X, X])]),
        (
            "y = f(k)\nif k, y = zeros(1, k); else, y = NaN; end\nshow = ~isnan(y);\n"
            "if show, y = 1; end",
            [0],
            [3],
        ),
        ("y = f(x)\na = 2 ./ sum(x, 'omitnan');\ny = a * x;", [X[:1]], [X[:, :1]]),
        ("S = f(C, P, R)\nS = inv(C * P * C' + R);", [X[:1], X, 2], [X[:2], X, np.eye(2)]),
        (
            "y = f(a, b)\ny = numel(intersect(a, b)) == numel(b);",
            [X[0], X[1]],
            [("a", "b"), ("b",)],
        ),
        ("y = f(t)\ny = feval(t, 4);", ["jet"], ["hot"]),
        (
            "y = f(varargin)\ny = 0;\nv = varargin{2};\nif varargin{1} == 'a'\n"
            "y = v(1) * v + max(v);\nelseif v\ny = 5;\nend",
            ["a", 2],
            ["b", True],
        ),
        ("y = f(A)\nA = 2 * logical(A);\ny = A / 3;", [X], [np.int8(X)]),
        ("y = f(m)\ny = size(m, 1);", [X], [("a", 1.0)]),
        ("y = f(m)\ny = size(m, 2);", [X], ["word"]),
        ("y = f(t)\ny = t(end, :);", ["word"], [np.array([["a", "b"], ["c", "d"]])]),
        ("y = f(s)\ny = 0;\nfor k = s.all, y = y + k; end", [{"all": 2.0}], [{"all": X[:1]}]),
        ("y = f(s)\ny = abs(s.a.b) / 2;", [{"a": {"b": 2.0}}], [{"a": {"b": X}}]),
        (
            "y = f(g, varargin)\ny = 0;\nif length(g), y = g(1, varargin{:}); end",
            [np.zeros((0, 0))],
            [pyport.Twin("@(a, b) a + b", lambda a, b: a + b), 2],
        ),
        ("x = f(x)\nif iscolumn(x), x = x'; end", [X[:, :1]], [np.int16(X[:, :1])]),
        ("x = f(x)\nif iscolumn(x), x = x'; end", [X[:, :1]], [X[:, :1] > 0]),
        (
            "y = f(v)\ny = v(1);\nfor k = 1:length(v)\nif y > v(k), y = v(k); end\nend",
            [X[0]],
            [np.int16([[3, -9, 4]])],
        ),
        (
            "y = f(v)\nk = find(v < 2, 1, 'last');\ny = 0;\nif k > 1, y = 1; end",
            [X[0]],
            [X[0] + 99],
        ),
        ("y = f(a, b)\ny = intersect(a, b);", [X[0], X[1]], [("a", "b"), ("b",)]),
        ("y = f(g)\ng = fcnchk(g);\ny = g(2);", ["sqrt"], [pyport.Twin("@abs", abs)]),
        (
            "s = f(g)\ns.a = g();",
            [Handle("@() 1")],
            [pyport.Twin("@() [1 2]", lambda: np.array([[1.0, 2]]))],
        ),
        ("y = f(v, k)\nif k > 0 && k < 1, k = 2; end\ny = v(1:k);", [X[0], 1], [X[0], 0.5]),
        ("y = f(a, x)\nif nargin < 2, x = 1; end\ny = (x / a) .^ 2;", [2], [2, X]),
        (
            "y = f(s)\ny = 0;\nfor k = 1:numel(s.all), y = y + s.all(k).a; end",
            [{"all": np.zeros((0, 0))}],
            [{"all": np.array([(1.0,), (2.0,)], [("a", object)])}],
        ),
        (
            "y = f(A)\nk = ones(size(A));\nk(1, :, :) = 0;\ny = k .* A;",
            [X],
            [np.dstack([X, -X])],
        ),
        ("y = f(x, w)\ny = x(1) * x .* w;\nz = zeros(3, 1);\nz(:) = y;", [X[0], X[1]], [X[:1]] * 2),
        ("y = f(a, b, c)\nif nargin < 3, y = 3; return; end\ny = a + b + c;", [1, 2, 3], []),
        ("varargout = f(x)\n[varargout{1:nargout}] = builtin('max', x);", [X], [X.T]),
        ("varargout = f(x)\nvarargout{1} = x + nargout;", [X], [X.T]),
        ("f(b)\nfreqz(b, [1 -0.5], 16);", [np.array([1, 0.3])], [np.array([1, 0.2, 0.1])]),
        ("f(b)\nfreqz(b, [1 -0.5], 16, 100);", [np.array([1, 0.3])], [np.array([1, 0.2, 0.1])]),
    ],
)
def test_a_port_takes_what_the_original_is_plainly_meant_for(write, source, first, second):
    original = write("f.m", f"function {source}\n")
    for name, text in translation_of(original, *first).files.items():
        write(name, text)
    assert pyport.check(original, original.with_suffix(".py"), *second).matches


@pytest.mark.parametrize(
    "body",
    [
        "y = dot(v, v);",
        "v = v(:);\ny = double(v / 3);",
        "c = {v};\ny = c{1} + c{1};",
        "y = g(v);\nfunction y = g(v)\ny = v / 3;",
        "y = zeros(1, 2, 'like', v);\ny(1) = v(1);\ny = double(y / 3);",
        "z = zeros(1, 2, 'single');\nz(1) = v(1);\ny = double(z / 3);",
        "w(1) = v(1);\ny = double(w / 3);",
        "w = double(1);\nw = v;\ny = double(w / 3);",
        "y = double(mean(v, 'native'));",
    ],
)
def test_a_utility_that_could_tell_takes_no_integers_unseen(write, body):
    module = {}
    exec(ported(write("f.m", f"function y = f(v)\n{body}\n"), X), module)
    with pytest.raises(AssumptionError, match="int8"):
        module["f"](np.int8([[100, 101]]))


@pytest.mark.parametrize(
    "body", ["y = m(m > 0) * 2 + sum(m(:));", "y = 1:4;\ny = y(m(m > 0));", "y = m;\ny(1) = 5;"]
)
def test_logicals_for_zeros_and_ones_are_right_or_refused(write, body):
    original = write("f.m", f"function y = f(m)\n{body}\n")
    port = write("f.py", ported(original, np.array([[1.0, 0, 1]])))
    verdict = pyport.check(original, port, np.array([[True, False, True]]))
    assert verdict.matches or ("sum" not in body and "assumes" in verdict.port.error.message)


def test_single_is_not_answered_in_double_where_it_fills_an_empty_array(write):
    module = {}
    exec(ported(write("f.m", "function y = f(x)\ny = [];\ny(2) = x(1) / 3;\n"), X), module)
    with pytest.raises(AssumptionError, match="single"):
        module["f"](np.float32(X))


@pytest.mark.parametrize(
    "body",
    [
        "y = length(c{1});",
        "y = bin2dec(c{1});",
        "t = c{1};\ny = length(t);\ny = y + numel(t);\nu = upper(t);\nu = [u, t];\nu = u(2);",
    ],
)
def test_a_char_matrix_in_place_of_a_text_is_right_or_refused(write, body):
    original = write("f.m", f"function y = f(c)\n{body}\n")
    port = write("f.py", ported(original, ("101", 0.0)))
    verdict = pyport.check(original, port, (np.array([[*"101"], [*"110"]]), 0.0))
    assert verdict.matches or "without char-matrix values" in verdict.port.error.message


def test_a_refusal_names_the_field_that_cannot_be_converted(write):
    module = {}
    source = "function y = f(s)\ny = s.a / 2 + s.b / 2;\n"
    exec(ported(write("f.m", source), {"a": X, "b": X}), module)
    with pytest.raises(AssumptionError, match=r"s\.b is.* int8"):
        module["f"]({"a": np.float32(X), "b": np.int8(X)})


def test_a_field_that_is_computed_with_takes_no_integers(write):
    source = "function y = f(s)\ny = g(s);\nfunction y = g(t)\ny = t.n / 2;\n"
    module = {}
    exec(ported(write("f.m", source), {"n": X}), module)
    with pytest.raises(AssumptionError, match="int8"):
        module["f"]({"n": np.int8(X)})


def test_a_parameter_that_is_declared_global_is_refused_only_there(write):
    source = "function y = f(data)\nif ~exist('data', 'var'), global data; end\ny = data + 1;\n"
    translation = translation_of(original := write("f.m", source), X)
    assert [problem.what for problem in translation.problems] == ["global, for a parameter"]
    assert pyport.check(original, write("f.py", translation.files["f.py"]), X.T).matches


@pytest.mark.parametrize(
    ("given", "is_right"),
    [("lambda t: g(t) * 2", True), ("lambda t: g(t) * 2.001", False)],
)
def test_a_handle_among_the_arguments_can_call_the_port(write, given, is_right):
    original = write("f.m", "function y = f(slope, g)\ny = slope(@(t) g(t) * 2, 3);\n")
    port = write("f.py", f"def f(slope, g):\n    return slope({given}, 3)\n")
    handles = "@(h, x) h(x + 1) - h(x - 1), @(t) t ^ 2"
    result = CliRunner().invoke(check_command, [str(original), str(port), "--args", handles])
    assert result.output.startswith("MATCH" if is_right else "MISMATCH\n  y: differs")


def test_a_number_that_is_rounded_is_not_taken_complex(write):
    module = {}
    exec(ported(write("f.m", "function y = f(x)\ny = 1:min(floor(x / 2), 3);\n"), 4.5), module)
    with pytest.raises(AssumptionError, match="complex"):
        module["f"](1 + 9j)


def test_a_script_that_returns_early_leaves_its_globals(write):
    original = write("early.m", "global N\nN = 3;\nif N > 2, return; end\nN = 4;\n")
    for name, text in translation_of(original).files.items():
        write(name, text)
    assert pyport.check(original, original.with_suffix(".py")).matches


def test_the_counter_of_a_called_script_is_not_compared_unless_it_is_a_result(write):
    write("inner.m", "for k = 1:3, v(k) = 1; end\nfor n = 1:2, v(n) = 2; end\n")
    original = write("outer.m", "inner;\nn = 7;\n")
    assert pyport.check(original, write("good.py", "v = [2, 2, 1]\nk = 2\nn = 7\n")).matches
    assert not pyport.check(original, write("bad.py", "v = [2, 2, 1]\nk = 2\nn = 6\n")).matches


def test_a_name_joined_from_a_cell_is_called(write):
    write("set_twice.m", "function y = set_twice(x)\ny = 2 * x;\n")
    original = write("f.m", "function y = f(x, varargin)\ny = feval(['set_', varargin{1}], x);\n")
    for name, text in translation_of(original, 3, "twice").files.items():
        write(name, text)
    assert pyport.check(original, original.with_suffix(".py"), 4, "twice").matches


ORBIT = """\
function [r, v] = orbit(mu, a)
for k = 1:3
    v(k) = sqrt(mu / (k * a));
    r(k) = (mu * v(k)) ^ (1 / 3) + log(a);
end
"""
ROOTS = """\
function x = both_roots(a, b, c)
d = b^2 - 4 * a * c;
x = zeros(1, 2);
x(1) = (-b + sqrt(d)) / (2 * a);
x(2) = (-b - sqrt(d)) / (2 * a);
"""


def test_roots_that_are_meant_to_be_real_keep_a_port_plain_and_raise_if_not(write):
    text, module = ported(write("orbit.m", ORBIT), 3.0, 2.0), {}
    assert helpers_in(text) == {"expects"}
    exec(text, module)
    assert module["orbit"](8.0, 2.0)[1].ravel()[0] == 2
    with pytest.raises(ValueError, match=r"domain|nonnegative"):
        module["orbit"](-8.0, 2.0)


def test_a_discriminant_may_have_either_sign(write):
    original = write("both_roots.m", ROOTS)
    port = write("both_roots.py", ported(original, 1, 3, 2))
    assert pyport.check(original, port, 1, 2, 5).matches


def test_a_script_that_cannot_vary_takes_roots_with_numpy(write):
    text = ported(write("sides.m", "x = [3 4] - 1;\nfor k = 1:2, y(k) = acos(1 / x(k)); end\n"))
    assert "np.arccos(" in text
    assert not helpers_in(text)


@pytest.mark.parametrize(
    ("test", "other"),
    [("issparse(A)", csc_array(X)), ("isa(A, 'single')", X.astype(np.float32))],
    ids=["sparse", "single"],
)
def test_another_form_of_the_same_numbers_is_taken_unless_the_code_could_tell(write, test, other):
    blind = write("blind.m", "function y = blind(A)\ny = A * A(:, 1) + 1;\n")
    assert pyport.check(blind, write("blind.py", ported(blind, X)), other).matches
    write("asks.m", f"function y = asks(B)\nA = B * 2;\ny = {test};\n")
    outer = write("outer.m", "function y = outer(X)\ny = asks(X * X);\n")
    for name, text in translation_of(outer, X).files.items():
        write(name, text)
    verdict = pyport.check(outer, outer.with_suffix(".py"), other)
    assert "this port assumes that X is" in verdict.port.error.message


def test_a_large_sparse_matrix_is_not_made_full(write):
    module = {}
    exec(ported(write("twice.m", "function y = twice(A)\ny = 2 * A;\n"), X), module)
    with pytest.raises(AssumptionError, match="100000×100000 sparse"):
        module["twice"](csc_array((10**5, 10**5)))


ELSEWHERE = {
    "varargin": ("f(varargin)\nv = varargin{1};", lambda v: v),
    "cell": ("f(c)\nv = c{1};", lambda v: (v, "a")),
    "struct array": ("f(s)\nv = s(1).a;", lambda v: np.array([(v,), (X,)], [("a", object)])),
    "nested": ("f(c)\nv = c{1}.a{1};", lambda v: ({"a": (v, "a")}, 1.0)),
}


@pytest.mark.parametrize("carrier", ELSEWHERE)
@pytest.mark.parametrize("use", ["v'", "v + v", "(v + v)' * 90 - v' / 2"])
def test_a_class_that_no_example_had_inside_an_argument_is_right_or_refused(write, carrier, use):
    head, holding = ELSEWHERE[carrier]
    original = write("f.m", f"function y = {head}\ny = {use};\n")
    port = write("f.py", ported(original, holding(X)))
    for other in (X * 1j, X > 0, np.uint8([[200, 3]]), X.astype(np.float32), csc_array(X)):
        verdict = pyport.check(original, port, holding(other))
        assert verdict.matches or "this port assumes that" in verdict.port.error.message


def test_a_parameter_that_defaults_to_nothing_may_be_a_function(write):
    source = (
        "function y = f(x, g)\nif nargin < 2, g = []; end\ny = x;\nif ~isempty(g), y = g(x); end\n"
    )
    module = {}
    exec(ported(write("f.m", source), 1.5), module)
    assert module["f"](2.0, lambda x: 3 * x) == 6


def test_char_names_a_function(write):
    module = {}
    exec(ported(write("f.m", "function y = f(g)\ny = char(g);\n"), Handle("@(x) x")), module)
    assert module["f"](abs) == "abs"


def test_load_may_set_an_output(write, tmp_path):
    savemat(tmp_path / "kept.mat", {"found": X})
    original = write("f.m", "function found = f(name)\nload(name);\n")
    name = str(tmp_path / "kept.mat")
    assert pyport.check(original, write("f.py", ported(original, name)), name).matches


def test_a_formula_may_have_more_terms_than_python_has_levels_of_brackets(write):
    terms = " ".join(f"{'+-'[k % 3 == 0]} {k} * x" for k in range(1, 400))
    original = write("f.m", f"function y = f(x)\ny = x {terms};\n")
    port = write("f.py", translate(Original(original)).files["f.py"])
    assert pyport.check(original, port, X).matches


def test_a_large_table_is_made_once_and_each_call_gets_its_own():
    path = Path(__file__).parent / "programs" / "constant_tables.m"
    source, module = translate(Original(path)).files["constant_tables.py"], {}
    exec(source, module)
    assert "w = W_TABLE_2.copy()" in source
    assert "c = C_TABLE.copy()" in source
    module["labels"]()[0, 2][0, 1][:] = 0
    assert module["labels"]()[0, 2][0, 1].tolist() == [[1, 2, 3]]
