"""A stage as generated: equations that share one loop nest, before any size is known."""

import itertools
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar

from .expressions import Call, Choose, Convert, Let, Load, Local, Number, Scalar, Value
from .hints import Hints
from .kernel import Kernel

_MOST_TERMS = 64
_Hints = TypeVar("_Hints", bound=Hints)


class Body(NamedTuple):
    """The equations of a short stage, for the passes and schedules that join stages."""

    lets: tuple[Let, ...]
    stored: tuple[Value, ...]
    types: tuple[str, ...] = ("real",)
    flags: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Stage:
    package: str
    module: str
    name: str
    schedules: Mapping[str, Mapping[str, Hints]]  # by device, those to try in turn
    scalars: tuple[Scalar, ...] = ()
    cost: int = 1  # rough vector instructions for each element
    exact: bool = False  # round every step: no fused multiply-add, no reciprocal in place of a division
    selects: bool = False  # the result is one of the loaded values, so equal quantisation may be skipped
    scatters: bool = False  # the store has a run-time offset, and the inner axes must run in order
    sums_in_parts: bool = False  # it stores one plain sum of a gradient, whose terms a chain may part
    target_strides: tuple[int, ...] = ()  # the scalars that a scatter multiplies its places by
    checks: tuple[str, ...] = ()  # what each run-time index check guards, for its message
    carried: int = 0  # where it `selects`, the position among its types of the values' type
    remarks: tuple[str, ...] = ()  # why its equations cannot have a faster schedule
    body: Body | None = None
    joined: Value | None = None  # in place of a body, the formula that a pass made of several maps

    def kernel(self, device: str, schedule: str, variant: Hashable) -> Kernel:
        return Kernel(f"{self.package}._{device}.{self.module}", f"{self.name}_{schedule}", variant)

    def hints(self, kind: type[_Hints]) -> _Hints:
        every = (hints for device in self.schedules.values() for hints in device.values())
        return next(hints for hints in every if isinstance(hints, kind))


class _NoFormula(Exception):
    pass


@lru_cache(4096)
def formula_of(stage: Stage, flags: tuple[bool, ...], types: tuple[str, ...]) -> Value | None:
    """What a map stores, as one short tree: choices are made, types are dtypes, and a `Local` is a scalar."""
    if (body := stage.body) is None:
        return stage.joined
    if len(body.stored) > 1:
        return None
    lets, terms = {let.name: let.value for let in body.lets}, itertools.count()
    holds, dtypes = dict(zip(body.flags, flags)), dict(zip(body.types, types))

    def inlined(value: Value) -> Value:
        if next(terms) == _MOST_TERMS:
            raise _NoFormula
        match value:
            case Local(name) if name in lets:
                return inlined(lets[name])
            case Local() | Load(offset=None):
                return value
            case Number(number, type):
                return Number(number, dtypes.get(type, type))
            case Convert(operand, type) if type in dtypes:
                return Convert(inlined(operand), dtypes[type])
            case Choose(flag, then, otherwise):
                return inlined(then if holds[flag] else otherwise)
            case Call(primitive, args):
                return Call(primitive, tuple(map(inlined, args)))
        raise _NoFormula

    try:
        return inlined(body.stored[0])
    except _NoFormula:
        return None
