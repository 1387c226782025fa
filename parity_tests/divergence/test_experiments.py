"""What is found by running the port again, with a value replaced or a line edited."""

import pytest

from parity_tests.divergence.pairs import assert_hint, assert_located, check_bodies
from pyport import limits

pytestmark = pytest.mark.octave

IN_ANOTHER_ORDER = (
    "A = reshape(x, 2, 3); \n v = A(:); \n y = sum(v .^ 2); % <-",
    "A = x.reshape(3, 2).T\n v = A.ravel()\n y = np.sum(v**3)  # <-",
)

# name: (the original's body, the port's, a phrase of the hint or None for no hint)
CASES = {
    "after entries in an order that does not matter": (*IN_ANOTHER_ORDER, None),
    "after a list in place of a preallocated matrix": (
        "Y = zeros(6, 3); Y(:, 1) = x; \n for k = 1:2 \n d = sin(Y(:, k)); % <-\n"
        "Y(:, k + 1) = Y(:, k) + d; \n end \n y = Y;",
        "seen = [x]\n for k in range(2):\n  push = np.cos(seen[-1])  # <-\n"
        "  seen.append(seen[-1] + push)\n y = np.column_stack(seen)",
        None,
    ),
    "a temporary that is written out wrongly": (
        "m = median(x); % <-\n y = exp(x / 9) - m;",
        "y = np.exp(x / 9) - np.sort(x)[3]  # <-",
        None,
    ),
    "a condition that has become a mask": (
        "y = 0; \n for k = 1:6 \n if x(k) > 3 % <-\n y = y + x(k); \n end \n end",
        "large = x > 4  # <-\n y = x[large].sum()",
        None,
    ),
    "results unpacked the other way round": (
        "[V, D] = eig(toeplitz(x(1:2))); % <-\n y = V * D * D * V';",
        "vectors, values = np.linalg.eigh([x[:2], x[1::-1]])  # <-\n"
        " y = vectors @ np.diag(values**2) @ vectors.T",
        "values, vectors",
    ),
    "in nested loops that are one in the port": (
        "y = zeros(2, 3); \n for i = 1:2 \n for j = 1:3 \n v = x(i) * x(j); \n"
        "y(i, j) = v + 1; % <-\n end \n end",
        "y = np.zeros((2, 3))\n for i, j in np.ndindex(2, 3):\n  v = x[i] * x[j]\n"
        "  y[i, j] = v - 0.5  # <-",
        None,
    ),
    "the start of a loop": (
        "y = 0; \n for k = 1:6 % <-\n y = y + x(k); \n end",
        "y = 0\n for k in range(1, 6):  # <-\n  y += x[k]",
        "`range(6)`",
    ),
    "repeated subscripts": (
        "y = accumarray([1; 2; 1; 1; 2; 3], x(:)); % <-",
        "y = np.zeros(3)\n y[[0, 1, 0, 0, 1, 2]] += x  # <-",
        "np.add.at",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_the_fault_is_located(tmp_path, name):
    original, port, phrase = CASES[name]
    assert_hint(assert_located(check_bodies(tmp_path, original, port), tmp_path), phrase)


def test_a_fault_is_still_located_once_the_reruns_are_used_up(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_EXPERIMENT_SECONDS", -1)
    assert_located(check_bodies(tmp_path, *IN_ANOTHER_ORDER), tmp_path)
