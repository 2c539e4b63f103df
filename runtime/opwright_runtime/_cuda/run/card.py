"""What runs launches: a GPU, or the simulator."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from ..._dtypes import Array
from ..frames.launch import GridLaunch, Target

# Takes the first byte of each of a program's buffers, and a stream.
Runner = Callable[[Sequence[int], int], None]


class Card(Protocol):
    target: Target

    def enter(self) -> bool:
        """Make this the calling thread's card. If that changed anything, `leave` undoes it."""

    def leave(self) -> None: ...

    def runner(self, launch: GridLaunch, numbers: Sequence[int]) -> Runner:
        """`numbers` gives the buffer of each of the launch's addresses."""

    def upload(self, array: Array, owner: Any) -> int:
        """The address of a copy that lasts as long as the owner."""

    def is_capturing(self, stream: int) -> bool:
        """Whether launches on the stream go into a CUDA graph."""

    def clear(self, address: int, nbytes: int, stream: int) -> None: ...

    def download(self, address: int, nbytes: int, stream: int) -> bytes:
        """Waits for the stream."""
