"""A value that agrees by chance hides no fault, and a mend that cures by chance is no hint."""

import pytest

from parity_tests.divergence.pairs import assert_hint, assert_located, check_bodies

pytestmark = pytest.mark.octave

X = "[3.1 0.7 4.9 1.3]"

# name: (the original's body, the port's, a phrase of the hint or None for no hint)
CASES = {
    "a matrix that is used both ways round": (
        "Q = [x(1) x(2); -x(2) x(1)]; % <-\n y = Q * [1 2; 3 5] * Q';",
        "turn = np.array([[x[0], -x[1]], [x[1], x[0]]])  # <-\n"
        " y = turn @ np.array([[1, 2], [3, 5]]) @ turn.T",
        "transpose",
    ),
    "a real array for complex numbers": (
        "V = zeros(1, 4);\n for k = 1:4\n V(k) = exp(1i * x(k)); % <-\n end\n y = abs(V + 1);",
        "out = np.zeros(4)  # <-\n for k in range(4):\n  out[k] = np.exp(1j * x[k])\n"
        " y = abs(out + 1)",
        "dtype=complex",
    ),
    "a write through the rows of a loop is no alias": (
        "y = [x; 2 * x];\n for k = 1:2\n y(k, 3) = y(k, 3) + 0.25; % <-\n end",
        "y = np.array([x, 2 * x])\n for row in y:\n  row[2] *= 0.37",
        None,
    ),
    "a norm that another order fits by chance": (
        "y = norm(x(3:3)); % <-",
        "y = np.linalg.norm(x[1:3] * 1.0)  # <-",
        "Off by one",
    ),
    "a write that is left out": (
        "m = x / 3;\n y = 0;\n for k = 1:3\n y = y + sum(m .* x);\n m(k) = y; % <-\n end",
        "kept = x / 3\n y = 0\n for k in range(3):\n  y = y + (kept * x).sum()",
        None,
    ),
    "a start that should be a copy": (
        "u = sin(x);\n b = u; % <-\n for k = 1:3\n a = 2.5 * u - b;\n b = u;\n u = a;\n end\n"
        " y = u + 1;",
        "now = np.sin(x)\n past = np.zeros(4)  # <-\n for k in range(3):\n"
        "  coming = 2.5 * now - past\n  past, now = now, coming\n y = now + 1",
        None,
    ),
    "a sum that first equals its increment": (
        "v = zeros(1, 4); % <-\n y = x / 7;\n for k = 1:3\n v = 0.6 * v + sin(y);\n"
        " y = y + v;\n end",
        "speed = np.ones(4)  # <-\n y = x / 7\n for k in range(3):\n  pull = np.sin(y)\n"
        "  speed = 0.6 * speed + pull\n  y = y + speed",
        None,
    ),
    "a maximum that first equals the loop's item": (
        "y = 0.2;\n for k = 1:4\n s = max(y, x(k)); % <-\n y = s + 0.37;\n end",
        "y = 0.2\n for n, item in enumerate(x):\n  begin = y  # <-\n  y = begin + 0.37",
        None,
    ),
    "a count that equals another variable": (
        "p = floor(x(1)); % <-\n d = abs(5 - p);\n y = 1.5 * d + x(2);",
        "p = int(x[0]) - 1  # <-\n y = 1.5 * abs(5 - p) + x[1]",
        None,
    ),
    "an entry that is rounding noise": (
        "R = [1, x(1) + 0.2 - 3.3 + 1e-17];\n t = zeros(1, 3);\n t(1) = R(2);\n t(2) = x(2);\n"
        " y = sort(t, 'descend'); % <-",
        "t = np.zeros(3)\n t[0] = 3e-17\n t[1] = x[1]\n y = np.sort(t)  # <-",
        "reverse order",
    ),
    "wrong values that another target would hide": (
        "F = zeros(2);\n F(:, 1) = [0; -x(1)]; % <-\n F(:, 2) = [0; 1];\n y = max(F(:));",
        "F = np.zeros((2, 2))\n F[:, 0] = [0, x[0]]  # <-\n F[:, 1] = [0, 1]\n y = F.max()",
        "opposite sign",
    ),
    "an array under two names": (
        "a = zeros(1, 2); b = a;\n a(1) = x(1); b(1) = x(2);\n y = a(1) / b(1); % <-",
        "a = b = np.zeros(2)  # <-\n a[0], b[0] = x[0], x[1]\n y = a[0] / b[0]",
        "shares its memory",
    ),
    "a temporary that is worked into a product": (
        "d = exp(-x) ./ sqrt(2 * pi * x); % <-\n j = d * x(1);\n y = sum(j);",
        "weighted = x[0] * np.exp(-x) / np.sqrt(np.pi * x)  # <-\n y = weighted.sum()",
        None,
    ),
    "a vectorised statement whose operands agree": (
        "y = zeros(1, 4);\n for k = 1:4\n d = x(k) - 1;\n y(k) = d^3 + d; % <-\n end",
        "d = x - 1\n y = d**2 + d  # <-",
        None,
    ),
}


@pytest.mark.filterwarnings("ignore:Casting complex")
@pytest.mark.parametrize("name", CASES)
def test_the_fault_is_named_exactly(tmp_path, name):
    original, port, hint = CASES[name]
    verdict = check_bodies(tmp_path, original, port, X)
    found = assert_located(verdict, tmp_path)
    assert found.m_range is None, verdict
    assert_hint(found, hint)
