"""What a divergence says besides its line: the iteration, the operands, another file, a range."""

import pytest

from parity_tests.divergence.pairs import X, assert_located, check

pytestmark = pytest.mark.octave


def test_the_report_has_the_iteration_the_values_and_the_operands_that_agree(tmp_path):
    original = """
        function t = f(x)
        t = 0;
        for i = 1:2
            for j = 1:3
                t = t + x(j) * i; % <-
            end
        end
        """
    port = """
        def f(x):
            t = 0
            for i in range(2):
                for j in range(3):
                    t += x[0, j] * (i + 1) + (i == 1 and j == 1)  # <-
            return t
        """
    found = assert_located(check(tmp_path, original, port, "[1 2 4]"), tmp_path)
    assert (found.iteration, found.original, found.port) == ("i = 2, j = 2", "13", "14")
    assert found.agreeing_operands[:2] == ("t", "x")
    assert found.m_source.startswith("t = t + x(j) * i;")
    assert found.py_source.startswith("t += x[0, j]")


def test_a_call_into_another_file_is_followed_on_both_sides(tmp_path):
    verdict = check(
        tmp_path,
        "function y = f(x)\ny = 2 * helper(x);",
        "from tools import assist\ndef f(x):\n    return 2 * assist(x)",
        X,
        helper_m="function z = helper(v)\nm = mean(v); % <-\nz = v - m;",
        tools_py="def assist(w):\n    centre = w.sum() / 5  # <-\n    return w - centre",
    )
    assert assert_located(verdict, tmp_path).variable == "m"


def test_a_loop_that_was_vectorised_gives_a_range(tmp_path):
    original = """
        function t = f(x)
        t = 0;
        for k = 1:numel(x)
            d = x(k) - 1;
            t = t + d ^ 2; % <-
        end
        """
    port = "def f(x):\n    t = np.linalg.norm(x - 1)  # <-\n    return t"
    verdict = check(tmp_path, original, port, X)
    assert assert_located(verdict, tmp_path).m_range == (3, 5)
    assert "range" in str(verdict)


def test_a_vectorised_temporary_is_compared_entry_by_entry(tmp_path):
    original = """
        function y = f(x)
        y = zeros(size(x));
        for k = 1:numel(x)
            d = min(x(k), 5); % <-
            y(k) = d ^ 2;
        end
        """
    port = "def f(x):\n    d = np.minimum(x, 6)  # <-\n    return d**2"
    assert assert_located(check(tmp_path, original, port, X), tmp_path).iteration == "k = 5"
