"""The tree of each construct, and the message for each kind of mistake."""

from dataclasses import fields

import pytest

from pyport.errors import InputError
from pyport.syntax import nodes, parse
from pyport.syntax.edits import Edit, apply_edits
from pyport.syntax.scope import scopes


def sketch(value):
    """A tree in few characters: names and numbers bare, flags only when set."""
    if isinstance(value, tuple):
        return f"[{' '.join(map(sketch, value))}]"
    if isinstance(value, nodes.Name | nodes.Number):
        return getattr(value, "name", None) or value.text
    if not isinstance(value, nodes.Node):
        return str(value)
    parts = ((f.name, getattr(value, f.name)) for f in fields(value) if not f.kw_only)
    shown = (
        name if part is True else sketch(part)
        for name, part in parts
        if part is not False and part is not None and name != "body_start"
    )
    return f"{type(value).__name__.replace('ExpressionStatement', '')}({' '.join(shown)})"


TREES = {
    "1./x": "(Binary(./ 1 x))",
    "1.5.^x": "(Binary(.^ 1.5 x))",
    "f(~a, b && c)": "(Index(f [Unary(~ a) Binary(&& b c)]))",
    "a(-end, :)": "(Index(a [Unary(- End()) Colon()]))",
    "f([1 ~a], [; 2])": "(Index(f [Matrix([[1 Unary(~ a)]]) Matrix([[2]])]))",
    "[~ a ~] = f": "Assign([Ignored() a Ignored()] f bracketed)",
    "x = [a ~ f(1)]": "Assign([x] Matrix([[a Unary(~ Index(f [1]))]]))",
    "switch f(x) case 1, end": "Switch(Index(f [x]) [Branch(1 [])])",
    "1:2:3:4": "(Range(Range(1 2 3) 4))",
    "x = a ';": "Assign([x] Postfix(' a) silent)",
    "[a ' b']": "(Matrix([[a Char( b)]]))",
    "[1 2 ... c\n% d\n 3\n4]": "(Matrix([[1 2 3] [4]])) Comment( c trailing) Comment( d)",
    "s.a(1).b{2}.(c)": "(DynamicField(CellIndex(Field(Index(Field(s a) [1]) b) [2]) c))",
    "[~, s.a] = f(N=1)": "Assign([Ignored() Field(s a)] Index(f [NamedArgument(N 1)]) bracketed)",
    "{@(~, x) 'a', @p.q}": "(Cell([[Lambda([~ x] Char(a)) FunctionHandle(p.q)]]))",
    "'it''s\\', \"a\"\"\\n\"": "(Char(it's\\)) (String(a\"\\n))",
    "hold on; % d": "Command(hold [on] silent) Comment( d trailing)",
    "a ;, b , disp ''": "(a silent) (b) Command(disp [])",
    "disp 'a; b' c": "Command(disp [a; b c])",
    "a - 1, a -1, cd ..": "(Binary(- a 1)) Command(a [-1]) Command(cd [..])",
    "x = 1 %{\ny\n%}": "Assign([x] 1) Comment({ trailing) (y) Comment(})",
    "%{\n%{\na\n%}\n%}\nx": "Comment(%{\na\n%} block) (x)",
    "if a b, elseif c, else d; end": "If([Branch(a [(b)]) Branch(c [])] Else([(d silent)]))",
    "switch x, case'a', otherwise, end": "Switch(x [Branch(Char(a) [])] Else([]))",
    "parfor (k = 1:n, 2), break, end": "For(k Range(1 n) [Break()] parallel)",
    "try, catch ME, end, try, catch\nME\nend": "Try([] Catch(ME [])) Try([] Catch([(ME)]))",
    "global a b\npersistent c\n!ls -l": "Global([a b]) Persistent([c]) ShellEscape(ls -l)",
    "function f\nx\nfunction [a, b] = g(~)": "Function(f [] [] [(x)]) Function(g [~] [a b] [])",
    "function f(x) y; function g, end, end": (
        "Function(f [x] [] [(y silent) Function(g [] [] [] closed)] closed)"
    ),
    "function f(o)\narguments\no.a (1,:) char {mustBeText} = 'x'\nend\nend": (
        "Function(f [o] [] [Arguments([] [Declaration(o a [1 None] char [mustBeText] Char(x))])] "
        "closed)"
    ),
    "classdef A\nproperties\np = 1\nend\nmethods\nfunction f(o)\nend\nend\nend": (
        "ClassDefinition(A [Declaration(p [] 1)] [Function(f [o] [] [] closed)])"
    ),
}


@pytest.mark.parametrize(("text", "tree"), TREES.items())
def test_tree(text, tree):
    assert " ".join(map(sketch, parse(text).tree.body)) == tree


@pytest.mark.parametrize(
    ("text", "value", "class_name"),
    [
        ("1.e3", 1000, "double"),
        (".5d1", 5, "double"),
        ("2J", 2j, "double"),
        ("0x1FF", 511, "uint16"),
        ("0xFFs8", -1, "int8"),
        ("0b101u32", 5, "uint32"),
    ],
)
def test_number(text, value, class_name):
    number = parse(text).tree.body[0].value
    assert (number.value, number.class_name) == (value, class_name)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("y = x(k++);", "`++` is Octave's"),
        ("y = 'abc", "never ends"),
        ("y = f(1", "`(` is never closed"),
        ("y = 1 +", "not complete"),
        ("y = 1 +* 2", "syntax error"),
        ("y = 12abc", "not a number"),
        ("y\xa0= 1", "U+00A0"),
        ("function g", "a function in a script needs an `end`"),
        ("while a", "`end` missing"),
    ],
)
def test_a_mistake_is_named_with_its_line(line, message):
    with pytest.raises(InputError) as raised:
        parse(f"a = 1;\n{line}\nb = 2;\n", "f.m")
    assert str(raised.value).startswith("f.m:2: ")
    assert message in str(raised.value)


def test_offsets_count_characters():
    source = parse("s = '中文'; y = s(1) ...\n + 2;")
    second = source.tree.body[1]
    assert (source.text_of(second), second.line, second.end_line) == ("y = s(1) ...\n + 2", 1, 2)
    edits = [Edit(second.end, second.end, ")"), Edit(second.start, second.value.start, "f(")]
    assert apply_edits(source.text, edits) == "s = '中文'; f(s(1) ...\n + 2);"


def test_help_text_stops_at_the_first_gap():
    assert parse("function f\n% one\n% two\n\n% other\nend").tree.help_text == " one\n two"


def test_scopes_tell_variables_from_calls():
    text = """function y = f(x)
        for k = 1:n, y(k) = g(@(t) t + x); end
        global G
        function inner, z = x + h; end
    end"""
    _, outer, inner = scopes(parse(text).tree).values()
    assert outer.variables == {"x", "y", "k", "G"}
    assert (outer.loop_counters, outer.global_names) == ({"k"}, {"G"})
    assert (list(outer.calls), list(inner.calls)) == (["n", "g"], ["h"])
