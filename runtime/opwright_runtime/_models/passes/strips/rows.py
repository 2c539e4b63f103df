"""The row of a chain. Its units are strips, and its frame lists the calls that each strip makes."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import numpy as np

from ...._dtypes import itemsize
from ...._native import arena
from ...._native.checked import LEAST_SCRATCH, frame_words
from ...._native.folding import fold
from ...._native.memory import rounded
from ...._plan.planner import Planner
from ...._plan.rows import Kernel, Row
from ...._plan.views import Buffer, View
from ...scheduling import schedule
from ..placement import Misfit, Placement
from ..relocation import relocated
from .chain import Chain, Strip

_KERNEL = Kernel(f"{__package__}.kernel", "strips", None)
_SCRATCH = -1  # in place of an operand's number


class _Pattern(NamedTuple):
    """The rows of one strip, step by step. Strips of the same form differ from it only in addresses."""

    strip: Strip
    rows: list[list[Row]]
    places: dict[Buffer, int]  # of the temporaries
    nbytes: int


def chain_row(chain: Chain, planner: Callable[[], Planner]) -> Row:
    """Raises Misfit."""
    strips = [chain.strip(start) for start in chain.starts]
    chain.check_shared(strips, is_all=True)
    forms = [_form(chain, strip) for strip in strips]
    patterns = {form: _pattern(chain, strip, planner) for form, strip in dict(zip(forms, strips)).items()}
    frame = _Frame(chain, list(patterns.values()), len(strips) * chain.repeats)
    for sample in range(chain.repeats):
        for form, strip in zip(forms, strips):
            frame.add(patterns[form], strip, sample)
    return frame.row()


def _form(chain: Chain, strip: Strip) -> Hashable:
    form: list[Hashable] = []
    for step, lines in zip(chain.steps, strip.lines):
        reached, pad = step.window(lines)
        uses = (*step.reads.items(), (step.target, step.written))
        starts = (
            step.reach(use, lines).start - strip.needed[b].start for b, use in uses if b in chain.private
        )
        form.append((len(lines), len(reached), pad, *starts))
    return tuple(form)


def _pattern(chain: Chain, strip: Strip, new_planner: Callable[[], Planner]) -> _Pattern:
    tasks = [step.narrowed(lines) for step, lines in zip(chain.steps, strip.lines)]
    shared = {view.buffer for task in tasks for view in task.reads + task.writes} - chain.private
    for buffer in chain.private:
        lines, pitch = strip.needed[buffer], chain.pitches[buffer]
        dtype = next(view.dtype for task in tasks for view in task.writes if view.buffer is buffer)
        part = View(Buffer(len(lines) * pitch), dtype, (), ())
        placement = Placement((), part, -lines.start * pitch // itemsize(dtype))
        tasks = [relocated(task, buffer, placement) for task in tasks]
    rows = []
    for task in tasks:
        schedule([task], planner := new_planner())
        rows.append(
            [row for row in fold(planner.rows, [view.buffer for view in task.writes]) if row.units > 0]
        )
    in_order = [row for some in rows for row in some]
    if any(row.failure is not None for row in in_order):
        raise Misfit
    return _Pattern(strip, rows, *arena.place(in_order, shared))


class _Frame:
    """The layout is that which kernel.py reads."""

    def __init__(self, chain: Chain, patterns: list[_Pattern], units: int) -> None:
        self._chain, self._units = chain, units
        rows = [row for pattern in patterns for some in pattern.rows for row in some]
        temporaries = {buffer for pattern in patterns for buffer in pattern.places}
        self._reads, self._writes = (
            {
                view.buffer: None
                for row in rows
                for view in getattr(row, side)
                if view.buffer not in temporaries
            }
            for side in ("reads", "writes")
        )
        self._calls = {kernel: None for row in rows for kernel in (row.kernel, *row.calls)}
        self._slots = {each: slot for slot, each in enumerate([*self._reads, *self._writes, *self._calls])}
        own_scratch = rounded(8 * max(len(row.reads + row.writes + row.calls) for row in rows))
        self._arena = own_scratch + rounded(max(LEAST_SCRATCH, *(row.scratch for row in rows)))
        self._scratch = self._arena + max(pattern.nbytes for pattern in patterns)
        self._words, self._frames = [own_scratch, *[0] * units], {}
        for row in rows:
            self._frames[id(row)] = len(self._words)
            self._words += frame_words(row)
        self._added, self._nanoseconds = 0, 0.0

    def add(self, pattern: _Pattern, strip: Strip, sample: int) -> None:
        self._added += 1
        self._words[self._added] = len(self._words)
        self._words.append(sum(map(len, pattern.rows)))
        for number, rows in enumerate(pattern.rows):
            moves = self._moves(number, pattern.strip, strip, sample)
            for row in rows:
                views = row.reads + row.writes
                self._words += [
                    self._slots[row.kernel],
                    row.units,
                    self._frames[id(row)],
                    len(views + row.calls),
                ]
                for view in views:
                    buffer, offset = view.buffer, view.offset * itemsize(view.dtype)
                    if buffer in pattern.places:
                        self._words += [_SCRATCH, self._arena + pattern.places[buffer] + offset]
                    else:
                        self._words += [self._slots[buffer], offset + moves.get(buffer, 0)]
                self._words += [word for callee in row.calls for word in (self._slots[callee], 0)]
                self._nanoseconds += row.nanoseconds

    def row(self) -> Row:
        reads, writes = (
            tuple(View(buffer, "uint8", (buffer.nbytes,), (1,)) for buffer in side)
            for side in (self._reads, self._writes)
        )
        frame = np.array(self._words, np.int64)
        return Row(
            _KERNEL,
            frame,
            reads,
            writes,
            self._units,
            self._nanoseconds,
            self._scratch,
            calls=tuple(self._calls),
        )

    def _moves(self, number: int, origin: Strip, strip: Strip, sample: int) -> dict[Buffer, int]:
        """The bytes by which a step's operands lie further on in one strip than in another."""
        step, moves = self._chain.steps[number], {}
        for buffer, use in (*step.reads.items(), (step.target, step.written)):
            lines, first = (step.reach(use, each.lines[number]) for each in (strip, origin))
            moves[buffer] = (lines.start - first.start) * use.pitch
        if sample:
            whole = self._chain.samples[number]
            for buffer, use in (whole.reads | {whole.target: whole.written}).items():
                moves[buffer] += sample * use.pitch
        return moves
