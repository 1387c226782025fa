"""Unmodified MATLAB sees the user's files, and changes only the sandbox."""

import hashlib

import matio
import numpy as np
import pytest

import pyport
from parity_tests.files.exact import exactly
from parity_tests.files.stock import stock_octave
from pyport.errors import UnsupportedError
from pyport.runs.case import Case, Original
from pyport.runs.files import load_variables
from pyport.runs.octave import run_octave

pytestmark = pytest.mark.octave


@pytest.fixture
def run(home, tmp_path_factory):
    """Runs a script, which sits in a folder with the given data files."""
    folder = tmp_path_factory.mktemp("script")

    def run_script(code, **data):
        for name, text in data.items():
            (folder / name.replace("_", ".")).write_text(text)
        (folder / "script.m").write_text(code)
        result = run_octave(Original(folder / "script.m", (home.parent / "code",)), Case())
        assert result.error is None
        return result

    run_script.folder = folder
    return run_script


def test_reads_fall_through_and_are_hashed(run, home):
    result = run("""
        clear all
        here = pwd; a = load('old/a.txt'); load beside.txt
        b = dlmread(fullfile(pwd, 'old', 'a.txt')); text = fileread('log.txt');
        kinds = [exist('a'), exist('log.txt', 'file'), exist('old', 'dir'), ...
                 exist('log.txt', 'dir'), exist('name'), exist('beside.txt'), isfile('old'), ...
                 isfolder('old'), exist('sin') > 0];
        [fid, message] = fopen('absent.txt');
    """)
    found = result.outputs
    assert found["here"] == str(home)
    assert found["a"].tolist() == found["b"].tolist() == [[1, 2], [3, 4]]
    assert (found["beside"].tolist(), found["text"]) == ([[5, 6]], "kept\n")
    assert found["kinds"].tolist() == [[1, 2, 7, 0, 0, 2, 0, 1, 1]]
    assert (found["fid"], found["message"]) == (-1, "No such file or directory")
    read = [home / "old/a.txt", home / "log.txt", home.parent / "code/beside.txt"]
    digests = {str(path): hashlib.sha256(path.read_bytes()).hexdigest() for path in read}
    missed = [
        folder / name for folder in (home, run.folder) for name in ("absent.txt", "beside.txt")
    ]
    digests |= dict.fromkeys(map(str, [*missed, home.parent / "code/absent.txt"]), "")
    assert (result.provenance.files_read, result.files) == (digests, {})


def test_changes_stay_in_the_sandbox_and_later_reads_see_them(run):
    result = run("""
        fprintf(fopen(fullfile(pwd, 'log.txt'), 'a'), 'never closed\\n');
        mkdir new; copyfile('old/*.txt', 'new'); rmdir('old', 's');
        cd new
        csvwrite('pi.csv', [pi 2]); movefile('a.txt', '中 文.txt');
        writematrix([pi 2], 'gone.csv'); exact = readmatrix('gone.csv'); delete gone.csv
        scratch = [tempname '.mat']; save(scratch, 'exact'); back = load(scratch);
        listing = dir('*'); names = {listing.name};
        cd ..
        system('echo past the shims > shell.txt');
        [made, why] = rmdir('new');
    """)
    assert result.files == {
        "old/a.txt (deleted)": b"",
        "log.txt": b"kept\nnever closed\n",
        "new/pi.csv": b"3.1416,2\n",
        "new/中 文.txt": b"1 2\n3 4\n",
        "shell.txt": b"past the shims\n",
    }
    assert result.outputs["names"].tolist() == [[".", "..", "pi.csv", "中 文.txt"]]
    assert result.outputs["back"]["exact"].tolist() == [[3.14159265358979, 2]]
    assert not result.outputs["made"]
    assert run("after = exist('new', 'dir') + exist('shell.txt');").outputs["after"] == 0


def test_save_and_load_work_on_the_callers_workspace(run, tmp_path_factory):
    result = run("""
        a1 = int8([1 2]); a2 = {true, 'é'}; s.x = 1; s.y = sparse([0 1]) > 0; f = @(v) v + a1;
        if ~exist('absent', 'var'), save all; end
        save('some.mat', 'a*', '-v7.3'); save('some.mat', '-struct', 's', 'x', '-append');
        save('a.txt', 'a1', '-ascii');
        clear
        load('all', 'f', 's'); g = f(1); some = load('some.mat');
    """)
    assert list(result.outputs["some"]) == ["a1", "a2", "x"]
    assert exactly(result.outputs["g"]) == exactly(np.array([[2, 3]], np.int8))
    assert result.outputs["s"]["y"].dtype == bool
    assert "a1" not in result.outputs
    assert result.files["a.txt"] == b"   1.0000000e+00   2.0000000e+00\n"
    copy = tmp_path_factory.mktemp("copy") / "all.mat"
    copy.write_bytes(result.files["all.mat"])
    assert list(load_variables(copy)) == ["a1", "a2", "f", "s"]


def test_load_reads_hdf5_and_octaves_own_formats(run):
    items = np.array([[np.array(["héllo"]), np.array([[True]]), None]], object)[:, :2]
    matio.save_to_mat(run.folder / "new.mat", {"c": items}, version="v7.3")
    stock_octave("t = 'a😀'; save -text t.mat t; u = t; save -v7 u.mat u", run.folder)
    found = run("load new; load t.mat; load u; kinds = [class(c{1}) class(c{2})];").outputs
    assert (found["kinds"], found["c"][0, 0]) == ("charlogical", "héllo")
    assert found["t"] == found["u"] == "a😀"


def test_images_and_sound(run):
    result = run("""
        imwrite([0 1; 1 0], 'a.png'); grey = imread('a.png'); info = imfinfo('a.png');
        imwrite([1 2; 2 1], [0 0 1; 1 0 0], 'b.tif'); [index, map] = imread('b.tif');
        audiowrite('a.wav', [0; 0.5], 8000); [y, rate] = audioread('a.wav');
    """)
    found = result.outputs
    assert list(result.files) == ["a.png", "a.wav", "b.tif"]
    assert exactly(found["grey"]) == exactly(np.array([[0, 255], [255, 0]], np.uint8))
    assert found["map"][found["index"][0]].tolist() == [[0, 0, 1], [1, 0, 0]]
    assert (found["y"].tolist(), found["rate"], found["info"]["Width"]) == ([[0], [0.5]], 8000, 2)


def test_textscan_reads_a_long_file_in_blocks(run):
    code = """
        f = fopen('long.txt'); fgetl(f); blocks = {};
        while ~feof(f), blocks(end + 1, :) = textscan(f, '%d %f', 900, 'TreatAsEmpty', 'NA'); end
        heights = cellfun(@numel, blocks); first = vertcat(blocks{:, 1}); last = blocks{end}(end);
        words = textscan('a b', '%s'); words = words{1};
    """
    rows = "".join(f"{k} {k}.25\n" for k in range(1999))
    found = run(code, long_txt=f"k x\n{rows}1999 NA\n").outputs
    assert found["heights"].tolist() == [[900, 900], [900, 900], [200, 200]]
    assert found["first"].ravel().tolist() == list(range(2000))
    assert np.isnan(found["last"])
    assert found["words"].tolist() == [["a"], ["b"]]


def test_an_image_that_would_lose_bits_is_refused(run):
    with pytest.raises(UnsupportedError, match="16 bits"):
        run("imwrite(uint16(ones(2, 2, 3)), 'deep.png');")


def test_readmatrix_reads_tables_as_saved_and_refuses_ambiguous_ones(run):
    table = "Messung\nx;y\n1,5;2\n\n3;4,25\n"
    assert run("m = readmatrix('t.csv');", t_csv=table).outputs["m"].tolist() == [
        [1.5, 2],
        [3, 4.25],
    ]
    with pytest.raises(UnsupportedError, match=r"script\.m:1.*line 1: 1,234 could be"):
        run("try, m = readmatrix('t.csv'); catch, m = 0; end", t_csv="1;1,234\n")


def test_which_finds_data_and_the_code_takes_its_matlab_branch(run, home):
    found = run("""
        paths = {which('log.txt'), which('beside.txt'), which('absent.txt')};
        is_octave = exist('OCTAVE_VERSION', 'builtin');
    """).outputs
    beside = home.parent / "code" / "beside.txt"
    assert found["paths"].tolist() == [[str(home / "log.txt"), str(beside), ""]]
    assert found["is_octave"] == 0


@pytest.mark.parametrize(("name", "outcome"), [("out.txt", "match"), ("other.txt", "mismatch")])
def test_each_side_may_write_beside_its_own_source(home, tmp_path_factory, name, outcome):
    original, port = tmp_path_factory.mktemp("m") / "f.m", tmp_path_factory.mktemp("py") / "f.py"
    original.write_text("csvwrite(fullfile(fileparts(mfilename('fullpath')), 'out.txt'), 5);")
    port.write_text(
        f"import pathlib\npathlib.Path(__file__).with_name({name!r}).write_text('5\\n')"
    )
    assert pyport.check(original, port, locate=False).outcome == outcome


@pytest.mark.parametrize("saved", [b"1\t2\r3\t4\r", b"1 2\r\n\r\n3 4\r\n\r\n", b"1,2\r\n3,4"])
def test_dlmread_reads_any_line_ends(write, tmp_path, saved):
    (tmp_path / "old.txt").write_bytes(saved)
    run = pyport.run(write("f.m", "function y = f()\ny = dlmread('old.txt');\n"))
    assert run.outputs["y"].tolist() == [[1, 2], [3, 4]]
