"""Faults whose own statement looks right, and hints that the trace refutes."""

from pathlib import Path

import pytest

import pyport
from parity_tests.divergence.pairs import arguments, assert_located, check_bodies

pytestmark = pytest.mark.octave

# name: (the original's body, the port's)
CASES = {
    "a float32 that is exact, and is widened again": (
        "t = 2 * 0.25; % <-\n s = sin(t) + x; \n y = s .* x;",
        "t = np.float32(2 * 0.25)  # <-\n s = np.sin(t) + x\n y = s * x",
    ),
    "a float32 in a restated statement": (
        "g = diff(x); % <-\n y = sqrt(g.^2 + 4 * x(1)) / 2;",
        "g = np.float32(np.diff(x) / 2)  # <-\n y = np.hypot(g, np.sqrt(x[:1]))",
    ),
    "a float32 as a subscript": (
        "k = floor(x(1)); % <-\n y = 2 * x(k);",
        "k = np.float32(np.floor(x[0]) - 1)  # <-\n y = 2 * x[k]",
    ),
    "a subscript left 1-based for all its uses": (
        "k = floor(x(1)); % <-\n a = 2 * x(k); \n y = a + x(k)^2;",
        "k = int(np.floor(x[0]))  # <-\n a = 2 * x[k]\n y = a + x[k] ** 2",
    ),
    "a 1-based subscript that one use fails to lower": (
        "k = floor(x(1)); \n a = 2 * x(k); % <-\n y = a + x(k)^2;",
        "k = int(np.floor(x[0]))\n a = 2 * x[k]  # <-\n y = a + x[k - 1] ** 2",
    ),
    "subscripts picked from a 1-based permutation": (
        "p = randperm(6); % <-\n i = p(1:3); \n j = p(4:6); \n a = sum(x(i)); \n y = a * x(j);",
        "p = randperm(6).ravel()  # <-\n i = p[:3]\n j = p[3:]\n a = x[i].sum()\n y = a * x[j]",
    ),
    "the source of a copy that the port does without": (
        "level = x(1); slope = 0.2; \n for t = 1:4 \n pred = level + slope; \n old = level; \n"
        "level = 0.3 * x(t) + 0.7 * pred; % <-\n slope = 0.4 * (level - old) + 0.6 * slope; \n"
        "end \n y = level + (1:3) * slope;",
        "base = x[0]; slope = 0.2\n for seen in x[:4]:\n  miss = seen - (base + slope)\n"
        "  new = base + slope + 0.3 / miss\n  slope = 0.4 * (new - base) + 0.6 * slope\n"
        "  base = new\n y = base + np.arange(1, 4) * slope",
    ),
    "a first update from zero, equal to its own increment": (
        "s = [0 0]; y = zeros(1, 3); \n for k = 1:3 \n s = s + [0.3 0.7] * (x(k) - s(1)); % <-\n"
        "y(k) = s(1); \n end",
        "state = np.zeros(2); y = []\n for seen in x[:3]:\n  gap = seen - state[0]\n"
        "  state = state - np.array([0.3, 0.7]) * gap  # <-\n  y.append(state[0])",
    ),
    "a vectorised inner loop that fails where the original's is empty": (
        "y = zeros(3); \n for j = 1:3 \n for i = 1:j-1 \n y(i, j) = x(i) * x(j); % <-\n end \n"
        "y(j, j) = sqrt(x(j)); \n end",
        "y = np.zeros((3, 3))\n for j in range(3):\n  y[:j, j] = x[: j - 1] * x[j]  # <-\n"
        "  y[j, j] = np.sqrt(x[j])",
    ),
    "other units, by a factor that is slightly off": (
        "e = 6.112 * exp(x); % <-\n y = 100 * e ./ (x + 273);",
        "e = 611.8 * np.exp(x)  # <-\n y = e / (x + 273)",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_the_fault_is_named_where_it_was_made(tmp_path, name):
    assert_located(check_bodies(tmp_path, *CASES[name]), tmp_path)


def test_a_step_of_a_floor_is_not_called_rounding_if_the_trace_shows_a_fault(tmp_path):
    folder = Path(__file__).parents[2] / "benchmarks/untidy/tax_bands"
    port = tmp_path / "tax_bands.py"
    port.write_text((folder / "port.py").read_text().replace("1200 + ", "1201 + "))
    given = folder / "tax_bands.m", port, *arguments((folder / "args.txt").read_text().strip())

    assert "may be rounding" in str(pyport.check(*given, locate=False))
    verdict = pyport.check(*given)
    assert "1200 + " in verdict.divergence.m_source
    assert "may be rounding" not in str(verdict)
