"""What the way that code uses a name suggests about its shape and class. None of it is proof."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from pyport.syntax import children, nodes, walk
from pyport.syntax.nodes import Binary, CellIndex, Index, Name, root_name
from pyport.translate.reading.patterns import bare, key_of, names_in, words

CLASS_TESTS = words(
    "ischar isstr iscell isstruct isnumeric islogical isfloat isinteger issparse iscellstr isa "
    "class isstring isobject ishandle"
)
_ELEMENTWISE = words(
    "sin cos tan asin acos atan atan2 sinh cosh tanh sind cosd exp log log2 log10 abs sqrt sign "
    "real imag floor ceil round fix mod rem double isnan isinf deg2rad rad2deg"
)
_SHAPE_READERS = words(
    "size numel length ndims isscalar isvector isrow iscolumn ismatrix sum prod cumsum mean std "
    "var median any all find sort norm diag repmat reshape diff dot bsxfun unique tril triu inv "
    "pinv det trace chol eig svd qr lu rank expm kron fft fliplr flipud flip shiftdim cumprod "
    "cross conv circshift sortrows cov corrcoef trapz ifft fft2 fftshift roots toeplitz"
)
_PLACE_OF_POINTS = {"polyval": 1, "ppval": 1, "interp1": 2, "spline": 2, "pchip": 2}
_FOR_ANY_RANK = words("ndims squeeze permute ipermute shiftdim ismatrix")
_REDUCTIONS = words("sum mean prod max min any all std var")
_OF_A_DIMENSION = re.compile(r"(?i)dim(ension)?\d?|ax(is)?")
_ORDERINGS = ("<", "<=", ">", ">=")


class Hints:
    """Each set holds names of variables, and `.field` for that field of any struct."""

    def __init__(self) -> None:
        self.class_tested: set[str] = set()
        self.tested_for_emptiness: set[str] = set()
        self.subscripted: defaultdict[str, set[int]] = defaultdict(set)
        """With each number of subscripts that it is given."""
        self.shape_read: set[str] = set()
        """Given to something that is pointless for a scalar."""
        self.elementwise: set[str] = set()
        self.transposed: set[str] = set()
        self.flattened: set[str] = set()
        self.maybe_complex: set[str] = set()
        self.either_way: set[str] = set()
        """Asked whether it is a scalar, with code for both answers."""
        self.any_rank: set[str] = set()
        self.stepped: set[str] = set()
        """Used as a vector: with a single subscript that is no mask, or by `length`."""
        self.with_fields: set[str] = set()
        self.with_braces: set[str] = set()
        self.compared_with_text: set[str] = set()
        self.compared_with_number: set[str] = set()
        """By `isequal`, which takes any class."""
        self.switched_on_text: set[str] = set()
        self.contents_tested: set[str] = set()
        self.with_blank_cells: set[str] = set()
        self.measured: set[str] = set()
        """Of `shape_read`, what stands there by itself."""
        self.divisors: set[str] = set()
        """Also what stands on either side of `^`."""
        self.lengths: set[str] = set()
        """Also the limits of ranges."""
        self.tested: set[str] = set()
        """The terms of conditions."""
        self._maybe_numbers: set[str] = set()
        self.switches: set[str] = set()
        """What is a condition by itself."""
        self._counted: set[str] = set()
        self.fractions: set[str] = set()
        """Rounded, or asked whether it lies between 0 and 1."""
        self.signed: set[str] = set()
        """Asked whether it is negative, with code for both answers."""
        self.factors: defaultdict[str, list[Binary]] = defaultdict(list)

    def note(self, node: nodes.Node, *, in_loop: bool, guarding: bool) -> None:
        """`guarding`: it only serves to refuse bad arguments, and says nothing of good ones."""
        self._note_scalars(node)
        match node:
            case Index(Name("isnumeric"), (tested,)) | Binary("==" | "~=", tested, nodes.Number()):
                self._maybe_numbers.add(key_of(tested) or "")
        match node:
            case Binary("^" | ".^", Index(Name("abs"), (operand,)), nodes.Number("2")):
                # For real numbers `abs` would be idle.
                whole = operand.value if isinstance(operand, Index) else operand
                self.maybe_complex.update(_subjects(whole))
        match node:
            case Binary("<" | ">=", Name(name), nodes.Number("0")) if not guarding:
                self.signed.add(name)
            case Binary(
                "&&" | "&",
                Binary(">", Name(name), nodes.Number("0")),
                Binary("<", Name(same), nodes.Number("1")),
            ) if name == same:
                self.fractions.add(name)
        self._note_dimensions(node, guarding)
        match node:
            case Index(Name(name), (_, *_) as arguments) if not guarding or name in ("any", "all"):
                self._note_call(name, arguments)
            case nodes.Postfix(_, operand):
                self.shape_read.update(_subjects(operand))
                self.transposed.update(_subjects(operand))
            case nodes.For(_, Name() | nodes.Field() as values):
                self.shape_read.add(key_of(values) or "")
            case nodes.Field(Index(value) | value):
                self.with_fields.add(key_of(value) or "")
            case CellIndex(value):
                self.with_braces.add(key_of(value) or "")
            case Binary("==" | "~=", left, nodes.Char(text)) if len(text) > 1:
                self.compared_with_text.add(key_of(left) or "")
            case nodes.Switch(subject, cases):
                labels = [type(x) for each in cases for x in walk(each.condition)]
                self.switched_on_text |= names_in(subject) if nodes.Char in labels else set()
                if nodes.Char in labels and nodes.Number in labels:
                    self.class_tested.add(key_of(subject) or "")
            case Binary(".*", left, right) | Binary("./", nodes.Number() as left, right):
                self.elementwise.update(_subjects(left, right))
            case Binary("./" | ".^", left, _):
                self.elementwise.update(_subjects(left))
            case Binary("\\", left, right):
                self.shape_read.update(_subjects(left, right))
        if isinstance(node, Index | CellIndex) and (key := key_of(node.value)):
            self._note_subscripts(key, node.arguments, in_loop)

    def _note_dimensions(self, node: nodes.Node, guarding: bool) -> None:
        match node:
            case nodes.Assign((_, _, _, *_) as lengths, Index(Name("size"), (Name(name),))):
                self.subscripted[name].add(len(lengths))
            case Binary("~=", Index(Name("ndims"), (Name(name),)), Name() | Index()):
                self.any_rank.add(name)
            case Index(Name(function), (operand, *_, Name(last))) if not guarding and (
                function in _SHAPE_READERS | _REDUCTIONS and _OF_A_DIMENSION.fullmatch(last)
            ):
                self.any_rank.update(_subjects(operand))
            case Index(Name("size" | "find"), (sizes, *_)) if not guarding:
                for each in _carriers(sizes):
                    self._note_rank(each)
                    self._counted.update(_subjects(each))
            case Index(Name(sizes), (nodes.Range(_, _, nodes.End()),)):
                self._counted.add(sizes)
            case Binary("*", Index(Name("ones"), (_, nodes.Number("1"))), nodes.Field(_, name)):
                # The way to repeat a row.
                self.shape_read.add(f".{name}")

    def follow(self, definitions: Mapping[str, Sequence[nodes.Expression]]) -> None:
        """Carry hints across assignments: a class test forwards, and use as an array backwards."""
        # The value of an option may be a word in one branch, and a number in another.
        self.class_tested |= (self.compared_with_text & self._maybe_numbers) - {""}
        for name, values in definitions.items():
            if any(_may_have_class_of(bare(value)) in self.class_tested for value in values):
                self.class_tested.add(name)
        for name in [x for x, counts in self.subscripted.items() if max(counts) > 2]:
            for value in definitions.get(name, ()):
                match value:
                    case Index(Name("zeros" | "ones" | "nan" | "false" | "true"), (sizes, *_)):
                        self._note_rank(sizes)
        for name in self._counted:
            for value in definitions.get(name, ()):
                self._note_rank(value)
        for name, values in reversed(list(definitions.items())):
            for hinted in (self.shape_read, self.elementwise):
                if name in hinted and len(values) == 1:
                    hinted.update(_leading_subjects(values[0]))

    def _note_call(self, name: str, arguments: Sequence[nodes.Expression]) -> None:
        subjects = list(_subjects(*_clauses(arguments[0])))
        asks_for_pages = name == "size" and getattr(arguments[-1], "value", 0) in (3, 4, 5)
        for hinted, applies in (
            (
                self.shape_read,
                name in _SHAPE_READERS or (name in ("max", "min") and len(arguments) == 1),
            ),
            (self.tested_for_emptiness, name == "isempty"),
            (self.any_rank, name in _FOR_ANY_RANK or asks_for_pages),
            (self.flattened, name == "reshape"),
            (self.either_way, name in ("isscalar", "isvector")),
            (self.maybe_complex, name in ("real", "imag", "conj", "angle", "isreal")),
        ):
            hinted.update(subjects if applies else ())
        if name in ("real", "imag", "conj", "angle") and isinstance(arguments[0], Index):
            self.maybe_complex.add(key_of(arguments[0].value) or "")
        if name in _REDUCTIONS and getattr(arguments[-1], "value", 0) in (4, 5, 6):
            self.any_rank |= names_in(arguments[0])
        if name == "ismember":
            self.shape_read.update(_subjects(*arguments[1:2]))
        if len(arguments) > _PLACE_OF_POINTS.get(name, len(arguments)):
            self.elementwise.update(_subjects(arguments[_PLACE_OF_POINTS[name]]))
        if name in _SHAPE_READERS:
            self.measured.add(key_of(arguments[0]) or "")
        if name in ("length", "numel"):
            self._counted.update(subjects)
            self._note_rank(arguments[0])
        if name in ("round", "floor", "ceil", "fix"):
            self.fractions.add(key_of(arguments[0]) or "")
        if name == "length":
            self.stepped.update(filter(str.islower, subjects))
        if name in ("strcmp", "strcmpi"):
            self.compared_with_text.update(filter(None, map(key_of, arguments)))
        if name in CLASS_TESTS:
            self.class_tested |= names_in(arguments[0])
        match name, arguments:
            case ("vertcat" | "horzcat" | "strvcat", [nodes.Field(structs)]) | (
                "cat",
                [_, nodes.Field(structs)],
            ):
                # Joining one value would do nothing, so these are several structs.
                self.subscripted[key_of(structs) or ""].add(1)
            case "cellfun", [nodes.FunctionHandle("isempty") | nodes.Char("isempty"), cells]:
                self.with_blank_cells.add(key_of(cells) or "")
            case "isempty", [CellIndex(cells)]:
                self.with_blank_cells.add(key_of(cells) or "")
            case "cell2mat", [cells]:
                self.with_braces.add(key_of(cells) or "")
            case "isequal", [tested, nodes.Number()]:
                self.compared_with_number.add(key_of(tested) or "")
            case "cellfun", [nodes.FunctionHandle(test) | nodes.Char(test), cells, *_] if (
                test in CLASS_TESTS or test == "isclass"
            ):
                self.contents_tested.add(key_of(cells) or "")

    def _note_rank(self, counted: nodes.Expression) -> None:
        """`length(size(x))` is `ndims(x)`."""
        match counted:
            case Index(Name("size"), (measured,)):
                self.any_rank.update(_subjects(measured))

    def _note_subscripts(
        self, key: str, arguments: Sequence[nodes.Expression], in_loop: bool
    ) -> None:
        if len(arguments) == 2 and all(isinstance(each, nodes.Colon) for each in arguments):
            # Of a matrix it would do nothing.
            self.any_rank.add(key)
            return
        self.subscripted[key].add(len(arguments))
        match arguments:
            case [nodes.Colon()]:
                self.flattened.add(key)
            case [nodes.Number() | nodes.Range() | nodes.End() | Binary("+" | "-")]:
                self.stepped.add(key)
            case [Name()] if in_loop:
                self.stepped.add(key)

    def _note_scalars(self, node: nodes.Node) -> None:
        match node:
            case Binary("/", _, right):
                self.divisors |= terms_of(right)
            case Binary("^", left, right):
                self.divisors |= terms_of(left) | terms_of(right)
            case nodes.Range() | Index(Name("zeros" | "ones" | "rand" | "randn"), (_, _, *_)):
                self.lengths.update(*map(terms_of, children(node)))
            case Binary("&&" | "||", left, right):
                self._note_tests(left, right)
            case nodes.Branch(condition) | nodes.While(condition):
                self._note_tests(condition)
            case Binary("*", left, right):
                for name in terms_of(left) | terms_of(right):
                    self.factors[name].append(node)

    def _note_tests(self, *tests: nodes.Expression) -> None:
        for test in tests:
            self.tested |= terms_of(test)
            match bare(test):
                case (
                    nodes.Unary("~", switch)
                    | Binary("==" | "~=", switch, nodes.Number("0" | "1") | Name("true" | "false"))
                    | switch
                ):
                    self.switches.add(key_of(switch) or "")

    def is_used_as_scalar(self, name: str) -> bool:
        return name in self.divisors or name in self.lengths or name in self.tested


def _carriers(top: nodes.Expression) -> Iterator[nodes.Expression]:
    """The operands whose shape passes unchanged to `top`."""
    pending = [top]
    while pending:
        match node := bare(pending.pop()):
            case Binary(sign, left, right) if sign in ("+", "-", "==", "~=", *_ORDERINGS):
                pending += [right, left]
            case (
                Binary("/", operand, _)
                | Binary("*", operand, nodes.Number())
                | Binary("*", nodes.Number(), operand)
            ):
                pending.append(operand)
            case nodes.Unary(_, operand):
                pending.append(operand)
            case Index(Name(name), (operand, *_)) if name in _ELEMENTWISE:
                pending.append(operand)
            case _:
                yield node


def _clauses(node: nodes.Expression) -> list[nodes.Expression]:
    match bare(node):
        case Binary("&" | "|", left, right):
            return _clauses(left) + _clauses(right)
    return [node]


def _subjects(*operands: nodes.Expression) -> Iterable[str]:
    return filter(None, (key_of(node) for operand in operands for node in _carriers(operand)))


def _leading_subjects(value: nodes.Expression) -> Iterable[str]:
    """The subject of a definition, if nothing else in it could be what makes it an array."""
    carriers = [node for node in _carriers(value) if not isinstance(node, nodes.Number)]
    return _subjects(*carriers) if len(carriers) == 1 else ()


def has_free_length(value: nodes.Expression) -> bool:
    """Whether a value has one element for each row, column or match, however many there are."""
    for node in _carriers(value):
        match node:
            case Index(Name("find"), [_]) | Index(Name("sum" | "mean" | "vecnorm"), [_, _, *_]):
                return True
            case Index(_, arguments) if any(isinstance(each, nodes.Colon) for each in arguments):
                return isinstance(node.value, Name)
    return False


def terms_of(node: nodes.Node) -> set[str]:
    """The variables that must be scalars if `node` is to be one."""
    carriers = _carriers(node) if isinstance(node, nodes.Expression) else ()
    return {each.name for each in carriers if isinstance(each, Name)}


def _may_have_class_of(node: nodes.Expression) -> str:
    is_grid = isinstance(node, Index) and len(node.arguments) > 1
    return "" if is_grid else getattr(root_name(node), "name", "")
