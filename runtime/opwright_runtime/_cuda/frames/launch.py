"""The result of planning for a GPU: kernel launches."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ..._errors import Error
from ..._ir.kernel import Kernel
from ..._ir.sizes import Size
from ..._ir.views import Buffer, View

ALIGNMENT = 16  # of every buffer; a view's offset says how far its first element is from that

# exact: every step is rounded as written. half: all results have 16 bits, so functions may lose a few bits.
Precision = Literal["exact", "usual", "half"]


class Target(NamedTuple):
    """What a plan knows of the card."""

    capability: tuple[int, int]
    processors: int
    shared_bytes: int  # the most that one block may have


A100 = Target((8, 0), 108, 163 * 1024)

target: ContextVar[Target] = ContextVar("target", default=A100)


Sizes = Mapping[str, int]  # the value of each open size, by its source


def known(number: Any, sizes: Sizes) -> Any:
    return sizes[number.text] if type(number) is Size else number


@dataclass(frozen=True, slots=True)
class NumberParam:
    """A number that the kernel gets at run time. A bare Python value is compiled in."""

    dtype: str
    value: int | float
    then: Callable[[int], int] | None = None  # what the kernel gets of an open size, once that is known

    def at(self, sizes: Sizes) -> int | float:
        value = known(self.value, sizes)
        return self.then(value) if self.then else value


@dataclass(frozen=True, slots=True)
class AddressParam:
    buffer: Buffer
    offset: int = 0  # in bytes
    dtype = "int64"


class GridVariant(NamedTuple):
    """What a stage's kernel factory gets. The rest of a kernel's form comes with its arguments."""

    types: tuple[str, ...]
    flags: tuple[bool, ...]
    lags: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class GridLaunch:
    """Each argument is a tree of tuples. Its parameters are passed; the rest is compiled in."""

    kernel: Kernel
    arguments: tuple[Any, ...]
    reads: tuple[View, ...]
    writes: tuple[View, ...]
    blocks: int
    threads: int
    shared_bytes: int = 0
    precision: Precision = "usual"
    failure: Callable[[int, int, int], Error] | None = None  # takes a check's number, index and extent
    report: Buffer | None = None  # two int64 words, zero before the launch, in which a failed check is left
    blocks_per_processor: int = 1  # blocks that must fit on one processor together, which limits registers
