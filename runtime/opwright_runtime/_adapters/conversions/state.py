"""Nodes that overwrite their inputs, as MindSpore's optimisers do."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..._calls.arrays import Constant
from ..._calls.inputs import is_python
from ..eager import EagerTensor
from ..node import NodePlanner


def assigned(planner: NodePlanner, states: Sequence[Any], values: Sequence[Any], giving: Any = None) -> Any:
    """Overwrite the node's own inputs `states`, all or none. The result is `giving`, or else those inputs."""
    for state, value in zip(states, values, strict=True):
        if isinstance(state, EagerTensor) and state.is_copy:
            wanted = "a writable array in the machine's byte order; for one number, a 0-d array"
            raise planner.refusal("updating a number, a list or a converted array in place", allowed=wanted)
        if not _is_writable(state):
            raise planner.refusal("an input that is updated in place", state, "a writable array")
        if (value.dtype, value.shape) != (state.dtype, state.shape):
            raise planner.refusal("the new value of an input", value, f"{state.dtype} of shape {state.shape}")
    for state, value in zip(states, values):
        state.stored[(slice(None),) * state.ndim] = value.stored
    return list(states) if giving is None else giving


def _is_writable(state: Any) -> bool:
    if not isinstance(state, EagerTensor) or state.quant is not None:
        return False
    if isinstance(state.stored, np.ndarray):
        return state.stored.flags.writeable
    return not (is_python(state.stored) or isinstance(state.stored, Constant))
