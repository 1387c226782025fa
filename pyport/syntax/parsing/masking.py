"""A plain copy of the text for tree-sitter, character for character.

The grammar has gaps: it rejects `f(~a)`, `f(a && b)`, `a(-end)` and `1:2:3:4`, reads `1./x` as
`1. / x` and `x += 1` as a command, and lets `%{` after code swallow the lines below. So it is given
a copy of the same length that keeps only the structure: comments are blank, literals are dull, and
the awkward operators are swapped for tame ones. Values and operators are then read from the
original text.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Literal, NamedTuple, NoReturn

from pyport.errors import InputError
from pyport.syntax.nodes import Comment
from pyport.syntax.number_tables import plain_rows
from pyport.syntax.parsing.reader import Reader

_KEYWORDS = frozenset(
    """
    break case catch classdef continue else elseif end for function global if otherwise parfor
    persistent return spmd switch try while
    """.split()  # noqa: SIM905
)
_BARE_KEYWORDS = ("else", "otherwise", "try")
_TOKEN = re.compile(
    r"""(?P<bracket>[(\[{])|(?P<closer>[)\]}])|(?P<separator>[\n,;])|(?P<quote>['"])
    |(?P<number>(?<!\w)(?:0[xXbB]\w+
        |(?:\d+(?:\.(?![*/\\^']|\.\.)\d*)?|\.\d+)(?:[eEdD][-+]?\d+)?\w*))
    |(?P<comment>%.*)|(?P<continuation>\.\.\..*\n?)|(?P<colon>:)
    |(?P<awkward>&&|\|\||(?<![\w.])end\b)|(?P<negation>~(?!=|\s*[,)])[ \t]*)|(?P<case>[ \t]case\b)
    |(?P<octave>!=?|\#|\*\*|[-+*/^|&]=|(?:\+\+|--)(?=[ \t]*(?:[;,)%\n]|$)))
    |(?P<stray>[^ -~\t\f\v\x1a]|[$`])""",
    re.VERBOSE,
)
_OPENING = re.compile(r"[ \t]*(?:(?P<word>[A-Za-z]\w*)|(?P<shell>!.*)|(?P<step>\+\+|--))", re.ASCII)
# After a name and a space, anything opens a command but `(`, `=` or an operator and a space.
_COMMAND = re.compile(
    r"""[ \t]++(?![=(,;%\n]|$|\.\.\.|[-+*/\\^<>&|~=.:!]{1,2}(?:\s|$|\.\.\.)|[-+*/^]=
        |\{[^\n=]*\}[ \t]*=)
    |[ \t]+(?=\.\.?[ \t]*(?:[;,\n]|$))""",
    re.VERBOSE,
)
_SPACED_CELL_STORE = re.compile(r"[ \t]+\{(?=[^\n=]*\}[ \t]*=)")
_WORD_PART = re.compile(r"""'(?:[^'\n]|'')*+'|\.\.\..*\n?|[^\n%]""")
_QUOTED = {quote: re.compile(f"{quote}(?:[^{quote}\n]|{quote * 2})*+{quote}") for quote in "'\""}
_OCTAVE_KEYWORD = re.compile(
    r"(end(?:if|for|while|function|switch|parfor|_try_catch|_unwind_protect)|unwind_protect|do)"
    r"[ \t]*(?:[;,%#\n]|$)|until\b[ \t]*+(?![-+*/=;,.{'\n]|$|\([^\n]*\)[ \t]*=[^=])"
)
_DECLARATIONS = re.compile(
    r"(?:arguments|properties|enumeration)[ \t]*(?:\(.*\))?[ \t;,]*(?:[%\n])"
)
_BLOCK_MARK = re.compile(r"^[ \t]*%([{}])[ \t]*$", re.MULTILINE)
_COMMENT_LINES = re.compile(r"[ \t]*(%.*)\n")
_BLANK_LINES = re.compile(rb"\n(?:[ \t]*+\n)+")
_CODE_FOLLOWS = re.compile(r"[ \t]+[A-Za-z\[]")
_ENDS_OPERAND = frozenset(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_)]}'\".")
_TAME = {"&&": b"==", "||": b"==", "end": b"e_d"}


class DialectError(InputError):
    """The text uses syntax that only Octave has."""


class _Bracket(NamedTuple):
    """In a `row`, spaces part the elements; after `parameters` comes the body of a lambda."""

    kind: Literal["row", "parentheses", "parameters"]
    offset: int


def mask(reader: Reader, abridged: bool) -> bytes:
    """The plain copy. Its comments go to `reader`. If `abridged`, long tables are mostly blank."""
    return _Masker(reader, plain_rows(reader.text) if abridged else {}).run()


class _Masker:
    def __init__(self, reader: Reader, skipped_rows: dict[int, int]) -> None:
        self.reader = reader
        self.skipped_rows = skipped_rows
        self.text = reader.text
        self.plain = bytearray(re.sub("[\f\v\x1a]", " ", self.text), "ascii", "replace")
        self.brackets: list[_Bracket] = []
        self.keyword = ""
        self.statement_start = 0
        self.operand_expected_at = 0
        self.declaring = False

    def run(self) -> bytes:
        position = self._statement(0)
        while token := _TOKEN.search(self.text, position):
            handler: Callable[[int, int], int] = getattr(self, f"_{token.lastgroup}")
            position = handler(*token.span())
        if self.brackets:
            offset = self.brackets[-1].offset
            raise self.reader.error(offset, f"syntax error: `{self.text[offset]}` is never closed")
        # The grammar takes quadratic time over a run of blank lines, but not over one of spaces.
        return _BLANK_LINES.sub(lambda run: b"\n".ljust(len(run[0])), self.plain + b"\n")

    def _fill(self, start: int, end: int, character: bytes) -> int:
        self.plain[start:end] = character * (end - start)
        return end

    def _code_end(self, offset: int) -> int:
        """Where the code before `offset` stops, on this line or the one that it continues."""
        while offset and self.plain[offset - 1] in b" \t":
            offset -= 1
        return offset

    def _follows_operand(self, offset: int) -> bool:
        end = self._code_end(offset)
        if end in (0, self.operand_expected_at) or (end < offset and self._in_row()):
            return False
        return self.plain[end - 1] in _ENDS_OPERAND

    def _in_row(self) -> bool:
        return bool(self.brackets) and self.brackets[-1].kind == "row"

    def _opens_statement(self, offset: int) -> bool:
        takes_value = self.keyword not in ("", *_BARE_KEYWORDS)
        return not takes_value and self._code_end(offset) <= self.statement_start

    def _statement(self, start: int) -> int:
        """Look at how a statement opens, and return where scanning goes on."""
        self.keyword = ""
        while opening := _OPENING.match(self.text, start):
            first, start = opening.span(opening.lastgroup or 0)
            word = opening["word"]
            if opening["shell"]:
                return self._fill(first + 1, start, b"x")
            if opening["step"] or _OCTAVE_KEYWORD.match(self.text, first):
                self._octave(first, start)
            if word not in _KEYWORDS:
                return self._plain_statement(first, start)
            self.keyword, self.operand_expected_at = word, start
            self.declaring &= word != "end"
            if word not in _BARE_KEYWORDS:
                break
        self.statement_start = start
        return start

    def _plain_statement(self, start: int, name_end: int) -> int:
        self.declaring |= _DECLARATIONS.match(self.text, start) is not None
        if not self.declaring and _COMMAND.match(self.text, name_end):
            return self._command_words(name_end)
        if not self.declaring and (gap := _SPACED_CELL_STORE.match(self.text, name_end)):
            # The grammar would take `c {2} = 1` for a command all the same.
            self.plain[name_end : gap.end()] = b"{".ljust(gap.end() - name_end)
        return name_end

    def _command_words(self, position: int) -> int:
        depth = 0
        while part := _WORD_PART.match(self.text, position):
            if part[0] in ",;" and depth <= 0:
                break
            if part[0] == "'":
                raise self.reader.error(position, "syntax error: the quoted text never ends")
            depth += (part[0] in "([{") - (part[0] in ")]}")
            if part[0].startswith("..."):
                position = self._continuation(*part.span())
            else:
                position = self._fill(
                    *part.span(), b" " if part[0] in " \t" and depth <= 0 else b"x"
                )
        return position

    def _bracket(self, start: int, end: int) -> int:
        character, before = self.text[start], self._code_end(start)
        if character == "[" or (character == "{" and not self._follows_operand(start)):
            self.brackets.append(_Bracket("row", start))
        else:
            is_lambda = self.text[before - 1 : before] == "@"
            self.brackets.append(_Bracket("parameters" if is_lambda else "parentheses", start))
        self.reader.check_nesting(start, len(self.brackets))
        return end

    def _closer(self, start: int, end: int) -> int:
        if not self.brackets:
            raise self.reader.error(start, f"syntax error: `{self.text[start]}` closes nothing")
        kind, offset = self.brackets.pop()
        if self.text[offset] + self.text[start] not in ("()", "[]", "{}"):
            raise self.reader.error(offset, f"syntax error: `{self.text[offset]}` is never closed")
        if kind == "parameters":
            self.operand_expected_at = end
        elif self.keyword == "function" and kind != "row" and _CODE_FOLLOWS.match(self.text, end):
            self.plain[end] = ord(",")
            return self._statement(end)
        return end

    def _separator(self, start: int, end: int) -> int:
        if self.brackets and not self._in_row():
            return self._fill(start, end, b" ") if self.text[start] == "\n" else end
        before = self._code_end(start)
        if self.brackets:
            if end in self.skipped_rows:
                return self._fill(end, self.skipped_rows[end], b" ")
            ends_nothing = self.text[start] == ";" and self.plain[before - 1] in b"[{;\n"
            return self._fill(start, end, b" ") if ends_nothing else end
        if before and self.plain[before - 1] in b"+-*/\\^<>=&|~:@.":
            raise self.reader.error(start, "syntax error: the statement is not complete")
        if self.keyword == "catch" and before == self.operand_expected_at:
            # The grammar would take a name on the next line for the exception's.
            self.plain[start] = ord(",")
        return self._statement(end)

    def _quote(self, start: int, end: int) -> int:
        if self.text[start] == "'" and self._follows_operand(start):
            # The grammar wants no space before a transpose; the extra ones are dropped later.
            return self._fill(self._code_end(start), end, b"'")
        quoted = _QUOTED[self.text[start]].match(self.text, start)
        if not quoted:
            raise self.reader.error(start, "syntax error: the quoted text never ends")
        self._fill(end, quoted.end() - 1, b"x")
        return quoted.end()

    def _number(self, start: int, end: int) -> int:
        # As a name, a number cannot take the dot of the `.*` that follows it.
        return self._fill(start, end, b"n" if self.text.startswith(".", end) else b"1")

    def _colon(self, start: int, end: int) -> int:
        before = self._code_end(start)
        is_range = before and self.plain[before - 1] in _ENDS_OPERAND
        return self._fill(start, end, b"*") if is_range and self.keyword != "parfor" else end

    def _awkward(self, start: int, end: int) -> int:
        if self.brackets:
            self.plain[start:end] = _TAME[self.text[start:end]]
        return end

    def _negation(self, start: int, end: int) -> int:
        """A minus stands in for `~`, and for the spaces after it, which would make it subtract."""
        among_targets = len(self.brackets) == 1 and self._opens_statement(self.brackets[0].offset)
        if not self.brackets or (among_targets and self.text[start + 1 : start + 2] in " \t]"):
            return end
        return self._fill(start, end if self._in_row() else start + 1, b"-")

    def _case(self, start: int, end: int) -> int:
        if self.keyword != "switch" or self.brackets:
            return end
        return self._statement(self._fill(start, start + 1, b","))

    def _comment(self, start: int, end: int) -> int:
        line_start = self.text.rfind("\n", 0, start) + 1
        opener = _BLOCK_MARK.match(self.text, line_start)
        if opener and opener[1] == "{":
            return self._block_comment(start, end)
        return self._note(start, start + 1, end, bool(self.text[line_start:start].strip()))

    def _block_comment(self, start: int, opener_end: int) -> int:
        depth, stop, end = 1, len(self.text), len(self.text)
        for marker in _BLOCK_MARK.finditer(self.text, opener_end):
            depth += 1 if marker[1] == "{" else -1
            if not depth:
                stop, end = marker.start() - 1, marker.end()
                break
        inside = self.text[opener_end + 1 : stop]
        self.reader.comments.append(Comment(inside, block=True, **self.reader.span(start, end)))
        return self._fill(start, end, b" ")

    def _note(self, start: int, text_start: int, end: int, trailing: bool) -> int:
        span = self.reader.span(start, end)
        self.reader.comments.append(Comment(self.text[text_start:end], trailing, **span))
        return self._fill(start, end, b" ")

    def _continuation(self, start: int, end: int) -> int:
        if remark := self.text[start + 3 : end].rstrip():
            self._note(start, start + 3, start + 3 + len(remark), trailing=True)
        # Lines that hold only a comment do not end the continued statement.
        while line := _COMMENT_LINES.match(self.text, end):
            end = min(self._comment(*line.span(1)) + 1, len(self.text))
        return self._fill(start, end, b" ")

    def _octave(self, start: int, end: int) -> NoReturn:
        word = self.text[start:end]
        error = self.reader.error(start, f"this use of `{word}` is Octave's syntax, not MATLAB's")
        raise DialectError(*error.args)

    def _stray(self, start: int, end: int) -> NoReturn:
        character = self.text[start]
        problem = f"syntax error: {character!r} (U+{ord(character):04X}) is outside quotes"
        raise self.reader.error(start, problem)
