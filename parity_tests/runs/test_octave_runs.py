"""Running originals: text, errors, files that change, and nothing left for the next run."""

import pytest

import pyport
from pyport.errors import InputError, UnsupportedError

pytestmark = pytest.mark.octave


def result(write, body, *args, **options):
    run = pyport.run(write("f.m", f"function y = f(varargin)\n{body}\nend\n"), *args, **options)
    assert run.error is None
    return run.outputs["y"] if isinstance(run.outputs["y"], str) else run.outputs["y"].item()


@pytest.mark.parametrize(
    "text", ["no newline", "blanks   \n\n", "PEXPECT_PROMPT>\ndebug> \noctave:1> ", "é中\r\x1b[2J"]
)
def test_printed_text_arrives_whole_and_confuses_nothing(write, text):
    script = write("show.m", "function show(text)\nfprintf('%s', text); fprintf(2, 'aside');\nend")
    run = pyport.run(script, text)
    assert (run.text, run.warnings) == (text, "aside")
    assert result(write, "y = 7;") == 7


def test_an_error_has_its_message_identifier_file_line_and_the_text_before_it(write):
    helper = write("helper.m", "function helper()\n\nerror('my:id', 'bad %d', 3);\nend")
    main = write("main.m", "fprintf('before');\nx = 1;\nhelper();")
    run = pyport.run(main)
    assert (run.error.message, run.error.identifier) == ("bad 3", "my:id")
    assert [str(frame) for frame in run.error.stack] == [f"{helper}:3", f"{main}:3"]
    assert (run.text, list(run.outputs)) == ("before", ["x"])


def test_a_syntax_error_names_its_line(write):
    with pytest.raises(InputError, match=r"f\.m:2"):
        pyport.run(write("f.m", "x = 1;\ny = (2;\n"))


def test_a_broken_file_matters_only_when_it_is_called(write):
    write("broken.m", "function broken()\nx = (;\nend")
    body = "y = 1; if varargin{1}, try, broken(); catch, end, end"
    assert result(write, body, False) == 1
    with pytest.raises(UnsupportedError, match=r"broken\.m:2"):
        result(write, body, True)


def test_an_edit_is_seen_at_once(write):
    for number in range(5):
        write("helper.m", f"function y = helper()\ny = {number};\nend")
        assert result(write, "y = helper();") == number


def test_a_new_file_that_hides_a_builtin_is_seen_and_then_forgotten(write):
    assert result(write, "y = median([1 2 3]);") == 2
    own = write("median.m", "function y = median(x)\ny = -1;\nend")
    assert result(write, "y = median([1 2 3]);") == -1
    own.unlink()
    assert result(write, "y = median([1 2 3]);") == 2


def test_files_of_one_name_in_two_folders_are_kept_apart(write):
    files = [write(f"{k}/g.m", f"function y = g()\ny = {k};\nend") for k in (1, 2)]
    assert [pyport.run(file).outputs["y"].item() for file in files * 2] == [1, 2, 1, 2]


@pytest.mark.parametrize(
    "body",
    [
        "global g; y = numel(g); g = 1;",
        "persistent p; y = numel(p); p = 1;",
        "y = numel(fopen('all')); fopen(tempname(), 'w');",
        "y = numel(get(0, 'children')); figure();",
        "y = numel(lastwarn()) + numel(lasterr()); warning('w'); try, error('e'); catch, end",
        "y = strcmp(warning('query', 'a:b').state, 'off'); warning('off', 'a:b');",
        "y = numel(evalc('disp(pi)')) - 7; format long",
        "y = numel(getenv('LEFT_BEHIND')); setenv('LEFT_BEHIND', '1');",
        "y = evalin('base', 'exist(''v'', ''var'')'); assignin('base', 'v', 1);",
        "y = round(1e4 * rand()) - 8147; rand('seed', 3);",
        "y = cputime() - 1 / 64;",
    ],
)
def test_nothing_leaks_into_the_next_run(write, body):
    assert [result(write, body) for _ in range(2)] == [0, 0]


def test_a_persistent_lasts_through_one_run(write):
    write("counter.m", "function y = counter()\npersistent n\nn = [n 1];\ny = numel(n);\nend")
    assert result(write, "counter(); counter(); y = counter();") == 3


def test_code_that_wipes_everything_still_gets_its_own_answer(write):
    script = "clear all; close all; clc; fclose all; restoredefaultpath; pause; x = rand();"
    run = pyport.run(write("wipe.m", script))
    assert (run.text, run.outputs["x"].item()) == ("", 0.8147236863931789)


@pytest.mark.parametrize("call", ["input('n? ')", "keyboard"])
def test_waiting_for_a_person_is_refused_even_in_a_loop_that_catches_it(write, call):
    with pytest.raises(UnsupportedError, match=r"ask\.m:2"):
        pyport.run(write("ask.m", f"while true\ntry, {call}; catch, end\nend"))


def test_exit_ends_the_run_and_not_octave(write):
    assert pyport.run(write("a.m", "x = 1; exit; x = 2;")).outputs["x"].item() == 1
    assert "exit(3)" in pyport.run(write("b.m", "exit(3)")).error.message
    with pytest.raises(UnsupportedError, match="inside a try"):
        pyport.run(write("c.m", "try, quit(); catch, end"))


def test_paths_with_spaces_quotes_colons_and_chinese(write):
    write("my 'odd': 中文/helper.m", "function y = helper()\ny = mfilename('fullpath');\nend")
    script = write("my 'odd': 中文/my script.m", "where = helper();")
    assert pyport.run(script).outputs["where"] == str(script.with_name("helper"))


@pytest.mark.parametrize(
    "body",
    [
        "addpath('lib/deep'); y = far();",
        "addpath(genpath(fileparts(mfilename('fullpath')))); y = far();",
        "addpath(fullfile(fileparts(which('f')), 'lib', 'deep')); y = far();",
        "y = feval(['ne' 'ar']);",
        "y = hidden();",
        "y = kit.tool();",
        "run('lib/set_y.m');",
    ],
)
def test_calls_are_found_as_matlab_finds_them(write, body):
    for name in ("lib/deep/far", "near", "private/hidden", "+kit/tool"):
        write(f"{name}.m", f"function y = {name.split('/')[-1]}()\ny = round(4.96, 1);\nend")
    write("lib/set_y.m", "y = 5;")
    assert result(write, body) == 5


def test_an_original_in_a_package_finds_its_package(write):
    write("+kit/one.m", "function y = one()\ny = 1;\nend")
    original = write("+kit/two.m", "function y = two()\ny = 2 * kit.one();\nend")
    assert pyport.run(original).outputs["y"].item() == 2


def test_provenance_lists_the_files_used_and_no_others(write):
    used = write("lib/used.m", "function y = used()\ny = 1;\nend")
    write("lib/unused.m", "function unused()\nend")
    main = write("main.m", "y = used();")
    assert list(pyport.run(main, path="lib").provenance.sources) == [str(main), str(used)]


@pytest.mark.parametrize(("nargout", "names"), [(None, ["a"]), (0, []), (3, ["a", "out2", "out3"])])
def test_outputs_are_named_as_declared(write, nargout, names):
    file = write("f.m", "function [a, varargout] = f()\na = 1; varargout = {2, 3};\nend")
    assert list(pyport.run(file, nargout=nargout).outputs) == names


@pytest.mark.parametrize("call", ["lookup(x)", "feval(['look', 'up'], x)", "x + 1"])
def test_a_file_named_as_a_builtin_of_octave_serves_only_the_user(write, call):
    write("lookup.m", "function y = lookup(x)\ny = x + 1;\n")
    assert result(write, f"x = 2;\ny = {call} + ismember(x, 1:3) + eval('0');") == 4


def test_a_recursive_entry_may_be_named_as_a_builtin_of_octave(write):
    merge = write("merge.m", "function y = merge(n)\ny = 1;\nif n, y = 2 * merge(n - 1); end\n")
    assert pyport.run(merge, 3).outputs["y"] == 8
