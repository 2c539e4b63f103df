"""Whether a `require` can refuse a call that the base accepted. Nothing of the spec is run to tell."""

import ast
import itertools
import math
import operator
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from opwright_runtime._ir.signature import Attr

from .._check.attrs import attr_range
from .._model.plan import Pick, Reshape
from .._model.spec import Spec
from .._model.syntax import structure

_MOST_TRIES = 1 << 14
_ANY_OTHER = object()
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}


class _Atom(NamedTuple):
    """A test of one subject, such as `K` or `x.dtype`, against literals."""

    subject: Hashable
    literals: tuple[Any, ...]
    test: Callable[[Any], Any]


@dataclass(frozen=True)
class Condition:
    """`all`, `any` or `_none` of its parts."""

    join: Callable[[Iterator[bool]], bool]
    parts: Sequence["Condition | _Atom"]

    @property
    def atoms(self) -> list[_Atom]:
        return [a for part in self.parts for a in ([part] if isinstance(part, _Atom) else part.atoms)]

    def holds(self, values: Mapping[Hashable, Any]) -> bool:
        return self.join(
            bool(part.test(values[part.subject])) if isinstance(part, _Atom) else part.holds(values)
            for part in self.parts
        )


def condition(test: ast.expr, names: Mapping[str, str]) -> Condition:
    match test:
        case ast.BoolOp(joiner, parts):
            return Condition(
                all if isinstance(joiner, ast.And) else any, [condition(p, names) for p in parts]
            )
        case ast.UnaryOp(ast.Not(), operand):
            return Condition(_none, [condition(operand, names)])
        case ast.Compare(first, operators, others):
            pairs = zip([first, *others], operators, others)
            return Condition(all, [_comparison(left, sign, right, names) for left, sign, right in pairs])
    return Condition(all, [_Atom(structure(test, names), (0,), bool)])


def _none(parts: Iterator[bool]) -> bool:
    return not any(parts)


def _comparison(left: ast.expr, sign: ast.cmpop, right: ast.expr, names: Mapping[str, str]) -> _Atom:
    compare, first, second = _OPERATORS[type(sign)], _literal(left), _literal(right)
    is_member = isinstance(sign, ast.In | ast.NotIn)
    if second is not _ANY_OTHER and is_member == isinstance(second, list | tuple):
        literals = tuple(second) if is_member else (second,)
        return _Atom(structure(left, names), literals, lambda value: compare(value, second))
    if first is not _ANY_OTHER and not is_member:
        return _Atom(structure(right, names), (first,), lambda value: compare(first, value))
    return _Atom(structure([left, sign, right], names), (0,), bool)  # all we know is that it holds or not


def _literal(tree: ast.expr) -> Any:
    try:
        return ast.literal_eval(tree)
    except (ValueError, TypeError):
        return _ANY_OTHER


class OldCalls:
    """What the subjects of conditions can be in the calls that the base took."""

    def __init__(self, was: Spec, now: Spec) -> None:
        assert was.plan is not None and now.plan is not None
        old, assigned = was.signature, was.plan.variables | now.plan.variables
        self._attrs = {_subject(attr.name): attr for attr in old.attrs if attr.name not in assigned}
        self._integers = {_subject(name) for name in was.plan.integers}
        known = {attr.name for attr in old.attrs} | {tensor.name for tensor in old.inputs}
        # They leave out whatever is new.
        self._values: dict[Hashable, Sequence[Any]] = {
            _subject(attr.name): [attr.default]
            for attr in now.signature.attrs
            if attr.name not in known | assigned
        }
        for tensor in now.signature.inputs[len(old.inputs) :]:
            if tensor.name not in known | assigned:
                self._values[_subject(tensor.name)] = [None]
        types = {"T": [dtype for dtypes in old.dtypes.values() for dtype in dtypes], **old.types}
        steps = (*was.plan.steps, *now.plan.steps)
        has_own_ranks = not any(isinstance(step, Pick | Reshape) for step in steps)
        for tensor in (tensor for tensor in old.inputs if tensor.name not in assigned):
            if tensor.type in types:
                self._values[_subject(f"{tensor.name}.dtype")] = sorted(set(types[tensor.type]))
            dims = tensor.dims
            if has_own_ranks and isinstance(dims, tuple) and not any(d.group or d.broadcasts for d in dims):
                self._values[_subject(f"{tensor.name}.ndim")] = [len(dims)]

    def implies(self, given: Sequence[Condition], wanted: Condition) -> bool:
        """False where it cannot be shown."""
        subjects = {atom.subject for atom in wanted.atoms}
        given = [each for each in given if any(atom.subject in subjects for atom in each.atoms)]
        literals: dict[Hashable, list[Any]] = {}
        for atom in (atom for each in (*given, wanted) for atom in each.atoms):
            literals.setdefault(atom.subject, []).extend(atom.literals)
        samples = [self._samples(subject, found) for subject, found in literals.items()]
        if math.prod(map(len, samples)) > _MOST_TRIES:
            return False
        tries = (dict(zip(literals, values)) for values in itertools.product(*samples))
        return all(_holds(wanted, each) for each in tries if all(_holds(one, each) for one in given))

    def _samples(self, subject: Hashable, literals: Sequence[Any]) -> Sequence[Any]:
        """A value from each class that the literals tell apart."""
        if subject in self._values:
            return self._values[subject]
        attr = self._attrs.get(subject)
        absent = [None] if attr is None or attr.default is None else []
        if attr and attr.type in ("bool", "string", "dtype") and (attr.choices or attr.type == "bool"):
            return [*(attr.choices or (False, True)), *absent]
        numbers = [each for each in literals if isinstance(each, int | float)]
        others = [each for each in literals if not isinstance(each, int | float)]
        if attr and attr.type in ("int", "float"):
            ends = [end for end, _ in attr_range(attr)]
            around = attr.choices or _around([*numbers, *ends], attr.type == "int")
            return [*(number for number in around if _is_in_range(number, attr)), *absent]
        return [*_around(numbers, subject in self._integers), *others, *absent, _ANY_OTHER]


def _subject(text: str) -> Hashable:
    return structure(ast.parse(text, mode="eval").body, {})


def _around(numbers: Sequence[float], are_whole: bool) -> list[float]:
    marks = sorted({0, *(number for number in numbers if abs(number) < 2**52)})
    if are_whole:
        return sorted({math.floor(mark) + step for mark in marks for step in (-1, 0, 1)} | {-(2**63), 2**63})
    middles = [(low + high) / 2 for low, high in itertools.pairwise(marks)]
    return [-math.inf, marks[0] - 1, *marks, *middles, marks[-1] + 1, math.inf, *numbers]


def _is_in_range(number: float, attr: Attr) -> bool:
    low, high = attr_range(attr)
    return low <= (number, 0) <= high


def _holds(tested: Condition, values: Mapping[Hashable, Any]) -> bool:
    try:
        return tested.holds(values)
    except TypeError:  # such as `None > 0`, which refuses a call too
        return False
