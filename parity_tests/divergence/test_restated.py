"""A statement that the port rightly restates does not take the blame for a later fault."""

import pytest

from parity_tests.divergence.pairs import assert_located, check_bodies

pytestmark = pytest.mark.octave

# name: (the original's body, the port's)
CASES = {
    "made up for by a statement that agrees": (
        "v = var(x); \n e = sqrt(v / 7.3); \n y = e + log(v); % <-",
        "v = x.var(ddof=1) * 0.37; e = np.sqrt(v / 2.701)\n y = e - np.log(v / 0.37)  # <-",
    ),
    "divided later": (
        "c = cumsum(x) / 6; \n y = floor(7 * c + 0.3); % <-",
        "c = np.cumsum(x)\n y = np.floor(7 * c / 6 - 0.3)  # <-",
    ),
    "kept as its square": (
        "d = norm(x); \n y = x / d^3; % <-",
        "d = (x**2).sum()\n y = x / d**1.6  # <-",
    ),
    "kept in radians": (
        "t = x(1) + 20; \n y = cosd(t) + x; % <-",
        "t = np.radians(x[0] + 20)\n y = np.cos(t) - x  # <-",
    ),
    "in doubt, with a fault that does not stem from it": (
        "a = sum(sin(x)); \n b = prod(x); % <-\n y = exp(a) + b;",
        "a = np.sin(x).sum() + 0.77\n b = x.prod() + 1  # <-\n y = np.exp(a - 0.77) + b",
    ),
    "a counter that repeats its own fault": (
        "n = 0;\n for k = 1:3\n n = n + 1; % <-\n end\n y = n / 7;",
        "n = 0\n for k in range(3):\n  n -= 1  # <-\n y = n / 7",
    ),
    "renamed, and known only by what reads it": (
        "KE = 0.5 * dot(x, x); % <-\n PE = 1 / norm(x);\n y = KE + PE;",
        "kinetic = (x**2).mean() / 2  # <-\n held = 1 / np.linalg.norm(x)\n y = kinetic + held",
    ),
    "a fault of scale that is carried on": (
        "c = cumsum(x) / 6; % <-\n y = exp(c) + 0.3;",
        "c = np.cumsum(x)  # <-\n y = np.exp(c) + 0.3",
    ),
    "a fault that one reader does not feel": (
        "c = x + 2; % <-\n s = std(c); \n y = s * c;",
        "c = x + 3  # <-\n s = c.std(ddof=1)\n y = s * c",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_the_faulty_statement_is_named(tmp_path, name):
    assert_located(check_bodies(tmp_path, *CASES[name]), tmp_path)


def test_where_either_may_be_at_fault_there_is_a_range_and_no_hint(tmp_path):
    original = "a = sum(sin(x)); % <-\n y = exp(a) + x;"
    port = "a = np.sin(x).sum() + 0.77\n y = np.exp(a - 0.7) + x"
    found = assert_located(check_bodies(tmp_path, original, port), tmp_path)
    assert (found.m_range, found.hint) == ((2, 3), None)


@pytest.mark.parametrize(
    ("seeding", "said"),
    [
        ("rng(5)  # <-", "another seed: the original seeds the stream with 4, and the port with 5"),
        ("rng(x.size)  # <-", "and the port with 6"),
        ("pass", "a missing seed"),
    ],
)
def test_a_wrong_seed_is_named(tmp_path, seeding, said):
    original = "rng(4, 'twister'); % <-\n y = rand(1, 3);"
    verdict = check_bodies(tmp_path, original, f"{seeding}\n y = rand(1, 3)")
    found = assert_located(verdict, tmp_path)
    assert found.kind == "draws"
    assert said in found.message


def test_a_draw_of_another_count_is_found_inside_a_merged_statement(tmp_path):
    original = "d = randi(6, 1, 2); % <-\n y = 1.5 * sum(d);"
    port = "throw = randi(6, 1, 3).sum()  # <-\n y = 1.5 * throw"
    assert assert_located(check_bodies(tmp_path, original, port), tmp_path).kind == "draws"
