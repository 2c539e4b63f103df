"""Helpers for pools."""

from collections.abc import Sequence

from ..._errors import ArgumentError, ArgumentTypeError

__all__ = ["pool_size"]


def pool_size(sizes: Sequence[int], ksize: Sequence[int] | None, global_pooling: bool) -> Sequence[int]:
    """The size of a pool's window over spatial axes of these sizes: all of them, or else `ksize`."""
    if global_pooling and 0 in sizes:
        raise ArgumentError(
            f"the spatial axes are {tuple(sizes)}, but global_pooling needs at least one cell"
        )
    if global_pooling:
        return sizes
    if ksize is None:
        raise ArgumentTypeError("the call needs ksize=, or global_pooling=True")
    return ksize
