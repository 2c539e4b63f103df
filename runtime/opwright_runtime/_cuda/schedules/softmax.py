"""Finds the running form of a softmax in the formulas between two products.

A term exp(score - top) that was worked out with a smaller `top` is put right by one factor. So is any sum
that is linear in such terms, and the keys can be taken a block at a time.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import TypeGuard

from ..._dtypes import is_float
from ..._ir.computation import Axis
from ..._ir.expressions import Call, Convert, Load, Local, Number, Reduced, Value, parts, with_operands
from ..._ir.placement import Misfit
from ..frames.records import Masks, Softmax
from .composition import Composition

DOT, TERM, TOP, TOTAL = map(Local, ("dot", "term", "top", "total"))
_ORDERS = ("less", "less_equal", "greater", "greater_equal")


def _rewritten(value: Value, rule: Callable[[Value], Value | None]) -> Value:
    """From the outside in."""
    return rule(value) or with_operands(value, lambda operand: _rewritten(operand, rule))


def _is_number(value: Value, number: float) -> TypeGuard[Number]:
    return isinstance(value, Number) and value.value == number


def _mask(value: Value, number: float | None = None) -> tuple[Value, Value] | None:
    """Where a value is kept and what it is there, if elsewhere it is this number, or with None any."""
    if isinstance(value, Call) and value.primitive == "select":
        test, then, otherwise = value.args
        for keeps, kept, other in ((test, then, otherwise), (Call("logical_not", (test,)), otherwise, then)):
            if isinstance(other, Number) and number in (None, other.value):
                return keeps, kept
    return None


class Derivation:
    """Its methods raise Misfit."""

    def __init__(self, composition: Composition, keys: Axis) -> None:
        self._composition, self._keys = composition, keys
        self._sums: list[Value] = []
        self._is_guarded = False

    def softmax(
        self, weight: Value, result: Value, statistics: Sequence[Value], ends: Sequence[Value], dtype: str
    ) -> Softmax:
        """`dtype` is that of the factors."""
        weight, result, *statistics = map(self._simplified, (weight, result, *statistics))
        tops = {part for each in (weight, result, *statistics) for part in parts(each) if _is_top(part)}
        if len(tops) != 1:
            raise Misfit
        [self._top] = tops
        score = self._top.value
        if any(isinstance(part, Reduced) for part in parts(score)):
            raise Misfit
        weight, result, *statistics = (
            _rewritten(each, self._named) for each in (weight, result, *statistics)
        )
        weight, total = self._without_row_factors(weight, TOTAL)
        if not all(map(self._is_linear, (weight, *self._sums))):
            raise Misfit
        if dtype == "float16" and not _is_masked_term(weight):  # a further factor might leave its range
            raise Misfit
        if any(map(self._moves, statistics)):
            raise Misfit
        if ends and (mask := _mask(score, -math.inf)) and self._moves(mask[0]):
            # The position beyond the mask is there for rows that see nothing, and those are known by `top`.
            ends = ends[0], Call("subtract", (ends[1], Number(1, "int64")))
        in_bits = None if dtype == "float32" else self._in_bits(score)
        return Softmax(
            in_bits or score,
            self._masks(in_bits or score),
            in_bits is not None,
            weight,
            tuple(self._sums),
            self._is_guarded,
            _rewritten(result, lambda part: total if part == TOTAL else None),
            tuple(statistics),
            tuple(ends),
        )

    def _simplified(self, value: Value) -> Value:
        """Without the work on optional inputs that are absent."""
        value = with_operands(value, self._simplified)
        match value:
            case Load(operand, None) if (view := self._composition.loads[operand].view) and view.size == 1:
                is_zero = view.value is not None and not view.value.any()
                return Number(0, self._composition.dtype_of(value)) if is_zero else value
            case Call("multiply", (Number(0) as zero, Convert(whole)) | (Convert(whole), Number(0) as zero)):
                return value if is_float(self._composition.dtype_of(whole)) else zero
            case Call("add" | "subtract", (other, Number(0))) | Call("add", (Number(0), other)):
                return other
        return value

    def _named(self, value: Value) -> Value | None:
        def term_of(score: Value) -> Value:
            return Call("exp", (Call("subtract", (score, self._top)),))

        if (mask := _mask(self._top.value, -math.inf)) and _mask(value, 0) == (mask[0], term_of(mask[1])):
            self._is_guarded = True
            return TERM
        if isinstance(value, Reduced) and value != self._top:
            if (summed := _rewritten(value.value, self._named)) not in self._sums:
                self._sums.append(summed)
            return Local(f"sum{self._sums.index(summed)}")
        return TOP if value == self._top else TERM if value == term_of(self._top.value) else None

    def _moves(self, value: Value) -> bool:
        """Whether it changes from key to key."""
        loads = self._composition.loads
        return any(
            part in (DOT, TERM) or isinstance(part, Load) and self._keys in loads[part.operand].strides
            for part in parts(value)
        )

    def _without_row_factors(self, weight: Value, total: Value) -> tuple[Value, Value]:
        """They are applied to the total instead."""
        match weight:
            case Call("multiply" | "divide" as primitive, (own, factor)) if not self._moves(factor):
                own, total = self._without_row_factors(own, total)
                return own, Call(primitive, (total, factor))
            case Call("multiply", (factor, own)) if not self._moves(factor):
                return self._without_row_factors(Call("multiply", (own, factor)), total)
        return weight, total

    def _is_linear(self, value: Value) -> bool:
        match value:
            case Call("multiply" | "divide", (own, factor)) if _is_known_early(factor):
                return self._is_linear(own)
            case Call("multiply", (factor, own)):
                return _is_known_early(factor) and self._is_linear(own)
            case Call("select", (test, *branches)) if _is_known_early(test):
                return all(_is_number(each, 0) or self._is_linear(each) for each in branches)
        return value == TERM

    def _in_bits(self, score: Value) -> Value | None:
        """The score times log2(e), where that costs nothing."""
        if mask := _mask(score, -math.inf):
            kept = self._in_bits(mask[1])
            return kept and Call("select", (mask[0], kept, Number(-math.inf, "float32")))
        if isinstance(score, Call) and score.primitive == "multiply":
            for own, factor in (score.args, score.args[::-1]):
                if not self._moves(factor):
                    in_bits = Call("multiply", (factor, Number(math.log2(math.e), "float32")))
                    return Call("multiply", (own, in_bits))
        return None

    def _masks(self, score: Value) -> Masks:
        tests, kept = list[Value](), list[Value]()

        def unmasked(value: Value) -> Value | None:
            if (mask := _mask(value)) is None or not all(
                map(self._turns_once, own := [*self._tests(mask[0])])
            ):
                return None
            tests.extend(own)
            kept[:] = [Call("both", (*kept, mask[0]))] if kept else [mask[0]]
            return _rewritten(mask[1], unmasked)

        plain = _rewritten(score, unmasked)
        return Masks(tuple(tests), kept[0] if kept else None, plain)

    def _tests(self, mask: Value) -> Iterator[Value]:
        """The parts of a condition that change from key to key."""
        if isinstance(mask, Call) and mask.primitive in ("both", "either", "logical_not"):
            yield from (test for arg in mask.args for test in self._tests(arg))
        elif self._moves(mask):
            yield mask

    def _turns_once(self, test: Value) -> bool:
        return isinstance(test, Call) and test.primitive in _ORDERS and all(map(self._is_affine, test.args))

    def _is_affine(self, value: Value) -> bool:
        """In the key's position."""
        match value:
            case _ if not self._moves(value):
                return True
            case Load(operand):
                return self._composition.loads[operand].view is None
            case Convert(operand, "int32" | "int64"):
                return self._is_affine(operand)
            case Call("add" | "subtract" | "negative", args):
                return all(map(self._is_affine, args))
            case Call("multiply", args):
                return all(map(self._is_affine, args)) and not all(map(self._moves, args))
        return False


def _is_top(value: Value) -> TypeGuard[Reduced]:
    return isinstance(value, Reduced) and value.kind == "max"


def _is_known_early(value: Value) -> bool:
    """Whether it needs nothing of the softmax."""
    return not any(
        isinstance(part, Local) and part != DOT and not part.name.isdecimal() for part in parts(value)
    )


def _is_masked_term(weight: Value) -> bool:
    return _is_masked_term(mask[1]) if (mask := _mask(weight, 0)) else weight == TERM
