"""NumPy and eager PyTorch as peers."""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch

from ..case import Array, Peer


def numpy(function: Callable[..., Any], *arrays: Array, **peer: Any) -> Peer:
    return Peer("NumPy", partial(function, *arrays), **peer)


def pytorch(function: Callable[..., Any], *arrays: Array, **peer: Any) -> Peer:
    """The arrays are copied to PyTorch's own aligned memory beforehand, and keep their strides."""
    return Peer("PyTorch", partial(function, *(torch.from_numpy(array).clone() for array in arrays)), **peer)
