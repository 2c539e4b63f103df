"""One launch of a nest kernel, and the row that describes it."""

from dataclasses import dataclass
from typing import NamedTuple

from .._plan.computation import Computation, Operand
from .._plan.rows import Kernel, Row
from .frames import float_bits, scalar_words
from .loops import Loop, ceil_div, item_bytes, size
from .nest_blocks import Box
from .nest_layout import FAILURE_BYTES, Cursor, Header, Variant


class Hints(NamedTuple):
    """What the generator says of a stage. A type is a position among the stage's types, with int64 last."""

    passes: int = 0  # over the inner axes
    reductions: tuple[tuple[str, int], ...] = ()  # kind and type
    real_scalars: tuple[bool, ...] = ()
    kept: int = 0
    splits: bool = False  # one pass that only reduces, so it can be done in parts
    winners: tuple[int, ...] = ()  # each reduction's index operand or -1, if every argmax has a plain one


@dataclass(frozen=True)
class Launch:
    """The box has an operand for each of the variant's ports. For the last four fields, see `Header`."""

    computation: Computation
    hints: Hints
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

    def row(self) -> Row:
        computation, stage, variant, box = self.computation, self.computation.stage, self.variant, self.box
        body = [word for operand in box.operands for word in _cursor(operand)]
        body += scalar_words(computation.scalars, self.hints.real_scalars)
        outer, start = _table(box.outer), len(Header._fields) + len(body)
        kept_start = 64 * ceil_div(FAILURE_BYTES + len(self.hints.reductions) * 8 * variant.lanes, 64)
        parting = self.grain, self.block, self.parts, self.part_bytes
        header = Header(start, start + len(outer), size(box.inner), kept_start, self.kept_bytes, *parting)
        # The saved state follows the loads: one launch writes it, and the merging one reads it.
        first_written = len(variant.loads) + (self.parts > 0)
        reads, writes = (
            tuple(operand.view for operand in operands if operand.view is not None)
            for operands in (box.operands[:first_written], box.operands[first_written:])
        )
        return Row(
            Kernel(f"{stage.package}._cpu.{stage.module}", f"{stage.name}_nest", variant),
            (*header, *body, *outer, *_table(box.inner)),
            reads,
            writes,
            self.steps(box.outer) // self.grain,
            self.nanoseconds,
            kept_start + (self.hints.kept * self.kept_bytes if variant.keeps else 0),
            computation.failure,
        )


def _cursor(operand: Operand) -> Cursor:
    offset, quant = operand.offset * item_bytes(operand), operand.view and operand.view.quant
    return Cursor(offset, float_bits(quant.scale), quant.zero_point) if quant else Cursor(offset, 0, 0)


def _table(loops: list[Loop]) -> list[int]:
    still = [Loop(1, (0,) * len(loops[0].strides))] * (2 - len(loops))
    axes = [word for loop in reversed(still + loops) for word in (loop.extent, *loop.strides)]
    return [max(len(loops), 2), size(loops[:-1]), *axes]
