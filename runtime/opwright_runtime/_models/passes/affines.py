"""A map as the scales, shifts and sum that it applies to one tensor, in their order."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..._dtypes import FLOATS, Array
from ..._ir.computation import Computation
from ..._ir.epilogue import Affine
from ..._ir.expressions import Call, Convert, Load, Value, parts
from .curves import CONSTANT, LINEAR, OTHER, Curve, Opaque, evaluate, is_power_of_two

_ONE, _NOTHING = np.ones(1), np.array([-0.0])  # adding -0.0 changes no value, not even a zero's sign
_MODERATE = 2.0**20


class AffineChain(NamedTuple):
    affines: tuple[Affine, ...]
    adds_other: bool = False  # after them


def linear_steps(work: Computation, loads: Sequence[Curve]) -> AffineChain:
    """Each load is a constant, the tensor (LINEAR) or the one to add (OTHER). Raises Opaque."""

    def holds_tensor(formula: Value) -> bool:
        return any(
            isinstance(part, Load) and loads[part.operand].pieces[0][LINEAR].any() for part in parts(formula)
        )

    def walk(formula: Value | None) -> AffineChain:
        match formula:
            case Load() if holds_tensor(formula):
                return AffineChain(())
            case Convert(value, dtype) if dtype in FLOATS:
                return walk(value)
            case Call("negative", (value,)):
                return _then(walk(value), Affine(-_ONE, _NOTHING))
            case Call("subtract", (a, b)):
                return walk(Call("add", (a, Call("negative", (b,)))))
            case Call("add" | "multiply" as primitive, (a, b)) if not holds_tensor(a) and holds_tensor(b):
                return walk(Call(primitive, (b, a)))
            case Call("add", (a, b)) if not holds_tensor(b):
                return _plus(walk(a), evaluate(work, loads, b))
            case Call("multiply" | "divide" | "div" as primitive, (a, b)) if not holds_tensor(b):
                factor = _constant(evaluate(work, loads, b))
                return _then(walk(a), Affine(factor, _NOTHING, divides=primitive != "multiply"))
        raise Opaque

    return walk(work.formula)


def followed_by(affines: tuple[Affine, ...], step: Affine) -> tuple[Affine, ...]:
    """Two steps become one only where that changes no more than a product's rounding."""
    if not step.scales and not step.shift.any():
        return affines
    if step.divides and is_power_of_two(step.factor) and _is_moderate(step.factor):
        step = Affine(1 / step.factor, step.shift)
    if not affines or (last := affines[-1]).shift.any():
        return (*affines, step)
    if not step.scales:
        return (*affines[:-1], last._replace(shift=step.shift))
    if not (last.divides or step.divides) and _is_moderate(last.factor) and _is_moderate(step.factor):
        return (*affines[:-1], Affine(last.factor * step.factor, step.shift))
    return (*affines, step)


def _is_moderate(factor: Array) -> bool:
    size = abs(factor)
    return bool(((size == 0) | ((size > 1 / _MODERATE) & (size < _MODERATE))).all())


def _then(linear: AffineChain, step: Affine) -> AffineChain:
    if linear.adds_other:
        raise Opaque
    return AffineChain((*linear.affines, step))


def _plus(linear: AffineChain, added: Curve) -> AffineChain:
    if not added.varies:
        return _then(linear, Affine(_ONE, _constant(added)))
    piece = added.pieces[0]
    if (
        linear.adds_other
        or added.breaks
        or added.is_merged
        or piece[:OTHER].any()
        or (piece[OTHER] != 1).any()
    ):
        raise Opaque
    return AffineChain(linear.affines, adds_other=True)


def _constant(curve: Curve) -> Array:
    if curve.varies or curve.keeps_nan:
        raise Opaque
    return np.asarray(curve.pieces[0][CONSTANT])
