"""Where one workspace sets, changes and reads each name, before any type is known."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable

from pyport.syntax import children, nodes, walk
from pyport.syntax.nodes import Binary, CellIndex, Index, Name, root_name
from pyport.translate.reading.handed_variables import SHOW
from pyport.translate.reading.hints import Hints
from pyport.translate.reading.patterns import bare, dotted_name, existence_test, is_blank

_EDIT_EACH_TEXT = ("strrep", "regexprep")


class Usage:
    """Positions count statements in order. Inside a loop, `last` ones extend to the loop's end."""

    def __init__(self, body: nodes.Block, parameters: tuple[str, ...], outputs: tuple[str, ...]):
        self.position: dict[nodes.Node, int] = {}
        self.extent: dict[nodes.Node, int] = {}
        """The position just past all that a statement holds."""
        self.definitions: defaultdict[str, list[nodes.Expression]] = defaultdict(list)
        self.first_set: dict[str, int] = {}
        self.last_set: dict[str, int] = {}
        self.last_changed: dict[str, int] = {}
        """Of a variable whose elements or fields are assigned."""
        self.first_change: dict[str, nodes.Expression] = {}
        self.deeply_changed: set[str] = set()
        self._last_store: dict[str, int] = {}
        """Of `x(k) = value`, which gives a new `x` the class of that value."""
        self.accumulators: set[str] = set()
        """What a loop updates by more than a constant step, and so may outgrow an exact double."""
        self.counters: set[str] = set()
        self.outside_loops: set[str] = set(outputs)
        """Names that are used other than as the counter of a loop round them."""
        self.globals: set[str] = set()
        self.persistents: set[str] = set()
        self.tested_for_existence: set[str] = set()
        self.read = {"nargout"} if "varargout" in outputs else set()
        self.texts: set[str] = set()
        self.fields: set[str] = set()
        self.assigned_fields: set[str] = set()
        self.joined_fields: set[str] = set()
        """Those that are set by brackets, as a list that starts empty is."""
        self.calls_of: defaultdict[str, list[Index]] = defaultdict(list)
        self.calls_with: defaultdict[str, list[Index]] = defaultdict(list)
        """The calls, or subscripts, that have the name as an argument."""
        self.hints = Hints()
        self._mentions: Counter[str] = Counter()
        self._loop_writes: list[tuple[dict[str, int], str]] = []
        for statement in body:
            self._visit(statement, (), guarding=False)
        saves_all = any(len(call.arguments) < 2 for call in self.calls_of.get("save", ()))
        if saves_all or SHOW in self.read:
            self.outside_loops |= self.counters
        if SHOW in self.read:
            self.read |= {*parameters}
        self.globals -= {*parameters}
        self.hints.follow(self.definitions)
        self.hints.any_rank |= {name for name in parameters if self._is_only_flattened(name)}
        self.variables = frozenset({*parameters, *outputs, *self.first_set})
        self.feeds_class_test = self._values_of(self.hints.class_tested)
        self.feeds_emptiness_test = self._values_of(self.hints.tested_for_emptiness) | {
            bare(argument)
            for call in self.calls_of.get("isempty", ())
            for argument in call.arguments
        }
        self.returned = self._values_of(outputs)
        self.fixed_varargout = _fixed_varargout(body)

    def keep_classes_open(self, names: set[str]) -> None:
        """Treat these variables as if the code asked for their class."""
        edited = (x for name in names for x in self.calls_with.get(name, ()))
        texts = {x for x in edited if dotted_name(x.value) in _EDIT_EACH_TEXT}
        names = names | {name for name, values in self.definitions.items() if texts & {*values}}
        self.hints.class_tested |= names
        self.feeds_class_test |= self._values_of(names)

    def _is_only_flattened(self, name: str) -> bool:
        """Whether it is read as `x(:)`, and otherwise only asked for its size."""
        flattened = sum(_is_colon(x.arguments) for x in self.calls_of.get(name, ()))
        callers = (x.value for x in self.calls_with.get(name, ()) if len(x.arguments) == 1)
        measured = sum(getattr(x, "name", "") in ("size", "numel", "isempty") for x in callers)
        return flattened > 0 and flattened + measured == self._mentions[name]

    def _values_of(self, names: Iterable[str]) -> set[nodes.Node]:
        return {bare(value) for name in names for value in self.definitions.get(name, ())}

    def _visit(self, node: nodes.Node, loops: tuple[str, ...], guarding: bool) -> None:
        if isinstance(node, nodes.Expression):
            self._note_expression(node, loops, guarding)
            return
        self.position[node] = len(self.position)
        self._note_writes(node, in_loop=bool(loops))
        self.hints.note(node, in_loop=bool(loops), guarding=guarding)
        inner = (*loops, node.variable.name) if isinstance(node, nodes.For) else loops
        inner = (*loops, "") if isinstance(node, nodes.While) else inner
        guarding = _is_guard(node)
        for child in children(node):
            is_header = isinstance(node, nodes.For) and child is node.values
            self._visit(child, loops if is_header else inner, guarding)
        self.extent[node] = len(self.position)
        if not loops:
            for table, name in self._loop_writes if inner else ():
                table[name] = len(self.position)
            self._loop_writes.clear()

    def _note_writes(self, node: nodes.Node, in_loop: bool) -> None:
        match node:
            case nodes.Assign(targets, value):
                for target in targets:
                    self._note_target(target, value if len(targets) == 1 else None, in_loop)
            case nodes.For(variable, values):
                self._set(variable.name)
                self.counters.add(variable.name)
                if isinstance(loop_range := bare(values), nodes.Range):
                    self.definitions[variable.name] += filter(
                        None, (loop_range.first, loop_range.step)
                    )
            case nodes.Catch(Name(name)):
                self._set(name)
            case nodes.Global(names) | nodes.Persistent(names):
                (self.globals if isinstance(node, nodes.Global) else self.persistents).update(names)
                for name in names:
                    self._set(name)

    def _note_target(
        self, target: nodes.Expression, value: nodes.Expression | None, in_loop: bool
    ) -> None:
        root = root_name(target)
        if root is None:
            return
        if target is root and value is not None:
            if in_loop and root.name in self.first_set and not _is_step(value):
                self.accumulators.add(root.name)
            self.definitions[root.name].append(value)
        self._set(root.name)
        if isinstance(target, nodes.Field):
            self.assigned_fields.add(target.name)
            self.joined_fields.update([target.name] * isinstance(value, nodes.Matrix))
            if isinstance(value, Name):
                self.definitions[f".{target.name}"].append(value)
        if target is not root:
            self._write(self.last_changed, root.name)
            self.first_change.setdefault(root.name, target)
            if getattr(target, "value", root) is not root:
                self.deeply_changed.add(root.name)
            elif isinstance(target, Index) and not (value and is_blank(value)):
                self._last_store[root.name] = len(self.position) - 1

    def _set(self, name: str) -> None:
        self.first_set.setdefault(name, len(self.position) - 1)
        self._write(self.last_set, name)

    def _write(self, table: dict[str, int], name: str) -> None:
        table[name] = len(self.position) - 1
        self._loop_writes.append((table, name))

    def _note_expression(
        self, top: nodes.Expression, loops: tuple[str, ...], guarding: bool
    ) -> None:
        for node in walk(top):
            self.hints.note(node, in_loop=bool(loops), guarding=guarding)
            match node:
                case Name(name):
                    self.read.add(name)
                    self._mentions[name] += 1
                    if name not in loops:
                        self.outside_loops.add(name)
                case nodes.Char(text):
                    self.texts.add(text)
                case nodes.Field(_, name):
                    self.fields.add(name)
                case Index(Name(name), arguments):
                    self.calls_of[name].append(node)
                    for argument in (each for each in arguments if isinstance(each, Name)):
                        self.calls_with[argument.name].append(node)
                    self.tested_for_existence.add(existence_test(node) or "")

    def may_start_by_elements(self, name: str) -> bool:
        """Whether `name(k) = …` follows the branch that sets the variable first."""
        first, last = self.first_set[name], self._last_store.get(name, -1)
        return any(
            isinstance(node, nodes.Branch | nodes.Else)
            and start <= first < self.extent[node] <= last
            for node, start in (self.position.items() if last > first else ())
        )

    def changes_after(self, name: str, position: int) -> bool:
        return self.last_changed.get(name, -1) > position


def _is_colon(subscripts: tuple[nodes.Expression, ...]) -> bool:
    return len(subscripts) == 1 and isinstance(subscripts[0], nodes.Colon)


def _is_step(value: nodes.Expression) -> bool:
    match bare(value):
        case Binary("+" | "-", Name(), nodes.Number()) | nodes.Number() | Name():
            return True
    return False


def _is_guard(node: nodes.Node) -> bool:
    """A branch or assertion that only refuses bad arguments says nothing of good ones."""
    match node:
        case nodes.Branch(_, body):
            code = [each for each in body if not isinstance(each, nodes.Comment)]
            return len(code) == 1 and _called(code[0]) == "error"
    return _called(node) == "assert"


def _called(node: nodes.Node) -> str:
    match node:
        case nodes.ExpressionStatement(Index(Name(name))):
            return name
    return ""


def subscript_share(loop: nodes.For, variables: frozenset[str]) -> tuple[int, int]:
    """How often the counter of `loop` is a subscript, and how often it is used in all."""
    counts: Counter[bool] = Counter()
    for node in (node for statement in loop.body for node in walk(statement)):
        if isinstance(node, Name) and node.name == loop.variable.name:
            counts[False] += 1
        elif (
            isinstance(node, Index | CellIndex)
            and getattr(root_name(node), "name", "") in variables
        ):
            for argument in node.arguments:
                term = argument.left if isinstance(argument, Binary) else argument
                counts[True] += isinstance(term, Name) and term.name == loop.variable.name
    return counts[True], counts[False]


def _fixed_varargout(body: nodes.Block) -> int:
    """The largest `k`, if `varargout` only ever stands in `varargout{k} = …` for constants."""
    found = [node for statement in body for node in walk(statement)]
    positions = []
    for target in (x for node in found if isinstance(node, nodes.Assign) for x in node.targets):
        match target:
            case CellIndex(Name("varargout"), (nodes.Number(text),)) if text.isdigit():
                positions.append(int(text))
    uses = sum(isinstance(node, Name) and node.name == "varargout" for node in found)
    return max(positions, default=0) if uses == len(positions) else 0
