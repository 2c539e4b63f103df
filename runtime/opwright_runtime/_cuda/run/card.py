"""What runs launches: a GPU, or the simulator."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

from ..._dtypes import Array
from ..frames.launch import GridLaunch, Sizes, Target

# Takes the first byte of each of a program's buffers, and a stream.
Runner = Callable[[Sequence[int], int], None]


class Memory(Protocol):
    """A block on the card. It is freed when it is dropped, and nothing waits for that."""

    address: int


class Uses(Protocol):
    """Keeps things until it is dropped and the streams have done the work that was marked."""

    def keep(self, thing: Any) -> None: ...

    def mark(self, stream: int) -> None: ...

    def precede(self, stream: int) -> None:
        """Later work on this stream waits for all that was marked."""


class Card(Hashable, Protocol):
    target: Target
    stream: int  # its own, for work on the host's arrays

    def enter(self) -> bool:
        """Make this the calling thread's card. If that changed anything, `leave` undoes it."""

    def leave(self) -> None: ...

    def loaded(self, launch: GridLaunch, numbers: Sequence[int]) -> Callable[[Sizes], Runner]:
        """`numbers` gives the buffer of each of the launch's addresses."""

    def allocate(self, nbytes: int) -> Memory: ...

    def mapped_words(self, count: int) -> Array:
        """int64 words of the host that kernels may write."""

    def uses(self) -> Uses: ...

    def upload(self, target: int, array: Array, stream: int) -> None:
        """The array is dense, and may change once this returns."""

    def download(self, array: Array, source: int, stream: int) -> None:
        """Waits for the stream."""

    def copy(self, target: int, source: int, nbytes: int, stream: int) -> None: ...

    def wait(self, stream: int) -> None: ...

    def order(self, first: int, second: int) -> None:
        """Later work on the second stream waits for the work so far on the first. The host does not."""

    def is_capturing(self, stream: int) -> bool:
        """Whether launches on the stream go into a CUDA graph."""

    def graph(self, enqueue: Callable[[int], None]) -> Callable[[int], None]:
        """What does the same to a stream, as one launch."""

    def timed(self, steps: Sequence[Callable[[int], None]], stream: int) -> list[int]:
        """Runs them, and gives the nanoseconds of each."""


@contextmanager
def entered(card: Card) -> Iterator[None]:
    has_changed = card.enter()
    try:
        yield
    finally:
        if has_changed:
            card.leave()
