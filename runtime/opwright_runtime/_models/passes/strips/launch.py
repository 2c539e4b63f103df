"""The launch of a chain. Its units are strips, and its frame lists the calls that each strip makes."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import numpy as np

from ...._cpu.frames.moves import IN_SCRATCH, StripCall, StripOperand
from ...._cpu.run.checked import LEAST_SCRATCH, frame_words
from ...._cpu.run.folding import fold
from ...._dtypes import itemsize
from ...._host.memory import ALIGNMENT
from ...._ir import arena
from ...._ir.launch import Launch
from ...._ir.placement import Misfit, Placement
from ...._ir.shared import shared_kernel
from ...._ir.views import Buffer, View
from ...._plan.planner import Planner
from ...._rounding import round_up
from ...scheduling import schedule
from ..relocation import relocated
from .chain import Chain, Strip


class _Pattern(NamedTuple):
    """The launches of one strip, step by step. Strips of the same form differ from it only in addresses."""

    strip: Strip
    launches: list[list[Launch]]
    places: dict[Buffer, int]  # of the temporaries
    nbytes: int


def chain_launch(chain: Chain, planner: Callable[[], Planner]) -> Launch:
    """Raises Misfit."""
    strips = [chain.strip(start) for start in chain.starts]
    chain.check_shared(strips, is_all=True)
    forms = [_form(chain, strip) for strip in strips]
    patterns = {form: _pattern(chain, strip, planner) for form, strip in dict(zip(forms, strips)).items()}
    frame = _StripsWriter(chain, list(patterns.values()), len(strips) * chain.repeats)
    for sample in range(chain.repeats):
        for form, strip in zip(forms, strips):
            frame.add(patterns[form], strip, sample)
    return frame.launch()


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
    launches = []
    for task in tasks:
        schedule([task], planner := new_planner())
        launches.append(
            [
                launch
                for launch in fold(planner.launches, [view.buffer for view in task.writes])
                if launch.units > 0
            ]
        )
    in_order = [launch for some in launches for launch in some]
    if any(launch.failure is not None for launch in in_order):
        raise Misfit
    return _Pattern(strip, launches, *arena.place([launch.buffers for launch in in_order], shared, ALIGNMENT))


class _StripsWriter:
    """The layout is that which templates/cpu/shared/strips.py.j2 reads."""

    def __init__(self, chain: Chain, patterns: list[_Pattern], units: int) -> None:
        self._chain, self._units = chain, units
        launches = [launch for pattern in patterns for some in pattern.launches for launch in some]
        temporaries = {buffer for pattern in patterns for buffer in pattern.places}
        self._reads, self._writes = (
            {
                view.buffer: None
                for launch in launches
                for view in getattr(launch, side)
                if view.buffer not in temporaries
            }
            for side in ("reads", "writes")
        )
        self._calls = {kernel: None for launch in launches for kernel in (launch.kernel, *launch.calls)}
        self._slots = {each: slot for slot, each in enumerate([*self._reads, *self._writes, *self._calls])}
        own_scratch = round_up(
            8 * max(len(launch.reads + launch.writes + launch.calls) for launch in launches), ALIGNMENT
        )
        self._arena = own_scratch + round_up(
            max(LEAST_SCRATCH, *(launch.scratch for launch in launches)), ALIGNMENT
        )
        self._scratch = self._arena + max(pattern.nbytes for pattern in patterns)
        self._words, self._frames = [own_scratch, *[0] * units], {}
        for launch in launches:
            self._frames[id(launch)] = len(self._words)
            self._words += frame_words(launch)
        self._added, self._nanoseconds = 0, 0.0

    def add(self, pattern: _Pattern, strip: Strip, sample: int) -> None:
        self._added += 1
        self._words[self._added] = len(self._words)
        self._words.append(sum(map(len, pattern.launches)))
        for number, launches in enumerate(pattern.launches):
            moves = self._moves(number, pattern.strip, strip, sample)
            for launch in launches:
                views = launch.reads + launch.writes
                self._words += StripCall(
                    kernel_slot=self._slots[launch.kernel],
                    units=launch.units,
                    frame=self._frames[id(launch)],
                    operands=len(views + launch.calls),
                )
                for view in views:
                    buffer, offset = view.buffer, view.offset * itemsize(view.dtype)
                    if buffer in pattern.places:
                        self._words += StripOperand(IN_SCRATCH, self._arena + pattern.places[buffer] + offset)
                    else:
                        self._words += StripOperand(self._slots[buffer], offset + moves.get(buffer, 0))
                for callee in launch.calls:
                    self._words += StripOperand(self._slots[callee], 0)
                self._nanoseconds += launch.nanoseconds

    def launch(self) -> Launch:
        reads, writes = (
            tuple(View(buffer, "uint8", (buffer.nbytes,), (1,)) for buffer in side)
            for side in (self._reads, self._writes)
        )
        frame = np.array(self._words, np.int64)
        return Launch(
            shared_kernel("strips"),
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
