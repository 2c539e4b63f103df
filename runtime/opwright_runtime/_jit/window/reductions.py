"""A window's reductions. The state of one is its value so far and, for a winner, that value's index."""

import operator
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ..lanes import Lanes, constant, select
from ..primitives import maximum, minimum

State = list[Lanes]

_COMBINE: dict[str, Callable[[Lanes, Lanes], Lanes]] = {
    "sum": operator.add,
    "mean": operator.add,
    "prod": operator.mul,
    "max": maximum,
    "min": minimum,
}


class Reducer(NamedTuple):
    kind: str
    dtype: str

    @property
    def finds_winner(self) -> bool:
        return self.kind not in _COMBINE

    def identity(self, builder: Any, lanes: int) -> State:
        number: float = int(self.kind == "prod")
        if self.kind.endswith(("max", "min")):
            limits = None if self.dtype.startswith("float") else np.iinfo(self.dtype)
            lowest, highest = (-np.inf, np.inf) if limits is None else (limits.min, limits.max)
            number = lowest if self.kind.endswith("max") else highest
        index = [constant(builder, 0, "int32", lanes)] if self.finds_winner else []
        return [constant(builder, number, self.dtype, lanes), *index]

    def absorbed(self, state: State | None, term: State, lanes: int, taken: Lanes | None = None) -> State:
        """The state after one more term, in the lanes that are `taken`. With no state, it is the first."""
        identity = self.identity(term[0].builder, lanes)
        term = [part.cast(empty.dtype).broadcast(lanes) for part, empty in zip(term, identity)]
        if state is None:
            return term if taken is None else [select(taken, *pair) for pair in zip(term, identity)]
        if self.finds_winner:
            # The indices fall, so the later of two equals or of two NaNs is the one to keep.
            holds = term[0] >= state[0] if self.kind == "argmax" else term[0] <= state[0]
            wins = holds | (term[0] != term[0])
            return [select(wins if taken is None else wins & taken, *pair) for pair in zip(term, state)]
        combined = _COMBINE[self.kind](state[0], term[0])
        return [combined if taken is None else select(taken, combined, state[0])]
