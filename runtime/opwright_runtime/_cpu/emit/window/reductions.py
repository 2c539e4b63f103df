"""A window's reductions, while their terms are emitted one after another."""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from ...._dtypes import is_float
from ...._host import target
from ..lanes import MASK, Lanes, constant, select
from ..primitives import maximum, minimum

Parts = list[Lanes]  # a value and, for a winner, its index

_COMBINE: dict[str, Callable[[Lanes, Lanes], Lanes]] = {
    "sum": operator.add,
    "mean": operator.add,
    "prod": operator.mul,
    "max": maximum,
    "min": minimum,
}


class WindowReduction:
    """It starts from its first term, so unrolled code never spends a step on the identity."""

    def __init__(self, builder: Any, kind: str, dtype: str, lanes: int) -> None:
        self.kind, self.lanes = kind, lanes
        number: float = 1 if kind == "prod" else 0
        if kind.endswith(("max", "min")):
            limits = None if is_float(dtype) else np.iinfo(dtype)
            lowest, highest = (-np.inf, np.inf) if limits is None else (limits.min, limits.max)
            number = lowest if kind.endswith("max") else highest
        self.identity = [constant(builder, number, dtype, lanes)]
        self._parts: Parts | None = None

    def add(self, term: Parts, taken: Lanes | None = None) -> None:
        """One more term, in the lanes that are `taken`."""
        term = [part.cast(empty.dtype).broadcast(self.lanes) for part, empty in zip(term, self.identity)]
        self._parts = (
            self._mask(term, taken) if self._parts is None else self._after(self._parts, term, taken)
        )

    def take(self) -> Parts:
        """The result so far. The next term starts afresh."""
        parts, self._parts = self._parts, None
        return parts or self.identity

    def _mask(self, term: Parts, taken: Lanes | None) -> Parts:
        return term if taken is None else [select(taken, *pair) for pair in zip(term, self.identity)]

    def _after(self, parts: Parts, term: Parts, taken: Lanes | None) -> Parts:
        combined = _COMBINE[self.kind](parts[0], term[0])
        return [combined if taken is None else select(taken, combined, parts[0])]


class _WindowArgExtreme(WindowReduction):
    def __init__(self, builder: Any, kind: str, dtype: str, lanes: int) -> None:
        super().__init__(builder, kind, dtype, lanes)
        self.identity.append(constant(builder, 0, "int32", lanes))

    def _after(self, parts: Parts, term: Parts, taken: Lanes | None) -> Parts:
        # The indices fall, so the later of two equals or of two NaNs is the one to keep.
        holds = term[0] >= parts[0] if self.kind == "argmax" else term[0] <= parts[0]
        wins = holds | (term[0] != term[0])
        return [select(wins if taken is None else wins & taken, *pair) for pair in zip(term, parts)]


class _X86Extreme(WindowReduction):
    """x86 keeps a NaN of the running value alone. The terms are tested apart, two in each comparison."""

    _untested: Lanes | None = None
    _ordered: Lanes | None = None

    def _after(self, parts: Parts, term: Parts, taken: Lanes | None) -> Parts:
        [old], [new] = parts, self._mask(term, taken)
        if self._untested is None:
            self._untested = new
        else:
            self._test(self._untested, new)
        return [select(new > old if self.kind == "max" else new < old, new, old)]

    def _test(self, a: Lanes, b: Lanes) -> None:
        ordered = Lanes(a.builder, a.builder.fcmp_ordered("ord", a.value, b.value), MASK)
        self._ordered, self._untested = ordered if self._ordered is None else self._ordered & ordered, None

    def take(self) -> Parts:
        if self._untested is not None:
            self._test(self._untested, self._untested)
        [value], ordered, self._ordered = super().take(), self._ordered, None
        return [value if ordered is None else select(ordered, value, np.nan)]


def finds_winner(kind: str) -> bool:
    return kind not in _COMBINE


def start_reduction(builder: Any, kind: str, dtype: str, lanes: int) -> WindowReduction:
    is_extreme = kind in ("max", "min") and is_float(dtype) and target.X86
    chosen = _WindowArgExtreme if finds_winner(kind) else _X86Extreme if is_extreme else WindowReduction
    return chosen(builder, kind, dtype, lanes)
