"""The instructions that kernels are built from. The compiler emits them and the simulator runs them."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Any, Literal, Protocol, TypeVar

from ..._dtypes import Array
from ..frames.launch import Precision

Function = TypeVar("Function", bound=Callable[..., Any])

# input: global memory that the kernel never writes, so equal loads may be merged.
Memory = Literal["input", "global", "shared"]


class Machine(Protocol):
    """Values are arrays of (rows, lanes, threads) that broadcast. A mask of None is true everywhere."""

    precision: Precision

    def constant(self, numbers: Array, dtype: str) -> Array: ...

    def special(self, name: Literal["thread", "block", "shared"]) -> Array:
        """An int32: the thread's number, the block's, or the address of shared memory."""

    def apply(self, name: str, dtype: str, *operands: Array) -> Array: ...

    def cast(self, values: Array, source: str, target: str) -> Array:
        """A float must fit the integer that it becomes."""

    def bitcast(self, values: Array, source: str, target: str) -> Array: ...

    def uniform(self, values: Array) -> Any:
        """An int32 in the form that `range` takes. If threads differ, each may run as long as any."""

    def fork(
        self, condition: Array, then: Callable[[], Array | None], otherwise: Callable[[], Array | None]
    ) -> Array | None:
        """A branch that each thread takes by itself. Both sides give one shape, and neither has a barrier."""

    def load(self, memory: Memory, addresses: Array, dtype: str, width: int, mask: Array | None) -> Array:
        """`width` aligned lanes from each address; zeros where the mask is false."""

    def store(self, memory: Memory, addresses: Array, values: Array, dtype: str, mask: Array | None) -> None:
        """The addresses divide the lanes equally."""

    def add_atomically(self, addresses: Array, values: Array, dtype: str, mask: Array | None) -> None: ...

    def barrier(self) -> None: ...

    def shuffle(self, values: Array, distance: int) -> Array:
        """The int32 of the thread whose number differs in this bit, within a warp."""

    def first_in_warp(self, values: Array) -> Array:
        """The int32 of each warp's first thread. The assembler then keeps it once for the warp."""

    def start_copy(self, shared: Array, addresses: Array, sizes: Array, cached: bool) -> None:
        """Fill 16 bytes of shared memory with `sizes` bytes from global memory, and then zeros."""

    def commit_copies(self) -> None: ...

    def await_copies(self, pending: int, for_warpgroups: bool) -> None:
        """Wait until only the latest `pending` commits are unfinished."""

    def load_matrices(self, addresses: Array, transposed: bool) -> Array:
        """PTX's ldmatrix: each address gives four int32 lanes."""

    def pack(self, low: Array, high: Array, dtype: str) -> Array:
        """Two float32 values, rounded to a 16-bit float each, as one int32."""

    def multiply_warp(self, dtype: str, total: Array, left: Array, right: Array) -> Array:
        """PTX's mma.m16n8k16 on fragments of (2, 2), (1, 4) and (1, 2)."""

    def multiply_warpgroup(
        self, dtype: str, total: Array, left: Array, right: Array, transposed: Sequence[bool], adds: bool
    ) -> Array:
        """Starts PTX's wgmma.m64nNk16 for each row, as one commit. Unless it `adds`, `total` is only a shape.

        A row of `right` is a descriptor. One of `left` is that too, or the four words of a fragment.
        """

    def await_warpgroup(self, total: Array, pending: int) -> Array:
        """Wait until only the latest `pending` commits are unfinished."""


current: ContextVar[Machine] = ContextVar("machine")
EMITTED: list[Callable[..., Any]] = []


def emitted(function: Function) -> Function:
    """Let kernels call a function over tiles, with positional arguments. Its code is emitted in place."""
    EMITTED.append(function)
    return function
