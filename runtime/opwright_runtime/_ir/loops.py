"""Makes the launch that repeats others."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .kernel import Kernel
from .launch import Launch, Move
from .sizes import at_most, hint
from .views import Buffer, View


class LoopControl(NamedTuple):
    """Two words. The loop ends when the first is false, and puts the number of each turn in the second."""

    goes_on: View
    turn: View

    @staticmethod
    def new() -> "LoopControl":
        words = Buffer(16)
        return LoopControl(View(words, "bool", (), ()), View(words, "int64", (), (), 1))


def hoisted(launches: Sequence[Launch], changing: set[Buffer]) -> tuple[list[Launch], list[Launch]]:
    """Those that nothing changing reaches, such as the packing of weights, and the others."""
    count = 0
    while count != len(changing):  # a later launch can spoil a buffer that an earlier one began
        count = len(changing)
        for launch in launches:
            if not changing.isdisjoint(launch.buffers):
                changing.update(view.buffer for view in launch.writes)
    before = [launch for launch in launches if changing.isdisjoint(launch.buffers)]
    return before, [launch for launch in launches if not changing.isdisjoint(launch.buffers)]


def loop_of(
    name: Kernel, turns: int, body: Sequence[Launch], moves: Sequence[Move], wholes: Mapping[Buffer, View]
) -> Launch:
    """`wholes` has the tensor of which each moving buffer is a part."""
    reads, writes = (
        {(whole := wholes.get(v.buffer, v)).buffer: whole for each in body for v in getattr(each, side)}
        for side in ("reads", "writes")
    )
    used = {buffer for launch in body for buffer in launch.buffers}
    return Launch(
        name,
        (),
        tuple(view for buffer, view in reads.items() if buffer not in writes),
        tuple(writes.values()),
        turns,
        hint(turns) * sum(launch.nanoseconds for launch in body),
        max((at_most(launch.scratch) for launch in body), default=0),
        next((launch.failure for launch in body if launch.failure), None),
        body=tuple(body),
        moves=tuple(move for move in moves if move.buffer in used),
    )
