"""What a group of the benchmark is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


@dataclass(frozen=True)
class Peer:
    """Another library doing the same job."""

    name: str
    run: Callable[[], Any]
    composed: bool = False  # it has no such op, so this is made of several of its ops
    rival: bool = True  # False: shown, but not the bar
    comparable: Callable[[Any], Any] | None = None  # puts its result in our form, outside the timing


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


class Case(NamedTuple):
    """`build(threads)` runs only if the case is chosen. It gives a contest, or what it measured:
    seconds, or another figure in words.
    """

    name: str
    build: Callable[[int], Contest | float | str]


def normal(*shape: int, dtype: str = "float32", seed: int = 0, deviation: float = 1.0) -> Array:
    """Seeded normal values."""
    values = np.random.default_rng(seed).standard_normal(shape, np.float32)
    return (values * np.float32(deviation)).astype(dtype)


def int8s(*shape: int, seed: int = 0) -> Array:
    """Seeded bytes from -127 to 127."""
    return np.random.default_rng(seed).integers(-127, 128, shape, np.int8)


def sizes(shape: Sequence[int]) -> str:
    return "x".join(map(str, shape))
