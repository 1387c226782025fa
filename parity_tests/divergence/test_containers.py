"""Faults in structs, cells and arrays that are filled, or that share their memory."""

import pytest

from parity_tests.divergence.pairs import X, assert_value_located

pytestmark = pytest.mark.octave


# name: (original, port, arguments, variable, a phrase of the hint or None for no hint)
CASES = {
    "a struct's field": (
        """
        function s = f(x)
        s = struct();
        s.n = numel(x);
        s.stats.mid = median(x);
        s.stats.spread = var(x); % <-
        s.score = s.stats.mid / s.stats.spread;
        """,
        """
        def f(x):
            stats = {
                "mid": np.median(x),
                "spread": np.var(x),  # <-
            }
            return {"n": x.size, "stats": stats, "score": stats["mid"] / stats["spread"]}
        """,
        X,
        "s.stats.spread",
        "ddof=1",
    ),
    "a struct array that grows": (
        """
        function runs = f(x)
        for k = 1:3
            runs(k).total = sum(x(1:k));
            runs(k).mean = runs(k).total / k; % <-
        end
        """,
        """
        def f(x):
            runs = []
            for k in range(3):
                total = x[0, : k + 1].sum()
                runs.append({"total": total, "mean": total / max(k, 1)})  # <-
            return runs
        """,
        X,
        "runs",
        "`(k + 1)`",
    ),
    "a cell made by a comprehension": (
        """
        function [parts, n] = f(x)
        parts = cell(1, 3);
        for k = 1:3
            parts{k} = x(2*k-1:2*k) * k; % <-
        end
        n = sum(cellfun(@sum, parts));
        """,
        """
        def f(x):
            parts = [x[0, 2 * k : 2 * k + 2] * k for k in range(3)]  # <-
            return parts, sum(part.sum() for part in parts)
        """,
        X,
        "parts",
        "`(k + 1)`",
    ),
    "a struct shared by assignment": (
        """
        function gap = f(x)
        before.level = x(1);
        after = before;
        after.level = after.level * 2;
        gap = after.level - before.level; % <-
        """,
        """
        def f(x):
            before = {"level": x[0, 0]}
            after = before  # <-
            after["level"] = after["level"] * 2
            gap = after["level"] - before["level"]
            return gap
        """,
        X,
        "gap",
        "shares its memory",
    ),
    "a helper that writes to its argument": (
        """
        function d = f(x)
        y = x * 2;
        z = clipped(y);
        d = sum(y - z); % <-
        end
        function v = clipped(v)
        v(v > 5) = 5;
        end
        """,
        """
        def clipped(v):
            v[v > 5] = 5  # <-
            return v
        def f(x):
            y = x * 2
            z = clipped(y)
            d = np.sum(y - z)
            return d
        """,
        X,
        "d",
        "shares its memory",
    ),
    "a history of references": (
        """
        function H = f(x)
        w = x * 1;
        H = zeros(3, 6);
        for k = 1:3
            w = w / 2;
            H(k, :) = w; % <-
        end
        """,
        """
        def f(x):
            w = x.ravel() * 1
            rows = []
            for _ in range(3):
                w /= 2
                rows.append(w)  # <-
            return np.array(rows)
        """,
        X,
        "H",
        "shares its memory",
    ),
    "fractions stored in an integer array": (
        """
        function y = f(x)
        y = zeros(1, 6);
        for k = 1:6
            y(k) = x(k) / 2; % <-
        end
        """,
        """
        def f(x):
            y = np.array([0] * 6)  # <-
            for k in range(6):
                y[k] = x[0, k] / 2
            return y
        """,
        X,
        "y",
        "array of integers",
    ),
    "a write to the wrong place": (
        """
        function t = f(x)
        y = zeros(1, 7);
        for k = 1:6
            y(k + 1) = x(k) ^ 2; % <-
        end
        t = y * (1:7)';
        """,
        """
        def f(x):
            y = np.zeros(7)
            for k in range(6):
                y[k] = x[0, k] ** 2  # <-
            t = y @ np.arange(1, 8)
            return t
        """,
        X,
        "y",
        "`y[k + 1]`",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_the_first_wrong_value_is_located(tmp_path, name):
    assert_value_located(tmp_path, *CASES[name])
