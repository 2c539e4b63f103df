"""Neighbouring tasks that feed each other line by line."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...._ir.placement import Misfit
from ...._ir.views import Buffer
from .lines import Lined


class Strip(NamedTuple):
    """The lines that each step computes, and those of each passed buffer that the steps read."""

    lines: list[range]
    needed: dict[Buffer, range]


@dataclass(frozen=True)
class Chain:
    """With `samples`, the steps are the first line of those, and the others repeat it at other addresses."""

    numbers: Sequence[int]
    steps: Sequence[Lined]
    private: frozenset[Buffer]  # nothing else uses them, so a strip of each is all that ever exists
    samples: Sequence[Lined] = ()
    height: int = 1  # of a strip of the last step

    @property
    def repeats(self) -> int:
        return self.samples[0].extent if self.samples else 1

    @property
    def starts(self) -> range:
        return range(0, self.steps[-1].extent, self.height)

    @cached_property
    def pitches(self) -> dict[Buffer, int]:
        return {step.target: step.written.pitch for step in self.steps}

    def strip(self, start: int) -> Strip:
        """Where windows overlap, the steps before them compute the shared lines again. Raises Misfit."""
        last = self.steps[-1]
        strip = Strip([], {})
        for step in reversed(self.steps):
            own = range(start, min(start + self.height, last.extent))
            lines = own if step is last else strip.needed.get(step.target)
            if not lines or lines.stop > step.extent:
                raise Misfit
            strip.lines.insert(0, lines)
            for buffer, use in step.reads.items():
                if buffer in self.pitches:
                    new = step.reach(use, lines)
                    old = strip.needed.get(buffer, new)
                    strip.needed[buffer] = range(min(old.start, new.start), max(old.stop, new.stop))
        return strip

    def check_shared(self, strips: Sequence[Strip], is_all: bool) -> None:
        """Each line of a tensor that is used elsewhere must be written once. Raises Misfit."""
        for number, step in enumerate(self.steps):
            if step.target not in self.private:
                starts, stops = zip(*((s.lines[number].start, s.lines[number].stop) for s in strips))
                if starts[1:] != stops[:-1] or (is_all and (starts[0], stops[-1]) != (0, step.extent)):
                    raise Misfit


def lines_agree(steps: Sequence[Lined]) -> bool:
    """Whether the steps mean the same by a line of each buffer that one of them writes."""
    written = {step.target: step.written.pitch for step in steps}
    uses = (pair for step in steps for pair in (*step.reads.items(), (step.target, step.written)))
    return all(use.is_tidy and use.pitch == written[buffer] for buffer, use in uses if buffer in written)
