# Generated from contraction/svdf.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SVDF."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, logical_not, minimum, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# next_state[n, u, r, m] = x[n, u, r] if m + 1 == M else 0 if state is None else state[n, u, r, min(m + 1, M -
#     1)]
def svdf_next_state_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [state_is_None_2] = variant.flags

    def kernel(
        nest: GridNest, M_2: GridOperand, X: GridOperand, STATE: GridOperand, NEXT_STATE: GridOperand,
        NEXT_STATE_2: GridOperand, M: ThreadTile, state_is_None: ThreadTile, state_length: ThreadTile,
        state_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        m = int64(read(M_2, outer))
        part = m + int64(1)
        part_2 = part == M
        x = real(read(X, outer))
        state = real(
            read(
                STATE,
                outer,
                checked(
                    0,
                    outer,
                    minimum(part, M - int64(1)),
                    state_length,
                    logical_not(part_2) & logical_not(state_is_None != int64(0)),
                )
                * state_stride,
            ),
        )
        next_state = select(part_2, x, real(0.0) if state_is_None_2 else state)
        write(NEXT_STATE, outer, next_state)
        write(NEXT_STATE_2, outer, next_state)

    return kernel


# y[n, u] = bias[u] + sum(next_state[n, u, r, m] * w_time[u, r, m] for r in R for m in M)
def svdf_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, NEXT_STATE: GridOperand, W_TIME: GridOperand, BIAS: GridOperand, Y: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        bias = real(read(BIAS, outer))
        running_y_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            next_state = real(read(NEXT_STATE, inner))
            w_time = real(read(W_TIME, inner))
            running_y_sum = feed(running_y_sum, inner, next_state * w_time)
        y_sum = outcome(running_y_sum, outer, 0, 0)
        write(Y, outer, bias + y_sum)

    return kernel
