"""What a group of the benchmark is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Tensors = Mapping[str, Array]
Unit = Literal["seconds", "bytes"]


@dataclass(frozen=True)
class Peer:
    """Another library doing the same job."""

    name: str
    run: Callable[[], Any]
    composed: bool = False  # it has no such op, so this is made of several of its ops
    rival: bool = True  # False: shown, but not the bar
    comparable: Callable[[Any], Any] | None = None  # puts its result in our form, outside the timing
    optional: bool = False  # it is not the reference, so the case goes on if it fails or differs


@dataclass(frozen=True)
class Contest:
    """Our call and the peers'. Results agree within `absolute + relative * abs(theirs)`."""

    ours: Callable[[], Any]
    peers: Sequence[Peer]
    moved: int = 0  # bytes read plus bytes written, where memory is the limit
    relative: float = 1e-4
    absolute: float = 1e-5
    check: Callable[[Any, Any], None] | None = None  # replaces the comparison; raises AssertionError
    synchronize: Callable[[], None] | None = None  # waits for calls that return before they finish
    copy: Callable[[], Any] | None = None  # the plain copy to show, where `moved` cannot describe it


class Fault(NamedTuple):
    """Why an optional peer is not the bar."""

    message: str
    ran: bool  # its result differs, but it can be timed


@dataclass(frozen=True)
class Measured:
    """The costs of a case that does its own checking and measuring."""

    ours: float
    peers: Mapping[str, float]
    faults: Mapping[str, Fault] = field(default_factory=dict)
    rivals: bool = True  # False: the peers are shown, but there is no ratio


class Case(NamedTuple):
    """`build(threads)` runs only if the case is chosen. It gives a contest, or what it measured:
    every side's cost, ours alone, or another figure in words.
    """

    name: str
    build: Callable[[int], Contest | Measured | float | str]
    unit: Unit = "seconds"


def normal(*shape: int, dtype: str = "float32", seed: int = 0, deviation: float = 1.0) -> Array:
    """Seeded normal values."""
    values = np.random.default_rng(seed).standard_normal(shape, np.float32)
    return (values * np.float32(deviation)).astype(dtype)


def int8s(*shape: int, seed: int = 0) -> Array:
    """Seeded bytes from -127 to 127."""
    return np.random.default_rng(seed).integers(-127, 128, shape, np.int8)


def sizes(shape: Sequence[int]) -> str:
    return "x".join(map(str, shape))
