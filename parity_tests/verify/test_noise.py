"""What measured rounding noise excuses, and what it does not."""

import numpy as np
import pytest
from scipy.sparse import csc_array

pytestmark = pytest.mark.octave


A = np.array([[4.0, 7, 2], [3, 6, 1], [2, 5, 9]])


def test_noise_off_the_diagonal_is_excused_and_counted(check):
    verdict = check("y = x * inv(x);", lambda x: np.eye(3) + 1e-16 * (1 - np.eye(3)), A)
    assert verdict.matches
    assert verdict.agreements[0].excused > 0
    assert not check("y = x * inv(x);", lambda x: np.eye(3) + 1e-12 * (1 - np.eye(3)), A)


def test_noise_is_excused_where_a_sparse_matrix_stores_nothing(check):
    body, x = "y = sparse([x / 2 + x / 2 - x, x, 0, 0]);", 0.3
    assert check(body, lambda x: csc_array([[1e-17, x, 0, 1e-17]]), x).matches
    assert not check(body, lambda x: csc_array([[1e-17, x, 0, 1e-12]]), x).matches
    assert not check("y = sparse([x, 0]);", lambda x: csc_array([[x, 1e-17]]), x).matches


def test_noise_is_measured_in_a_script_too(check_script):
    matlab = "s = sin(linspace(0, 2 * pi, 5)); f = fft(ones(1, 7)); c = cosd(90);"
    python = "s = [0, 1, 0, -1, 0]; f = np.r_[7, np.full(6, 2e-16j)]; c = np.cos(np.pi / 2)"
    assert check_script(matlab, python).matches


def test_noise_is_measured_in_the_helpers_of_a_long_run(check, write):
    write("residual.m", "function y = residual(x)\ny = [x * inv(x) - eye(3), x];\nend")
    body = "for k = 1:3e5, n = k + 1; end\ny = residual(x);"
    assert check(body, lambda x: np.c_[np.full((3, 3), 1e-16), x], A).matches


def test_noise_is_measured_as_well_in_a_run_that_is_not_quick(check_script):
    newton = "x = 1; for k = 1:8, x = x - (x^2 - 2) / (2 * x); e(k) = abs(x - sqrt(2)) + eps; end"
    step = "x = (x + 2 / x) / 2; e += [abs(x - 2**0.5) + 2**-52]"
    python = f"x = 1; e = []\nfor k in range(8): {step}"
    assert check_script(f"for k = 1:4e5, end\n{newton}", python).matches


def test_an_output_of_nothing_but_noise_is_reported_as_such(check):
    body = "z = x \\ [1; 2; 3]; y = norm(x * z - [1; 2; 3]);"
    alone = check(body, lambda x: 3e-16, A)
    assert alone.outcome == "error"
    both = check(body, lambda x: (3e-16, np.linalg.solve(x, [1, 2, 3])), A, outputs="y, z")
    assert both.matches
    assert "y is nothing but rounding noise" in str(both)


@pytest.mark.parametrize(
    ("body", "port"),
    [
        ("y = x * 1.38e-23;", lambda x: x * 1.3800001e-23),
        ("y = x * 10 .^ [-3 0 192];", lambda x: x * np.array([1.00001e-3, 1, 1e192])),
        ("y = [1e15 round(x * 25)];", lambda x: np.array([1e15, 2])),
        ("y = [x 0];", lambda x: np.array([x, 1e-18])),
    ],
)
def test_small_faults_are_not_taken_for_noise(check, body, port):
    verdict = check(body, port, 0.1)
    assert verdict.outcome == "mismatch"
    assert "rounding" not in (verdict.findings[0].hint or "")


def logistic(x, n):
    for _ in range(n):
        x = 3.9 * x - 3.9 * x * x
    return x


@pytest.mark.parametrize(("steps", "advice"), [(45, "allow rtol"), (300, "No tolerance")])
def test_amplified_rounding_is_explained_but_never_excused(check, steps, advice):
    verdict = check("y = x; for k = 1:n, y = 3.9 * y * (1 - y); end", logistic, 0.3, steps)
    assert verdict.outcome == "mismatch"
    assert advice in verdict.findings[0].hint


def test_a_last_digit_may_turn_only_on_a_rounding_edge(check):
    body = "fprintf('%.2f\\n', x); y = 1;"
    assert check(body, lambda x: print("0.13") or 1, 0.125).matches
    assert not check(body, lambda x: print("0.13") or 1, 0.124)


def test_printed_noise_is_excused(check):
    body = "fprintf('%.2e\\n', norm(x * inv(x) - eye(3))); y = 1;"
    assert check(body, lambda x: print("1.11e-16") or 1, A).matches
    assert not check(body, lambda x: print("1.11e-09") or 1, A)


@pytest.mark.parametrize("grid", ["np.arange(-9, 9.05, 0.1)", "np.linspace(-9, 9, 181)"])
def test_a_grid_may_miss_zero_by_rounding(check_script, grid):
    matlab = "x = -9:0.1:9; y = x .^ 3;"
    assert check_script(matlab, f"x = {grid}; y = x ** 3").matches
    assert not check_script(matlab, f"x = {grid} + 1e-11; y = x ** 3")
