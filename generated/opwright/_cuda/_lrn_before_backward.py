# Generated from normalization/lrn.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LRN."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, power, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
# root[b, p] = sqrt(energy[b, p])
# y[b, p] = x[b, p] / (root[b, p] * sqrt(root[b, p]) if beta == 0.75 else root[b, p] if beta == 0.5 else
#     energy[b, p] ** beta)
def lrn_before_backward_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [beta_is_0_5, beta_is_0_75] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, X_2: GridOperand, Y: GridOperand, bias: ThreadTile,
        weight: ThreadTile, beta: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x_2 = real(read(X_2, outer))
        running_energy_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_energy_sum = feed(running_energy_sum, inner, x * x)
        energy_sum = outcome(running_energy_sum, outer, 0, 0)
        energy = bias + weight * energy_sum
        root = sqrt(energy)
        write(
            Y,
            outer,
            x_2 / (root * sqrt(root) if beta_is_0_75 else root if beta_is_0_5 else power(energy, beta)),
        )

    return kernel
