# Generated from indexing/ravel_index.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RavelIndex."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# positions[i] = sum(steps[r] * inside(wrap(indices[i, r], sizes[r]) if wraps else indices[i, r], sizes[r])
#     for r in R)
def ravel_index_positions_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [STEPS, INDICES, SIZES, POSITIONS] = operands(variant)
    [real, T, T_int64] = map(converter, variant.types)
    [wraps] = variant.flags
    running_positions_sum = reducer(variant, 0, "sum", int64)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_positions_sum):
                steps = read(STEPS, inner, int64)
                indices = read(INDICES, inner, T)
                indices_as_T_int64 = T_int64(indices)
                sizes = read(SIZES, inner, int64)
                feed(
                    running_positions_sum,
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
            if save_partial_results(nest):
                continue
            positions_sum = outcome(running_positions_sum)
            write(POSITIONS, outer, positions_sum)
        return status()

    return kernel
