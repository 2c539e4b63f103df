"""Places a program's temporaries in one block, so that those never alive together share memory."""

from collections.abc import Collection, Sequence

from .._plan.rows import Row
from .._plan.views import Buffer
from .memory import rounded


def place(rows: Sequence[Row], outside: Collection[Buffer]) -> tuple[dict[Buffer, int], int]:
    """Each temporary's offset, and the size of the whole. `outside` holds the arguments."""
    lives: dict[Buffer, list[int]] = {}
    for number, row in enumerate(rows):
        for view in row.reads + row.writes:
            if view.buffer.constant is None and view.buffer not in outside:
                lives.setdefault(view.buffer, [number, number])[1] = number

    # The largest go first, each as low as it fits: a small arena is one that stays in the caches.
    offsets: dict[Buffer, int] = {}
    taken: list[list[tuple[int, int]]] = [[] for _ in rows]
    total = 0
    for buffer in sorted(lives, key=lambda buffer: -buffer.nbytes):
        first, last = lives[buffer]
        size, offset = rounded(buffer.nbytes), 0
        for start, end in sorted(set().union(*taken[first : last + 1])):
            if offset + size <= start:
                break
            offset = max(offset, end)
        for spans in taken[first : last + 1]:
            spans.append((offset, offset + size))
        offsets[buffer] = offset
        total = max(total, offset + size)
    return offsets, total
