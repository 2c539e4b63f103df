"""Rows sorted by the matrix that each looks up, and dealt into slots that hold the rows of one matrix."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from ..._dtypes import itemsize
from ..._ir.computation import Axis, Computation, Operand
from ..._ir.hints import ContractionHints, ScaledSum
from ..._ir.launch import Launch
from ..._ir.shared import shared_kernel
from ..._ir.sizes import at_most, hint, smaller
from ..._ir.stage import Stage
from ..._ir.views import View
from ..._plan.planner import Planner
from ..._rounding import round_up
from ..frames import groups as at
from ..frames.records import flatten
from .block_code import BlockCode
from .loops import Loop, size

TILE_ROWS = 8
_FEWEST_ROWS = 3  # for a matrix on average
_LEAST_MATRIX, _LINE = 1024, 16  # elements
_BYTES_PER_NANOSECOND, _NANOSECONDS_PER_ROW = 30, 3


def is_worth_sorting(rows: list[Loop], matrix: list[Loop], length: int) -> bool:
    return 0 < _FEWEST_ROWS * length <= hint(size(rows)) and hint(size(matrix)) >= _LEAST_MATRIX


class SortedRows:
    """`operands` number the strides of a row in the first tensor, the lookup and the second tensor."""

    def __init__(
        self,
        planner: Planner,
        computation: Computation,
        lookup: View,
        rows: list[Loop],
        operands: Sequence[int],
        length: int,
        height: int,
    ) -> None:
        count = size(rows)
        self._most, self.slots = (length - 1, count, height), count // height + smaller(count, length)
        sizes = at.SLOT * self.slots, at.PLACE * count
        self._slots, self._places = (planner.allocate((words,), "int64") for words in sizes)
        loops = [Loop(1, (0,) * len(rows[0].strides)), *rows][-2:]
        axes = (at.RowAxis(loop.extent, *(loop.strides[n] for n in operands)) for loop in loops)
        self.sort = Launch(
            shared_kernel("groups", lookup.dtype),
            flatten(at.GroupsHeader(next(axes), next(axes), length, height, self.slots)),
            (lookup,),
            (self._slots, self._places),
            1,
            hint(count) * _NANOSECONDS_PER_ROW,
            8 * (at.FAILURE_WORDS + length),
            computation.failure,
        )

    def slot(self, code: BlockCode) -> tuple[int, View, int]:
        """The block's matrix, the places of its rows, and their number. An empty slot ends the block."""
        [slot] = code.positions([self.slots])
        matrix, start, filled = (
            code.loaded(replace(self._slots, shape=(1,), offset=at.SLOT * slot + word), True, 0, most)
            for word, most in zip((at.MATRIX, at.START, at.COUNT), self._most)
        )
        code.end_if_zero(filled)
        return matrix, replace(self._places, offset=at.PLACE * start), filled


def pitch(run: Loop) -> int:
    """Of the rows of a block."""
    return round_up(at_most(run.extent), _LINE) | _LINE


@cache
def product_stage(stage: Stage, sum_type: int) -> Stage:
    hints = ContractionHints(0, 1, sum_type, ScaledSum())
    return replace(stage, schedules={"cpu": {"contraction": hints}}, scalars=(), checks=(), scatters=False)


def from_start(operand: Operand) -> View:
    assert operand.view is not None
    return replace(operand.view, offset=operand.view.offset + operand.offset)


def moved(places: View, source: View, target: View, rows: int, run: Axis, gathers: bool) -> Launch:
    block = target if gathers else source
    header = at.RowsHeader(*(each * itemsize(block.dtype) for each in (run.extent, block.strides[0])))
    nanoseconds = math.prod(map(hint, (rows, header.nbytes))) / _BYTES_PER_NANOSECOND
    return Launch(shared_kernel("rows", gathers), header, (places, source), (target,), rows, nanoseconds)
