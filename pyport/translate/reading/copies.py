"""Which variables are only moved about, so that the code says nothing of their class."""

from __future__ import annotations

from collections import Counter, defaultdict

from pyport.syntax import nodes, walk
from pyport.syntax.nodes import Index, Name, root_name
from pyport.translate.reading.patterns import key_of, names_in, words

_OF_TEXT_OR_CELL = words("regexprep strrep title xlabel ylabel zlabel")
_OF_NAME_OR_HANDLE = words("feval fcnchk")
_OF_SETS = words("intersect union setdiff setxor unique ismember")


class Copies:
    def __init__(self, body: nodes.Block, parameters: tuple[str, ...]) -> None:
        found = [node for statement in body for node in walk(statement)]
        assignments = [x for x in found if isinstance(x, nodes.Assign)]
        self._reads = Counter(x.name for x in found if isinstance(x, Name))
        self._set = Counter(_root(target) for x in assignments for target in x.targets)
        self._reads.subtract(self._set)
        self._aliases: defaultdict[str | None, list[nodes.Expression]] = defaultdict(list)
        self._packed: Counter[str | None] = Counter()
        for each in (x for x in assignments if len(x.targets) == 1):
            self._note(each.targets[0], each.value)
        self._for_texts: Counter[str | None] = Counter()
        self._for_sets: Counter[str | None] = Counter()
        self._counted: Counter[str | None] = Counter()
        self._called: set[str | None] = set()
        for node in found:
            match node:
                case Index(Name(function), (first, *_)) if function in _OF_NAME_OR_HANDLE:
                    self._called.add(key_of(first))
                case Index(Name("length" | "numel" | "isempty"), (counted,)):
                    self._counted[key_of(counted)] += 1
                case Index(Name(function), sets) if function in _OF_SETS:
                    self._for_sets.update(map(key_of, sets[:2]))
                case Index(Name(function), (first, *_)) if function in _OF_TEXT_OR_CELL:
                    self._for_texts[key_of(first)] += 1
                case Index(Name("text"), (_, _, label, *_)):
                    self._for_texts[key_of(label)] += 1
        branches = (x for x in found if isinstance(x, nodes.Branch))
        by_count = (x for x in branches if "nargin" in names_in(x.condition))
        self._shifted = {name for x in by_count for name in _shifted(x.body, parameters)}

    def _note(self, target: nodes.Expression, value: nodes.Expression) -> None:
        match target, value:
            case Name() | nodes.Field(), Name(name):
                self._aliases[name].append(target)
            case _ if self._reads[_root(target)]:
                pass
            case nodes.CellIndex(), Name(name):
                self._packed[name] += 1
            case _, Index(Name("struct"), arguments):
                self._packed.update(map(key_of, arguments[1::2]))
            case _, nodes.Cell(rows):
                self._packed.update(key_of(x) for row in rows for x in row)

    def leave_open(self, name: str) -> bool:
        """It is only handed back, or each form of the call gives it another name and meaning."""
        aliases = self._aliases[name]
        is_passed_on = len({*map(key_of, aliases)}) > 1 or not any(
            self._reads[_root(x)] for x in aliases
        )
        is_only_copied = self._reads[name] == len(aliases) + self._packed[name]
        is_only_copied &= name not in self._set
        return (is_passed_on and is_only_copied) or name in self._shifted

    def take_other_classes(self, name: str, is_text: bool) -> bool:
        """Whether it goes to builtins that do the same for a cell of texts, or for a handle."""
        count = self._for_sets[name] + self._for_texts[name] * is_text
        others = self._reads[name] - count - self._counted[name] * (not is_text)
        return (count > 0 and not others) or (is_text and name in self._called)


def _root(target: nodes.Expression) -> str:
    return getattr(root_name(target), "name", "")


def _shifted(block: nodes.Block, parameters: tuple[str, ...]) -> set[str | None]:
    """The arguments that take another parameter's place, and are then set anew."""
    steps = [x for x in block if isinstance(x, nodes.Assign)]
    moved = {key_of(x.value) for x in steps if key_of(x.targets[0]) in parameters}
    return moved & {key_of(x.targets[0]) for x in steps}
