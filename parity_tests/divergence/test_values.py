"""A wrong value is traced to its statement, however the port is laid out."""

import pytest

from parity_tests.divergence.pairs import X, assert_value_located

pytestmark = pytest.mark.octave


# name: (original, port, arguments, variable, a phrase of the hint or None for no hint)
CASES = {
    "a constant at the top of the module": (
        """
        function y = f(x)
        g = 9.81; % <-
        t = x + 1;
        y = 0.5 * g * t .^ 2;
        """,
        """
        GRAVITY = 9.8  # <-
        def f(x):
            t = x + 1
            return 0.5 * GRAVITY * t**2
        """,
        X,
        "g",
        None,
    ),
    "a constant written out": (
        """
        function y = f(x)
        g = 9.81; % <-
        y = 0.5 * g * x .^ 2;
        """,
        """
        def f(x):
            y = 0.5 * 9.8 * x**2  # <-
            return y
        """,
        X,
        "g",
        None,
    ),
    "a default argument": (
        """
        function y = f(x, gain)
        if nargin < 2
            gain = 0.25; % <-
        end
        y = gain * x;
        """,
        """
        def f(x, gain=0.2):  # <-
            return gain * x
        """,
        X,
        "gain",
        None,
    ),
    "a statement left out": (
        """
        function p = f(x)
        y = 2 * x;
        y = y - mean(y); % <-
        p = sum(y .^ 2);
        """,
        """
        def f(x):
            y = 2 * x
            p = np.sum(y**2)
            return p
        """,
        X,
        "y",
        None,
    ),
    "an extra temporary": (
        """
        function y = f(x)
        y = exp(-(x - 2) .^ 2 / 8) + sum(x); % <-
        """,
        """
        def f(x):
            total = x.sum()
            shifted = x + 2  # <-
            y = np.exp(-(shifted**2) / 8) + total
            return y
        """,
        X,
        "y",
        None,
    ),
    "an anonymous function": (
        """
        function y = f(x)
        g = @(t) t .^ 2 + 1;
        u = x / 2;
        y = g(u); % <-
        """,
        """
        def f(x):
            g = lambda t: t**2 - 1  # <-
            u = x / 2
            y = g(u)
            return y
        """,
        X,
        "y",
        None,
    ),
    "arguments swapped in a call": (
        """
        function y = f(x)
        lo = min(x);
        hi = max(x);
        y = scaled(x, lo, hi); % <-
        end
        function v = scaled(v, lo, hi)
        v = (v - lo) / (hi - lo);
        end
        """,
        """
        def scaled(v, lo, hi):
            return (v - lo) / (hi - lo)
        def f(x):
            lo, hi = x.min(), x.max()
            y = scaled(x, hi, lo)  # <-
            return y
        """,
        X,
        "y",
        None,
    ),
    "recursion": (
        """
        function y = f(n)
        if n < 2
            y = 1.5;
            return
        end
        a = f(n - 1);
        b = f(n - 2);
        y = a + b / n; % <-
        """,
        """
        def f(n):
            if n < 2:
                return 1.5
            a = f(n - 1)
            b = f(n - 2)
            return a + b / min(n, 4)  # <-
        """,
        "6",
        "y",
        None,
    ),
    "an index output left 0-based": (
        """
        function [top, at] = f(x)
        y = sin(x);
        [top, at] = max(y); % <-
        """,
        """
        def f(x):
            y = np.sin(x)
            at = np.argmax(y)  # <-
            return y.max(), at
        """,
        X,
        "at",
        "`np.argmax(y) + 1`",
    ),
    "a lower Cholesky factor": (
        """
        function [y, d] = f(x)
        A = x' * x + eye(6);
        R = chol(A); % <-
        d = sum(log(diag(R)));
        y = R * x';
        """,
        """
        def f(x):
            A = x.T @ x + np.eye(6)
            R = np.linalg.cholesky(A)  # <-
            d = np.log(np.diag(R)).sum()
            return R @ x.T, d
        """,
        X,
        "R",
        "upper triangular",
    ),
    "after signs of eigenvectors that cancel": (
        """
        function S = f(x)
        A = toeplitz(x(1:3));
        [V, D] = eig(A);
        S = V * D ^ 2 * V'; % <-
        """,
        """
        from scipy.linalg import toeplitz
        def f(x):
            A = toeplitz(x[0, :3])
            w, V = np.linalg.eigh(A)
            V = V * [1, -1, 1]
            S = V @ np.diag(w * 2) @ V.T  # <-
            return S
        """,
        X,
        "S",
        None,
    ),
    "in a port that keeps its matrices transposed": (
        """
        function s = f(x)
        A = reshape(x, 2, 3);
        B = A + 1;
        s = sum(B .^ 2, 1); % <-
        """,
        """
        def f(x):
            A = x.reshape(3, 2)
            B = A + 1
            s = np.sum(B**3, axis=1)  # <-
            return s
        """,
        X,
        "s",
        None,
    ),
    "after a residue of pure rounding": (
        """
        function y = f(x)
        r = (x / 3 + 0.1) * 3 - x - 0.3;
        y = r + sqrt(x); % <-
        """,
        """
        def f(x):
            r = (x + 0.3) - 0.3 - x + 2e-16
            y = r + np.cbrt(x)  # <-
            return y
        """,
        X,
        "y",
        None,
    ),
    "an error within the tolerance that builds up": (
        """
        function y = f(x)
        r = 1 + x(1) / 1000; % <-
        y = 1;
        for k = 1:300
            y = y * r;
        end
        """,
        """
        def f(x):
            r = 1.000000000003 + x[0, 0] / 1000  # <-
            y = 1
            for _ in range(300):
                y *= r
            return y
        """,
        X,
        "r",
        None,
    ),
    "a global": (
        """
        function y = f(x)
        global scale
        scale = max(x); % <-
        y = shrunk(x);
        end
        function v = shrunk(v)
        global scale
        v = v / scale;
        end
        """,
        """
        def shrunk(v):
            return v / scale
        def f(x):
            global scale
            scale = x.min()  # <-
            return shrunk(x)
        """,
        X,
        "scale",
        None,
    ),
    "a large array": (
        """
        function s = f(x)
        A = (1:700)' * sin(1:500);
        B = circshift(A, 1, 1); % <-
        s = sum(B(:, 1) .* (1:700)');
        """,
        """
        def f(x):
            A = np.outer(np.arange(1, 701), np.sin(np.arange(1, 501)))
            B = np.roll(A, 1)  # <-
            s = B[:, 0] @ np.arange(1, 701)
            return s
        """,
        X,
        "B",
        "axis=0",
    ),
    "a table split into columns, one of them rounded": (
        """
        function y = f(x)
        T = [0.559315 2; 3.141592 4; 9.876543 7]; % <-
        y = interp1(T(:, 1), T(:, 2), x);
        """,
        """
        def f(x):
            knots = np.array([0.5593, 3.1416, 9.8765])  # <-
            heights = np.array([2, 4, 7])
            return np.interp(x, knots, heights)
        """,
        X,
        "T",
        "4 decimals",
    ),
    "an iterative solver": (
        """
        function r = f(x)
        c = x(1);
        r = fminbnd(@(t) cosh(t - c) + t / 3, 0, 9); % <-
        """,
        """
        from scipy.optimize import minimize_scalar
        def f(x):
            c = x[0, 0]
            r = minimize_scalar(lambda t: np.cosh(t - c) + t / 3).x  # <-
            return r
        """,
        X,
        "r",
        "solver",
    ),
    "a text": (
        """
        function [name, n] = f(x)
        stem = 'run';
        tag = sprintf('%03d', numel(x)); % <-
        name = [stem '_' tag];
        n = numel(name);
        """,
        """
        def f(x):
            stem = "run"
            tag = f"{x.size:02d}"  # <-
            name = stem + "_" + tag
            return name, len(name)
        """,
        X,
        "tag",
        None,
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_the_first_wrong_value_is_located(tmp_path, name):
    assert_value_located(tmp_path, *CASES[name])
