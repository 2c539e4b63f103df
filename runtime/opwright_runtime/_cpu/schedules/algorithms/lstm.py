"""LSTM's recurrence. The products with the input come first, for all steps at once, as `gates`."""

import math

import numpy as np

from ...._dtypes import STORAGE, itemsize
from ...._host import target
from ...._ir.failures import sequence_too_long
from ...._ir.launch import Launch
from ...._ir.shared import shared_kernel
from ...._ir.views import View, constant
from ...._plan.planner import Planner
from ...._rounding import ceil_div, round_up
from ...frames.algorithms import LstmHeader
from ...frames.tiles import TileShape
from ..contraction.packing import add_packing, pack_launch
from ..contraction.tables import offsets
from ..words import float_bits

_SHARED_NANOSECONDS = 4_000  # a step that takes this long is worth a launch of its own, on several threads
_MOST_LAUNCHES = 4096


def plan(
    planner: Planner,
    gates: View,
    r: View,
    bias: View | None,
    h0: View | None,
    c0: View | None,
    lengths: View | None,
    peepholes: View | None,
    direction: str,
    gate_clip: float | None,
    cell_clip: float | None,
    coupled: bool,
) -> tuple[View, ...]:
    (steps, batch, _), (directions, _, width), real = gates.shape, r.shape, gates.dtype

    def given(view: View | None, *shape: int) -> View:
        if view is None:
            return constant(np.zeros((directions, *shape), STORAGE[real]))
        return planner.dense(planner.converted(view, real))

    h0, c0 = given(h0, batch, width), given(c0, batch, width)
    y, h, c = (planner.allocate((*lead, directions, batch, width), real) for lead in ((steps,), (), ()))
    if y.size == 0:
        planner.copy(h0, h)
        planner.copy(c0, c)
        return tuple(planner.converted(result, r.dtype) for result in (y, h, c))

    lanes = target.VECTOR_BYTES // itemsize(real)
    shape = TileShape("outer", real, 1 if batch < 3 else target.REGISTERS // 8, 4, lanes)
    reads = (
        planner.dense(gates),
        _pack_recurrent_weights(planner, r, real, lanes),
        given(bias, 8 * width),
        given(peepholes, 3 * width),
        h0,
        c0,
        constant(np.full(batch, steps))
        if lengths is None
        else planner.dense(planner.converted(lengths, "int64")),
    )
    writes = (y, h, c, planner.allocate((2, *h.shape), real))

    chains, panels = directions * ceil_div(batch, shape.rows), ceil_div(width, lanes)
    step_nanoseconds = chains * panels * (width * max(shape.rows, 1.5) + 25 * shape.rows)
    is_shared = chains == 1 and step_nanoseconds > _SHARED_NANOSECONDS and steps <= _MOST_LAUNCHES
    taken, parts = (1, panels) if is_shared else (steps, 1)
    header = LstmHeader(
        first_step=0,
        end_step=steps,
        parts=parts,
        steps=steps,
        directions=directions,
        batch=batch,
        width=width,
        reverse=direction == "reverse",
        coupled=coupled,
        has_peepholes=peepholes is not None,
        gate_clip=float_bits(math.inf if gate_clip is None else gate_clip),
        cell_clip=float_bits(math.inf if cell_clip is None else cell_clip),
    )
    kernel = shared_kernel("lstm", shape)
    for first in range(0, steps, taken):
        frame = header._replace(first_step=first, end_step=first + taken)
        scratch = shape.rows * shape.columns * itemsize(real)
        planner.add(
            Launch(
                kernel,
                frame,
                reads,
                writes,
                chains * parts,
                taken * step_nanoseconds,
                scratch,
                sequence_too_long,
            )
        )
    return tuple(planner.converted(result, r.dtype) for result in (y, h, c))


def _pack_recurrent_weights(planner: Planner, r: View, real: str, lanes: int) -> View:
    """Panels that hold all four gates of one vector of cells."""
    directions, _, width = r.shape
    cells = np.minimum(np.arange(round_up(width, lanes)), width - 1).reshape(-1, 1, lanes)
    rows = (cells + width * np.arange(4)[:, None]).ravel()
    places = (offsets([(directions, r.strides[0])])[:, None] + rows * r.strides[1]).ravel()
    unchanged = (np.zeros(1), np.ones(1), np.zeros(1))
    terms = offsets([(width, r.strides[2])])
    return add_packing(planner, [pack_launch(planner, r, real, (4 * lanes, lanes), places, unchanged, terms)])
