"""Places temporaries in one block, so that those never alive together share memory."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence

from .._rounding import round_up
from .sizes import at_most
from .views import Buffer


def place(
    uses: Sequence[Collection[Buffer]], outside: Collection[Buffer], alignment: int
) -> tuple[dict[Buffer, int], int]:
    """Each temporary's offset, and the size of the whole. `outside` holds the arguments."""
    lives: dict[Buffer, list[int]] = {}
    for moment, buffers in enumerate(uses):
        for buffer in buffers:
            if buffer.constant is None and buffer not in outside:
                lives.setdefault(buffer, [moment, moment])[1] = moment

    # The largest go first, each as low as it fits: a small arena is one that stays in the caches.
    offsets: dict[Buffer, int] = {}
    taken, total = _Taken(len(uses)), 0
    for buffer in sorted(lives, key=lambda buffer: -at_most(buffer.nbytes)):
        first, last = lives[buffer]
        size = round_up(at_most(buffer.nbytes), alignment)
        offsets[buffer] = offset = taken.lowest_gap(first, last, size)
        if size:
            taken.add(first, last, offset, offset + size)
        total = max(total, offset + size)
    return offsets, total


class _Taken:
    """The bytes that are in use at each moment, as a segment tree over the moments.

    A set of bytes is a sorted list of edges: where a taken stretch starts, where it ends, and so on.
    """

    def __init__(self, moments: int) -> None:
        self._leaves = 1 << moments.bit_length()
        self._throughout: list[list[int]] = [[] for _ in range(2 * self._leaves)]  # a node's moments
        self._at_times: list[list[int]] = [[] for _ in range(2 * self._leaves)]

    def lowest_gap(self, first: int, last: int, size: int) -> int:
        within, above = self._nodes(first, last)
        sets = [self._at_times[node] for node in within] + [self._throughout[node] for node in above]
        offset, is_free = 0, False
        while not is_free:
            is_free = True
            for edges in sets:
                at = bisect_right(edges, offset)
                if at % 2 or (at < len(edges) and edges[at] < offset + size):
                    offset, is_free = edges[at | 1], False
        return offset

    def add(self, first: int, last: int, start: int, end: int) -> None:
        within, above = self._nodes(first, last)
        for edges in [self._throughout[node] for node in within] + [
            self._at_times[node] for node in within | above
        ]:
            low, high = bisect_left(edges, start), bisect_right(edges, end)
            edges[low:high] = [edge for edge, at in ((start, low), (end, high)) if at % 2 == 0]

    def _nodes(self, first: int, last: int) -> tuple[set[int], set[int]]:
        """The fewest nodes that make up these moments, and all the nodes above them."""
        within, low, high = set(), first + self._leaves, last + 1 + self._leaves
        while low < high:
            if low % 2:
                within.add(low)
            if high % 2:
                within.add(high - 1)
            low, high = (low + 1) // 2, high // 2
        return within, {node >> level for node in within for level in range(1, node.bit_length())}
