"""A result is compared with each peer's before anything is timed."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from .case import Array, Contest


def check(contest: Contest) -> None:
    """Raise AssertionError, naming the peer, if one disagrees with us."""
    ours = contest.ours()
    for peer in contest.peers:
        theirs = peer.run() if peer.comparable is None else peer.comparable(peer.run())
        try:
            if contest.check is None:
                _compare(_arrays(ours), _arrays(theirs), contest)
            else:
                contest.check(ours, theirs)
        except AssertionError as error:
            raise AssertionError(f"differs from {peer.name}: {error}") from None


def _compare(ours: list[Array], theirs: list[Array], contest: Contest) -> None:
    if [array.shape for array in ours] != [array.shape for array in theirs]:
        raise AssertionError(f"shapes {[a.shape for a in ours]} against {[a.shape for a in theirs]}")
    for mine, other in zip(ours, theirs):
        # Wide enough for every index, and it keeps differences of bytes and of float16 exact.
        kind = np.float64 if mine.itemsize == 8 or mine.dtype == np.int32 else np.float32
        relative = contest.relative if mine.dtype.kind == "f" else 0
        close = np.isclose(mine.astype(kind), other.astype(kind), relative, contest.absolute)
        if not close.all():
            first = np.unravel_index(np.argmin(close), close.shape)
            raise AssertionError(
                f"{np.count_nonzero(~close)} of {close.size} elements; "
                f"at {tuple(map(int, first))} we have {mine[first]} and it has {other[first]}"
            )


def _arrays(result: Any) -> list[Array]:
    if isinstance(result, Mapping):
        result = list(result.values())
    if isinstance(result, list | tuple):
        return [array for member in result for array in _arrays(member)]
    if hasattr(result, "zero_point"):
        return [result.data]
    return [np.asarray(result.cpu() if hasattr(result, "cpu") else result)]
