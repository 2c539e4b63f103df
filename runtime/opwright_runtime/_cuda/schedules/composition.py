"""Puts the formulas of several computations together, on the axes of one of them."""

import itertools
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace

from ..._dtypes import computed_in
from ..._ir import expressions
from ..._ir.computation import Access, Axis, Computation
from ..._ir.expressions import MASK, Call, Choose, Convert, Inside, Load, Local, Reduced, Value, with_operands
from ..._ir.placement import Misfit, Placement, spread
from ..._ir.primitives import PRIMITIVES
from ..._ir.sizes import sameness
from ..frames.launch import NumberParam
from ..frames.records import RESULT

_MOST_TERMS = 1000

Carry = Callable[[Access], Access]


@dataclass(frozen=True, slots=True)
class Tailed(Computation):
    """Its one store applies `tail` first. That reads the loads after the stage's own."""

    tail: Value = Local(RESULT)
    own_loads: int = 0
    own_dtype: str = ""  # of what the stage itself would store
    tail_scalars: tuple[NumberParam, ...] = ()


def scalars_of(computation: Computation) -> tuple[NumberParam, ...]:
    kinds = (computation.types[0] if each.type == "real" else "int64" for each in computation.stage.scalars)
    return tuple(map(NumberParam, kinds, computation.scalars))


def has_formulas(computation: Computation | None) -> bool:
    if computation is None or computation.stage.exact or computation.links or computation.maps:
        return False
    stage = computation.stage
    return stage.joined is not None or stage.body is not None and "cuda" in stage.schedules


def moving(access: Access) -> Access:
    """With only the axes that move it. One in pieces, or with a border, cannot be carried."""
    if access.pieces or access.outside is not None:
        raise Misfit
    return replace(access, strides={a: step for a, step in access.strides.items() if a.extent != 1 and step})


def carry_between(own: Access, axes: Sequence[Axis], other: Access) -> Carry:
    """Takes accesses on `axes` to those of `other`. Both reach one buffer, and `own` all of it."""
    whole = spread(own, axes)

    def carry(access: Access) -> Access:
        strides = tuple(access.strides.get(axis, 0) for axis in axes)
        placement = Placement.between(whole, replace(whole, strides=strides, offset=access.offset))
        moved = placement.access(other, replace(whole, offset=0))
        kept = {axis: stride for axis, stride in access.strides.items() if axis not in axes}
        return moving(replace(access, offset=moved.offset, strides=kept | dict(moved.strides)))

    return carry


class Composition:
    """Numbers loads and scalars, so that equal ones give equal formulas."""

    def __init__(self, named: dict[str, str]) -> None:
        """`named` has the dtypes of further locals."""
        self._named = named
        self._loads: dict[Hashable, Access] = {}
        self._scalars: dict[Hashable, NumberParam] = {}

    @property
    def loads(self) -> list[Access]:
        return list(self._loads.values())

    @property
    def scalars(self) -> list[NumberParam]:
        return list(self._scalars.values())

    def load(self, access: Access, offset: Value | None = None) -> Load:
        view, steps = access.view, frozenset(zip(access.strides, sameness(*access.strides.values())))
        key = view and (view.buffer, view.dtype, sameness(view.offset)), sameness(access.offset), steps
        self._loads.setdefault(key, access)
        return Load(list(self._loads).index(key), offset)

    def scalar(self, param: NumberParam, key: Hashable) -> Local:
        self._scalars.setdefault(key, param)
        return Local(str(list(self._scalars).index(key)))

    def formula(
        self,
        computation: Computation,
        store: int,
        load: Callable[[Access, Value | None], Value],
        reduction: Value | None = None,
    ) -> Value:
        """What it stores, before that is converted. `reduction` stands for its only one. Raises Misfit."""
        body, terms = computation.stage.body, itertools.count()
        lets = {let.name: let for let in body.lets} if body else {}
        holds, dtypes = (
            (dict(zip(body.flags, computation.flags)), dict(zip(body.types, computation.types)))
            if body
            else ({}, {})
        )
        scalars = dict(zip((each.name for each in computation.stage.scalars), scalars_of(computation)))

        def inlined(value: Value) -> Value:
            if next(terms) == _MOST_TERMS:
                raise Misfit
            match value:
                case Local(name) if name in scalars:
                    # By its name too, or one that happened to equal another would give a further kernel.
                    return self.scalar(
                        param := scalars[name], (name, param.dtype, repr(sameness(param.value)))
                    )
                case Local(name):
                    let = lets[name]
                    return inlined(Convert(let.value, let.type) if isinstance(let.value, Load) else let.value)
                case Load(operand, offset):
                    return load(computation.loads[operand], offset and inlined(offset))
                case expressions.Number(number, type):
                    return expressions.Number(number, dtypes.get(type, type))
                case Convert(operand, type):
                    return self.converted(inlined(operand), dtypes.get(type, type))
                case Choose(flag, then, otherwise):
                    return inlined(then if holds[flag] else otherwise)
                case Reduced() if reduction is not None:
                    return reduction
                case Reduced() if not computation.inner:  # it would pass for one over the axes of another
                    raise Misfit
            return with_operands(value, inlined)

        stored = body.stored[store] if body else computation.stage.joined
        assert stored is not None
        return inlined(stored)

    def converted(self, value: Value, dtype: str) -> Value:
        return value if self.dtype_of(value) == computed_in(dtype) else Convert(value, computed_in(dtype))

    def dtype_of(self, value: Value) -> str:
        match value:
            case expressions.Number(_, dtype) | Convert(_, dtype):
                return computed_in(dtype)
            case Local(name):
                return self._named.get(name) or self.scalars[int(name)].dtype
            case Load(operand):
                view = self.loads[operand].view
                return "int64" if view is None else computed_in(view.dtype)
            case Inside():
                return "int64"
            case Reduced(_, operand):
                return self.dtype_of(operand)
        assert isinstance(value, Call)
        kind = PRIMITIVES[value.primitive].kind
        return {"compare": MASK, "logic": MASK, "random": "float32"}.get(kind) or self.dtype_of(
            value.args[-1]
        )

    def adopted(self, value: Value, other: "Composition") -> Value:
        """A formula of another composition. Only what it reads comes along."""
        match value:
            case Load(operand, offset):
                return self.load(other.loads[operand], offset and self.adopted(offset, other))
            case Local(name) if name.isdecimal():
                return self.scalar(other.scalars[int(name)], name)
        return with_operands(value, lambda operand: self.adopted(operand, other))
