"""A result is compared with each peer's before anything is timed."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from .case import Array, Contest, Fault, Peer, Tensors


def check(contest: Contest) -> dict[str, Fault]:
    """Raise AssertionError, naming the peer, if one disagrees with us. Return the optional peers' faults."""
    ours, faults = contest.ours(), {}
    for peer in contest.peers:
        try:
            _check_peer(ours, peer, contest)
        except AssertionError as error:
            if not peer.optional:
                raise AssertionError(f"differs from {peer.name}: {error}") from None
            faults[peer.name] = Fault(f"differs: {error}", ran=True)
        except Exception as error:
            if not peer.optional:
                raise
            faults[peer.name] = Fault(f"cannot run it: {error}", ran=False)
    return faults


def compare_to_scale(tolerance: float, ours: Tensors, theirs: Tensors) -> None:
    """For whole models, where an error grows with a tensor's largest value and not with each element."""
    for name, found in ours.items():
        expected = np.asarray(theirs[name])
        if (found.shape, found.dtype) != (expected.shape, expected.dtype):
            raise AssertionError(f"{name}: {found.dtype}{found.shape}, not {expected.dtype}{expected.shape}")
        wide = expected.astype(np.float64)
        error, scale = np.abs(found - wide).max(initial=0), np.abs(wide).max(initial=0)
        if not error <= tolerance * scale:  # so that NaN fails
            raise AssertionError(f"{name}: off by {error:.3g}, among values up to {scale:.3g}")


def _check_peer(ours: Any, peer: Peer, contest: Contest) -> None:
    theirs = peer.run() if peer.comparable is None else peer.comparable(peer.run())
    if contest.check is None:
        _compare(_arrays(ours), _arrays(theirs), contest)
    else:
        contest.check(ours, theirs)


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
