# Generated from indexing/ravel_index.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RavelIndex."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# positions[i] = sum(steps[r] * inside(wrap(indices[i, r], sizes[r]) if wraps else indices[i, r], sizes[r])
#     for r in R)
def ravel_index_positions_nest(variant: GridVariant) -> Any:
    [real, T, T_int64] = map(converter, variant.types)
    [wraps] = variant.flags

    def kernel(
        nest: GridNest, STEPS: GridOperand, INDICES: GridOperand, SIZES: GridOperand, POSITIONS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_positions_sum = start(outer, "sum", int64)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            steps = int64(read(STEPS, inner))
            indices = T(read(INDICES, inner))
            indices_as_T_int64 = T_int64(indices)
            sizes = int64(read(SIZES, inner))
            running_positions_sum = feed(
                running_positions_sum,
                inner,
                steps
                * checked(
                    0,
                    inner,
                    int64(
                        select(
                            (indices < T(0)) & (indices_as_T_int64 >= T_int64(-sizes)),
                            indices_as_T_int64 + T_int64(sizes),
                            indices_as_T_int64,
                        )
                        if wraps
                        else indices_as_T_int64,
                    ),
                    sizes,
                ),
            )
        positions_sum = outcome(running_positions_sum, outer, 0, 0)
        write(POSITIONS, outer, positions_sum)

    return kernel
