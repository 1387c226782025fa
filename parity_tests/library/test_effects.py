"""Builtins that draw, print or read a clock, as whole functions that are ported and checked."""

import time

import pytest

from pyport import compat
from pyport.runs.case import Case, Original
from pyport.translate.porting import Destination, port_file

pytestmark = pytest.mark.octave

EFFECTS = {
    "RandStream": "s = RandStream('mt19937ar', 'Seed', 4); y{end + 1} = rand(s, 1, 2);",
    "RandStream.create": "y{end + 1} = randn(RandStream.create('mt19937ar', 'Seed', 2));",
    "RandStream.getGlobalStream": "y{end + 1} = rand(RandStream.getGlobalStream(), 2);",
    "RandStream.setGlobalStream": (
        "RandStream.setGlobalStream(RandStream('mt19937ar', 'Seed', 9)); y{end + 1} = rand;"
    ),
    "reset": "s = RandStream('mt19937ar'); rand(s); reset(s, 3); y{end + 1} = randi(s, 99);",
    "double.empty": "y{end + 1} = {double.empty, double.empty(0, 3)};",
    "logical.empty": "y{end + 1} = logical.empty(1, 0);",
    **{
        f"{name}.empty": f"y{{end + 1}} = {name}.empty(0, 2);"
        for name in ("single", *(f"{u}int{bits}" for u in ("", "u") for bits in (8, 16, 32, 64)))
    },
    "char.empty": "y{end + 1} = char.empty;",
    "cell.empty": "y{end + 1} = cell.empty(0, 2);",
    "string.empty": "y{end + 1} = {size(string.empty), isstring(string.empty)};",
    "rng": "rand('state', 3); y{end + 1} = rand; rng(7); saved = rng; rand; rng(saved);",
    "rand": "y{end + 1} = {rand, rand(1), rand(n), rand(n, 1), rand([1 n])};"
    "y{end + 1} = {rand(2, n, 2), rand(n, 'single')};",
    "randn": "y{end + 1} = {randn, randn(1, n), randn(size(ones(n)))};",
    "randi": "y{end + 1} = {randi(n), randi([-2 n], 1, 4), randi(9, n)};"
    "y{end + 1} = {randi(9, 2, 'int8'), randi(cell2mat({n}), 2)};",
    "randperm": "y{end + 1} = {randperm(n), randperm(9, n)};",
    "normrnd": "y{end + 1} = {normrnd(1, 2), normrnd([1 2], n), normrnd(0, 1, [n 2 2])};",
    "unifrnd": "y{end + 1} = unifrnd(-1, 2, n, 2);",
    "exprnd": "y{end + 1} = exprnd(2, n);",
    "unidrnd": "y{end + 1} = unidrnd(6, 1, n);",
    "mvnrnd": "y{end + 1} = {mvnrnd([1 2], [2 1; 1 3], n), mvnrnd([1; 2], [1 4])};",
    "randsample": "y{end + 1} = {randsample(9, n), randsample(4:9, n, true)};"
    "y{end + 1} = randsample(3, 5, true, [1 2 7]);"
    "y{end + 1} = {randsample(9, 6, true, []), randsample(9, n, false, [])};",
    "fprintf": r"fprintf('plain {%%}\n'); fprintf('%d:%4d|%s', 2, numel(y), 'a');"
    r"fprintf(1, '%.2f\t\\\n', n);",
    "printf": r"printf('%-4s|%-3d|%03d\n', 'a', numel(y), numel(y));",
    "genpath": "y{end + 1} = genpath('no_such_folder');",
    "open": "if n < 0, open notes.txt, end",
    "edit": "if n < 0, edit('notes.m'), end",
    "fflush": "fflush(stdout);",
    "path": "path(path, pwd);",
    "inputname": "line = 1:n; y{end + 1} = {named(n), named(line), named(n + 1)};",
    "profile": "profile off",
    "echo": "echo off",
    "pkg": "if n < 0, pkg load statistics, end",
    "mlock": "mlock",
    "munlock": "munlock",
    "puts": r"puts('5% \n');",
    "tic": "tic; timer = tic;",
    "toc": "y{end + 1} = [toc, toc(timer)]; toc",
    "cputime": "y{end + 1} = cputime - cputime;",
    "now": "y{end + 1} = abs(now - datenum(clock)) < 1e-3;",
    "clock": "y{end + 1} = size(clock);",
    "date": "y{end + 1} = numel(date);",
    "computer": "y{end + 1} = ischar(computer);",
    "setenv": "setenv('PYPORT_EFFECT', 'on'); y{end + 1} = getenv('PYPORT_EFFECT');",
    "dbstack": "calls = dbstack; y{end + 1} = {calls(1).name, calls(1).line > 0};",
    "string": "y{end + 1} = cellstr(string([n 2.5]));",
    "convertCharsToStrings": "y{end + 1} = numel(convertCharsToStrings('ab'));",
    "strings": "y{end + 1} = size(strings(n, 2));",
    "func2str": "y{end + 1} = func2str(@named);",
    "functions": "about = functions(@sin); y{end + 1} = {about.function, about.type};",
    "onCleanup": "tidy = onCleanup(@() disp('done')); clear tidy",
    "containers.Map": "map = containers.Map({'b', 'a'}, [n 2]);",
    "isKey": "y{end + 1} = isKey(map, {'a', 'z'});",
    "keys": "y{end + 1} = keys(map);",
    "values": "y{end + 1} = values(map);",
    "remove": "remove(map, 'a'); y{end + 1} = double(map.Count);",
    "inputParser": "parser = inputParser;",
    "addRequired": "addRequired(parser, 'a', @isnumeric);",
    "addOptional": "addOptional(parser, 'b', 2);",
    "addParameter": "addParameter(parser, 'Size', 3);",
    "addParamValue": "addParamValue(parser, 'Name', 'x');",
    "parse": "parse(parser, n, 5, 'size', 4); y{end + 1} = parser.Results;",
    "error": "try, error('a:b', 'no %d', n); catch why, y{end + 1} = why.message; end",
    "rethrow": "try, rethrow(why); catch again, y{end + 1} = again.identifier; end",
    "lasterr": "try, error('once more'); catch, y{end + 1} = lasterr; end",
    "lastwarn": "lastwarn(''); lasterr('');"
    "try, error('a:b', 'c'); catch, [~, name] = lasterr; y{end + 1} = name; end",
    "assert": "try, assert(n > 2, 'small: %d', n); catch why, y{end + 1} = why.message; end",
    "addCause": "outer = addCause(MException('a:c', 'outer'), why); y{end + 1} = outer.message;",
    "getReport": "y{end + 1} = contains(getReport(why), why.message);",
    "warning": "warning('a:b', 'mind %d', n); warning('off', 'a:b'); warning(['mind ' date]);",
    "reshape": "y{end + 1} = reshape(randn(size(ones(n, 2))), size(ones(2, n)));",
    "nargchk": "y{end + 1} = isempty(nargchk(2, 3, n));",
    "validateattributes": "validateattributes(eye(n), {'double'}, {'diag'});"
    "try, validateattributes(1:n, {'numeric'}, {'scalar', 'nonsparse'});"
    "catch, y{end + 1} = 'refused'; end",
    "disp": "disp('text'); disp(n);",
    "display": "display(n);",
    "pause": "pause(0);",
    "clc": "clc",
    "print_usage": "try, print_usage(); catch, y{end + 1} = 'misused'; end",
    "fputs": "fputs(1, '5% ');",
    "inline": "square = inline(['a * x ^ ', num2str(n)]); y{end + 1} = square(2, 3);",
    "vectorize": "y{end + 1} = feval(inline(vectorize(sprintf('1/x^%d', n))), [1 2]);",
    "semilogx": "curve = semilogx(1:3, [n 2 1]);",
    "ishold": "y{end + 1} = ishold;",
    "ishghandle": "y{end + 1} = ishghandle(curve);",
    "findobj": "set(findobj(gca, 'Type', 'line'), 'LineWidth', n);"
    "y{end + 1} = numel(findobj(gcf, 'Type', 'axes', '-not', 'Tag', 'x'));"
    "y{end + 1} = numel(findobj(gca, 'flat', '-not', 'Type', 'axes'));",
    "colstyle": "[a, b, c, why] = colstyle('--ro'); y{end + 1} = {a, b, c, isempty(why)};"
    "[a, b, c] = colstyle('x'); y{end + 1} = {a, c};"
    "[~, ~, ~, why] = colstyle('zz'); y{end + 1} = isempty(why);",
    "quiver3": "figure; quiver3(0, 0, 0, n, 1, 2);",
    "daspect": "daspect([1 1 1]);",
    "surfl": "figure; surfl(n * magic(3));",
    "hsv": "y{end + 1} = hsv(n + 2);",
    "nargoutchk": "nargoutchk(0, 1);",
    "strread": "[a, b] = strread('1 x 2 y', '%d %s'); y{end + 1} = {a, b};",
    "textread": r"dlmwrite('t.txt', magic(n));"
    "y{end + 1} = textread('t.txt', '%f', 'delimiter', ',');",
    "ferror": "file = fopen('t.txt'); fgetl(file); y{end + 1} = ferror(file);"
    "fseek(file, 999, 'bof'); y{end + 1} = isempty(ferror(file));"
    "[~, name] = fileparts(fopen(file)); y{end + 1} = name; fclose(file);",
    "readlines": "y{end + 1} = readlines('t.txt');",
}


def test_effects_agree_with_octave(tmp_path):
    body = "\n".join(EFFECTS.values())
    (tmp_path / "effects.m").write_text(f"function y = effects(n)\ny = {{}};\n{body}\nend\n")
    (tmp_path / "named.m").write_text("function y = named(x)\ny = inputname(1);\nend\n")
    original, cases = Original(tmp_path / "effects.m"), [Case((3,)), Case((1,))]
    ported = port_file(original, Destination(tmp_path / "out"), cases)
    assert [verdict.outcome for verdict in ported.verdicts] == ["match", "match"], ported


def test_now_is_the_local_time():
    seconds = time.time() + time.localtime().tm_gmtoff
    assert compat.now() == pytest.approx(719529 + seconds / 86400, abs=0.01)


def test_help_is_the_docstring():
    assert compat.help_text("documented") == "Says what it does.\n"


def documented():
    """Says what it does."""
