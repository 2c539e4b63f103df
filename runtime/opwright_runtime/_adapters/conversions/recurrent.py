"""Conversions for the recurrent layers."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..._tensors import Quant
from ..node import NodePlanner
from .scales import is_symmetric, real_values

_GATE_STEP = 2.0**-12  # of what goes into an integer LSTM's activations
_CELL_SCALES = [2.0**power for power in range(-15, -8)]
_LSTM_TENSORS = 23  # after `x`
_GATE_ORDER = (0, 3, 1, 2)  # ours, among TFLite's input, forget, cell and output


def time_first(planner: NodePlanner, x: Any, time_major: bool | None) -> Any:
    """The input of TFLite's LSTMs, of which a matrix is a single step."""
    if x.ndim not in (2, 3):
        raise planner.refusal("x", x, "2 or 3 axes")
    if x.ndim == 2:
        return planner.reshaped(x, [1, *x.shape])
    return x if time_major else planner.call("Transpose", x, perm=[1, 0, 2])


def time_as_in(planner: NodePlanner, steps: Any, x: Any, time_major: bool | None) -> Any:
    """Undoes `time_first` for the result."""
    return planner.reshaped(steps, steps.shape[1:]) if x.ndim == 2 else time_first(planner, steps, time_major)


def joined_gates(planner: NodePlanner, admit: Any, emit: Any, forget: Any, cell: Any = None) -> Any:
    """TFLite's tensor for each gate, as one of float32.

    A missing input gate is 1 less the forget gate, which is the sigmoid of the opposite sum.
    """
    admit, emit, forget, cell = (real_values(planner, gate) for gate in (admit, emit, forget, cell))
    gates = [planner.call("Neg", forget) if admit is None else admit, emit, forget, cell]
    return planner.call("Concat", [gate for gate in gates if gate is not None], axis=0)


def lstm_on_integers(
    planner: NodePlanner,
    steps: Any,
    x_quant: Quant,
    tensors: Sequence[Any],
    intermediates: Any,
    out_quant: Any,
    cell_clip: float | None,
    projection_clip: float | None,
) -> Any:
    """The stored result of TFLite's integer LSTM.

    `intermediates` has a scale and a zero point for each gate before its norm, and for what the cells emit.
    """
    if len(tensors) > _LSTM_TENSORS or out_quant is None:
        raise planner.refusal("an integer LSTM with over 24 inputs, or whose result has no scale,")
    given: list[Any] = [*tensors, *[None] * (_LSTM_TENSORS - len(tensors))]
    w, r, bias, gains = (_in_our_order(given[first : first + 4]) for first in (0, 4, 11, 19))
    peepholes = _in_our_order([*given[8:10], None, given[10]])[:3]
    projection, projection_bias, hidden, cell = given[15:19]
    for weights in (*w, *r, *peepholes, *gains, projection):
        if weights is not None and not is_symmetric(weights):
            raise planner.refusal("a tensor of weights", weights, "one scale, and a zero point of 0")
    if not is_symmetric(cell) or cell.quant.scale not in _CELL_SCALES:
        raise planner.refusal("the cell state's scale", cell.quant, "a power of two from 2^-15 to 2^-9")
    if peepholes[2] is not None and r[2].shape[0] != r[2].shape[-1]:  # LiteRT takes the one for the other
        raise planner.refusal("an integer LSTM with peepholes whose projection changes the width")
    scales = [pair[0] for pair in intermediates or ()]
    if len(scales) != 5 or not all(scale > 0 for scale in scales[4 if gains[2] is None else 0 :]):
        raise planner.refusal("intermediates", scales, "five tensors, with a scale for each that is used")
    gate_steps = [_GATE_STEP] * 4 if gains[2] is None else _in_our_order(scales[:4])

    def joined(gates: Sequence[Any]) -> Any:
        if all(gate is None for gate in gates):
            return None
        return planner.call("Concat", [gate.raw() for gate in gates], axis=0)

    def factors(gates: Sequence[Any], scale: float) -> list[float] | None:
        return None if gates[2] is None else [g.quant.scale * scale / s for g, s in zip(gates, gate_steps)]

    return planner.call(
        "IntegerLSTM",
        steps,
        *map(joined, (w, r, bias)),
        *(planner.call("Reshape", state.raw(), [steps.shape[1], -1]) for state in (hidden, cell)),
        *map(joined, (peepholes, gains)),
        *(each and each.raw() for each in (projection, projection_bias)),
        x_factors=factors(w, x_quant.scale),
        h_factors=factors(r, hidden.quant.scale),
        peephole_factors=factors(peepholes, cell.quant.scale),
        gain_scales=gains[2] and [gain.quant.scale for gain in gains],
        cell_scale=cell.quant.scale,
        emitted_scale=scales[4],
        projection_factor=projection and projection.quant.scale * scales[4] / hidden.quant.scale,
        x_zero_point=x_quant.zero_point,
        h_zero_point=hidden.quant.zero_point,
        emitted_zero_point=intermediates[4][1],
        cell_clip=_clip_steps(cell_clip, cell.quant.scale, 32767),
        projection_clip=_clip_steps(projection_clip, out_quant[0], 127),
        coupled=given[0] is None,
    )


def _in_our_order(gates: Sequence[Any]) -> list[Any]:
    """The forget gate stands in for an input gate that is coupled to it."""
    gates = [gates[1] if gates[0] is None else gates[0], *gates[1:]]
    return [gates[number] for number in _GATE_ORDER]


def _clip_steps(bound: float | None, scale: float, most: int) -> int | None:
    """LiteRT divides in float32 and truncates. A bound of less than a step is none."""
    if not bound or not bound >= scale:
        return None
    return most if bound > most * scale else int(np.float32(bound) / np.float32(scale))


def real_gate_weights(planner: NodePlanner, w: Any, scale: Any, zero_point: Any) -> Any:
    """ONNX Runtime's bytes `[D, I, 4*H]` as floats `[D, 4*H, I]`. Each direction or row has a scale."""
    if scale.shape not in (w.shape[:1], w.shape[::2]) or zero_point.shape != scale.shape:
        raise planner.refusal("a scale or its zero point", scale, "one for each direction or for each row")
    along = [w.shape[0], -1, 1]
    points = planner.reshaped(planner.call("Cast", zero_point, to="float32"), along)
    steps = planner.call("Cast", planner.call("Transpose", w, perm=[0, 2, 1]), to="float32")
    return planner.call("Mul", planner.call("Sub", steps, points), planner.reshaped(scale, along))
