"""The name of a kernel. Every kernel's cache key covers this file, so it holds nothing else."""

from collections.abc import Hashable
from typing import NamedTuple


class Kernel(NamedTuple):
    """`module.factory(variant)` returns the function to compile.

    The variant is all that is fixed at compile time. Its repr is part of the cache key, so it holds only
    numbers, strings and (named) tuples of them.
    """

    module: str
    factory: str
    variant: Hashable
