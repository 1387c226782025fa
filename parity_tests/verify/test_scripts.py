"""Which of a script's variables a port must have, and in what form."""

import pytest

pytestmark = pytest.mark.octave


def test_echoes_compare_as_numbers(check_script):
    matlab = "x = [1 2; 3 4] / 3\ndisp('done'), disp(x(1))\ns.a = 2\nt = evalc('x');clear t"
    python = "x = np.array([[1, 2], [3, 4]]) / 3; s = {'a': 2}; print('x =', x); print('done')\n"
    assert check_script(matlab, f"{python}print(x[0, 0]); print(s)")
    assert not check_script(matlab, f"{python}print(x[0, 1]); print(s)")


def test_an_echoed_graphics_handle_need_not_be_printed(check_script):
    python = "import matplotlib.pyplot as plt\nplt.plot([1, 2], [3, 4])"
    assert check_script("f = figure\nh = plot([3 4])", python).matches


def test_a_scripts_counters_handles_and_index_twins_are_listed(check_script):
    matlab = "v = [3 9 4]; for k = 1:2, end; [top, at] = max(v); best = v(at); g = @sin; 1 + 1;"
    python = "v = np.array([3, 9, 4]); top = best = 9; at = 1"
    verdict = check_script(matlab, python)
    assert verdict.matches
    assert [note.rpartition(": ")[2] for note in verdict.notes] == ["ans.", "at.", "g.", "k."]
    assert not check_script(matlab, python.replace("at = 1", "at = 0"))
    assert not check_script(matlab, python.replace("top = best = 9", "top = 8; best = 9"))


def test_a_handle_within_a_scripts_struct_is_listed(check_script):
    verdict = check_script("s.f = @sin; s.n = 2;", "s = {'f': np.sin, 'n': 2}")
    assert verdict.matches
    assert verdict.notes == ("s.f is a function handle, and was not compared.",)


def test_each_variable_of_a_script_needs_a_twin(check_script):
    matlab = "a = 1; lambda = 2;"
    assert "no such variable" in str(check_script(matlab, "a = 1; lam = 2"))
    assert check_script(matlab, "a = 1; lambda_ = 2").matches
    assert check_script(matlab, "a = 1; lam = 2", rename={"lambda": "lam"}).matches
    assert check_script(matlab, "a = 1", ignore="lambda").matches


def test_the_variables_of_main_count_as_the_scripts(check_script):
    python = "a = 1\ndef main():\n    b = {}\nif __name__ == '__main__':\n    main()"
    assert check_script("a = 1; b = 2;", python.format(2)).matches
    assert not check_script("a = 1; b = 2;", python.format(3))


@pytest.mark.parametrize(
    "matlab",
    [
        "a = 1; A = area(2);\nfunction s = area(r)\ns = 3 * r;\nend",
        "a = 1; A = mesh(2);",
        "a = 1; load('image.txt'); A = image(2);",
    ],
)
def test_what_is_only_named_like_a_plot_is_compared(check_script, write, matlab):
    write("mesh.m", "function s = mesh(r)\ns = 3 * r;\nend")
    write("image.txt", "5 6\n")
    assert check_script(matlab, "a = 1; image = [5, 6]; A = 6").matches
    assert check_script(matlab, "a = 1; image = [5, 6]; A = 7").outcome == "mismatch"


@pytest.mark.parametrize(
    ("matlab", "python"),
    [
        ("[~, p] = max(v); w = v(p + 1) - v(p - 1);", "p = v.argmax(); w = v[p + 1] - v[p - 1]"),
        ("[~, p] = max(v); fprintf('%d\\n', p);", "p = v.argmax(); print(p + 1)"),
        ("p = [4 2 1]; q = p(1:2); w = v(q);", "p = np.array([3, 1, 0]); q = p[:2]; w = v[q]"),
        ("p = 2:3; w = v(p);", "p = slice(1, 3); w = v[p]"),
        ("p = find(v > 3)'; w = v(p);", "p = np.nonzero(v > 3); w = v[p]"),
        ("p = 2; w = pick(v, p);", "p = 1; w = v[p]"),
        ("p = largest(v); w = p > 1;", "p = v.argmax(); w = p > 0"),
        ("p = [0 2]; w = v(p(2));", "p = [0, 1]; w = v[p[1]]"),
    ],
)
def test_a_position_may_count_from_zero(check_script, write, matlab, python):
    write("pick.m", "function y = pick(v, i)\ny = v(i);\nend")
    write("largest.m", "function i = largest(v)\n[~, i] = max(v);\nend")
    verdict = check_script(f"v = [3 9 2 4]; {matlab}", f"v = np.array([3, 9, 2, 4]); {python}")
    assert verdict.matches
    assert "the 0-based twin of an index: p" in str(verdict)


@pytest.mark.parametrize(
    ("matlab", "python"),
    [
        ("[~, p] = max(v);", "p = 1"),
        ("p = sum(v > 2); w = p > 0;", "p = 2; w = True"),
        ("p = 5; w = v(floor(p / 2));", "p = 4; w = 9"),
        ("p = 3; w = v(end - p) > 0;", "p = 2; w = True"),
        ("[p, ~] = max(v); w = p > 0;", "p = 8; w = True"),
    ],
)
def test_a_count_or_an_unused_position_may_not(check_script, matlab, python):
    verdict = check_script(f"v = [3 9 2 4]; {matlab}", f"v = [3, 9, 2, 4]; {python}")
    assert [finding.subject for finding in verdict.findings] == ["p"]


@pytest.mark.parametrize(
    "matlab",
    [
        "h = plot([3 7]); h.Tag = 'a'; ax = gca; ax.Tag = 'b';",
        "f = figure; f.Tag = 'a'; h = []; h = [h, plot([3 7])];",
        "h.line = plot([3 7]); tests = {@sin, @cos};",
    ],
)
def test_a_port_needs_no_twin_for_what_holds_only_handles(check_script, matlab):
    python = "import matplotlib.pyplot as plt\nplt.plot([1, 2], [3, 7])"
    assert check_script(matlab, python).matches


def test_a_struct_with_a_handle_among_its_fields_is_compared(check_script):
    matlab = "h.line = plot([3 7]); h.n = 2;"
    python = "import matplotlib.pyplot as plt\nh = {'line': plt.plot([1, 2], [3, 7]), 'n': 3}"
    assert [finding.subject for finding in check_script(matlab, python).findings] == ["h.n"]


def test_a_script_may_keep_a_path_and_do_without_a_solvers_options(check_script):
    python = "from pathlib import Path\nname = Path('a.txt')"
    assert check_script("name = 'a.txt'; options = odeset('RelTol', 1e-6);", python).matches
    assert not check_script("name = 'b.txt';", python).matches


def test_automatic_limits_that_a_script_reads_back_are_listed(check_script):
    python = "import matplotlib.pyplot as plt\nplt.plot([1, 2], [3, 7]); a = plt.ylim(); b = a"
    assert check_script("plot([3 7]); a = ylim; b = get(gca, 'YLim');", python).matches


def test_none_is_an_empty_matrix_only_in_a_variable(check, check_script):
    assert check_script("a = []; b = {1, []};", "a = None; b = [1, None]").matches
    assert not check_script("a = 0; b = 1;", "a = None; b = 1").matches
    assert not check("y = [];", lambda: None).matches


def test_a_long_array_that_is_printed_is_compared_whole(check_script):
    matlab = "disp((1:2000) / 3)"
    assert check_script(matlab, "print(np.arange(1, 2001) / 3)").matches
    assert not check_script(matlab, "x = np.arange(1, 2001) / 3; x[999] = 0; print(x)").matches


def test_an_inline_function_of_a_script_is_listed_if_the_port_has_a_function_too(check_script):
    verdict = check_script("f = inline('x.^2'); n = f(2);", "f = np.square; n = 4")
    assert verdict.matches
    assert verdict.notes == ("f is a function handle, and was not compared.",)
    assert not check_script("f = inline('x.^2'); n = f(2);", "f = 2; n = 4")
