"""One launch of a nest kernel."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...._ir.computation import Computation, Operand
from ...._ir.hints import NestHints
from ...._ir.launch import Launch, Origin
from ...._ir.sizes import hint
from ...._rounding import ceil_div, round_up
from ...frames.nest import FAILURE_BYTES, STRIDED, NestCursor, NestHeader, Variant
from ..loops import Loop, item_bytes, size
from ..words import float_bits, scalar_words
from .blocks import Box


@dataclass(frozen=True)
class NestLaunch:
    """The box has an operand for each of the variant's ports. For the last four fields, see `NestHeader`."""

    computation: Computation
    hints: NestHints
    variant: Variant
    box: Box
    nanoseconds: float
    kept_bytes: int
    grain: int = 1
    block: int = 0
    parts: int = 0
    part_bytes: int = 0

    def steps(self, outer: list[Loop]) -> int:
        """How many steps the walk over these outer axes takes."""
        return size(outer[:-1]) * ceil_div(outer[-1].extent, 1 if self.variant.rows else self.variant.lanes)

    def launch(self) -> Launch:
        computation, stage, variant, box = self.computation, self.computation.stage, self.variant, self.box
        body = [word for operand in box.operands for word in _cursor(operand)]
        body += scalar_words(computation)
        outer, start = _table(box.outer), len(NestHeader._fields) + len(body)
        kept_start = round_up(FAILURE_BYTES + len(self.hints.reductions) * 8 * variant.lanes, 64)
        parting = self.grain, self.block, self.parts, self.part_bytes
        fast, slow, *_ = *(axis.start for axis in computation.inner[::-1][: variant.spans]), 0, 0
        sizes = size(box.inner), kept_start, self.kept_bytes
        header = NestHeader(start, start + len(outer), *sizes, fast, slow, *parting)
        # The saved state follows the loads: one launch writes it, and the merging one reads it.
        first_written = len(variant.loads) + (1 if self.parts else 0)
        reads, writes = (
            tuple(operand.view for operand in operands if operand.view is not None)
            for operands in (box.operands[:first_written], box.operands[first_written:])
        )
        states = self.hints.states * variant.ring * self.kept_bytes
        return Launch(
            stage.kernel("cpu", "nest", variant),
            (*header, *body, *outer, *_table(box.inner)),
            reads,
            writes,
            self.steps(box.outer) // self.grain,
            self.nanoseconds,
            kept_start + (self.hints.kept * self.kept_bytes if variant.keeps else 0) + states,
            computation.failure,
            origin=Origin(remarks=tuple(dict.fromkeys(self._remarks()))),
        )

    def _remarks(self) -> Iterator[str]:
        box, variant = self.box, self.variant
        strides = (box.inner if variant.rows else box.outer)[-1].strides
        is_busy = [
            hint(size(box.inner)) == 1 or any(hint(loop.strides[n]) for loop in box.inner)
            for n in range(len(strides))
        ]
        for operand, port, counts in zip(box.operands, variant.ports, is_busy):
            if any(hint(strides[source]) for source in operand.depends or ()):
                yield "elements are looked up one by one, since the subscript changes along the vector's axis"
            elif counts and port.mode == STRIDED and operand.view is not None and not variant.split:
                yield "a tensor is moved one element at a time, since no axis is contiguous in all of them"


def _cursor(operand: Operand) -> NestCursor:
    offset, quant = operand.offset * item_bytes(operand), operand.view and operand.view.quant
    return (
        NestCursor(offset, float_bits(quant.scale), quant.zero_point) if quant else NestCursor(offset, 0, 0)
    )


def _table(loops: list[Loop]) -> list[int]:
    still = [Loop(1, (0,) * len(loops[0].strides))] * (2 - len(loops))
    axes = [word for loop in reversed(still + loops) for word in (loop.extent, *loop.strides)]
    return [max(len(loops), 2), size(loops[:-1]), *axes]
