"""Files as people save them."""

import pytest

from pyport.errors import InputError
from pyport.limits import MAX_SOURCE_BYTES
from pyport.syntax import read_source, walk

WESTERN = ["café", "é", "°C", "Größe", "µs", "±", "São Paulo", "it’s", "Ångström", "€5"]
CHINESE = ["中", "中文", "训练", "损失函数", "第%d次", "数据 x"]
FILLER = "z = zeros(3, 1) + some_function(alpha, beta);\n" * 50


def saved(tmp_path, data, **options):
    path = tmp_path / "f.m"
    path.write_bytes(data)
    return read_source(path, **options)


@pytest.mark.parametrize("rest", ["", FILLER], ids=["short", "long"])
@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", WESTERN),
        ("gbk", CHINESE),
        ("utf-8", WESTERN + CHINESE),
        ("utf-8-sig", ["a", "é"]),
    ],
)
def test_one_literal_is_enough_to_tell_the_encoding(tmp_path, encoding, words, rest):
    for word in words:
        text = f"s = '{word}';\n{rest}"
        assert saved(tmp_path, text.encode(encoding)).text == text


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_any_line_ending_and_none_at_the_end(tmp_path, newline):
    source = saved(tmp_path, newline.join(["if a", "  b = 1", "end"]).encode())
    assert source.text == "if a\n  b = 1\nend"
    assert source.tree.body[0].end_line == 3


def test_another_encoding_must_be_named(tmp_path):
    data = "s = 'é';".encode("utf-16-le")
    with pytest.raises(InputError, match="--encoding"):
        saved(tmp_path, data)
    assert saved(tmp_path, data, encoding="utf-16-le").tree.body[0].value.value == "é"
    with pytest.raises(InputError, match="not the name of an encoding"):
        saved(tmp_path, data, encoding="klingon")


def test_bytes_of_no_encoding_matter_only_outside_comments(tmp_path):
    assert saved(tmp_path, b"% \x81 \x8d\nx = 1;").tree.body[1].value.value == 1
    with pytest.raises(InputError, match="--encoding"):
        saved(tmp_path, b"x = '\x81 \x8d';")


@pytest.mark.parametrize(
    "code",
    ["x = a'; % {0}", "x = 'it''s %'; % {0}", "%{{\n{0}\n%}}\nx = 1;", "x = [1 ... {0}\n2];"],
)
@pytest.mark.parametrize(
    ("words", "encoding"), [("速度の計算", "shift_jis"), ("скорость", "cp1251")]
)
def test_a_comment_may_be_in_any_encoding(tmp_path, code, words, encoding):
    source = saved(tmp_path, code.format(words).encode(encoding))
    assert next(node.name for node in walk(source.tree) if hasattr(node, "name")) == "x"


def test_a_missing_or_huge_file_is_refused(tmp_path):
    with pytest.raises(InputError, match="cannot read"):
        read_source(tmp_path / "absent.m")
    with pytest.raises(InputError, match="larger than the limit"):
        saved(tmp_path, b"%" * (MAX_SOURCE_BYTES + 1))
