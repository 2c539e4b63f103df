"""ONNX's DFT and STFT. A last axis of 1 holds real numbers, and one of 2 complex ones."""

from typing import Any

import numpy as np

from ..._plan.helpers.fourier import prime_factors
from ..node import NodePlanner

_LARGEST_RADIX = 127  # beyond it, Bluestein's two longer transforms cost less


def frames(planner: NodePlanner, signal: Any, step: int, window: Any, length: int | None) -> Any:
    """The windowed pieces of each signal, along a new second axis."""
    if signal.ndim not in (2, 3):
        raise planner.refusal("signal", signal, "2 or 3 axes")
    length = (signal.shape[1] if window is None else window.size) if length is None else length
    if step < 1 or not 0 < length <= signal.shape[1] or (window is not None and window.shape != (length,)):
        raise planner.refusal(
            "the step and the length", [step, length], "a frame that fits signal and window"
        )
    starts = planner.call("Range", 0, signal.shape[1] - length + 1, step)
    at = planner.call("Add", planner.reshaped(starts, [starts.size, 1]), planner.call("Range", 0, length, 1))
    signal = signal if signal.ndim == 3 else planner.reshaped(signal, [*signal.shape, 1])
    pieces = planner.call("GatherV2", signal, at, axis=1)
    return pieces if window is None else planner.call("Mul", pieces, planner.reshaped(window, [length, 1]))


def transformed(
    planner: NodePlanner, x: Any, length: int | None, axis: int, inverse: Any, is_half: Any
) -> Any:
    """With `is_half` the signal is real, and the spectrum lacks the half that mirrors the other."""
    if x.ndim < 2 or x.shape[-1] not in (1, 2):
        raise planner.refusal("the signal", x, "a last axis of 1 or 2")
    if not -x.ndim <= axis < x.ndim - 1 or axis == -1:
        raise planner.refusal("axis", axis, "any but the last")
    order = list(range(x.ndim))
    order[axis], order[-2] = order[-2], order[axis]
    x = planner.call("Transpose", x, perm=order)
    mirrors = inverse and is_half
    length = int((2 * x.shape[-2] - 2 if mirrors else x.shape[-2]) if length is None else length)
    if length < 1:
        raise planner.refusal("the length", length, "1 or more")
    x = _resized(planner, x, length)
    if mirrors:  # a cell counts for its mirror image too
        x = planner.call(
            "Mul", x, [[1.0 if 2 * n in (0, length) else 2.0 * (2 * n < length)] for n in range(length)]
        )
    if prime_factors(length)[-1] <= _LARGEST_RADIX:
        y = planner.call("Fft", x, inverse=inverse)
    else:
        y = _by_convolution(planner, x, inverse)
    if mirrors:
        y = planner.call("Split", y, axis=-1, sizes=[1, 1])[0]
    elif is_half:
        y = _resized(planner, y, length // 2 + 1)
    return planner.call("Transpose", y, perm=order)


def _by_convolution(planner: NodePlanner, x: Any, inverse: Any) -> Any:
    """Bluestein's method, whose transforms have a power of two as their length."""
    length, dtype = int(x.shape[-2]), x.dtype
    longer, n = 1 << (2 * length - 2).bit_length(), np.arange(length)
    chirp = np.exp((1j if inverse else -1j) * np.pi * (n * n % (2 * length)) / length)
    taps = np.zeros(longer, complex)
    taps[n] = taps[-n] = chirp.conj()
    x = x if dtype == "float64" else planner.call("Cast", x, to="float32")
    spectrum = planner.call("Fft", _resized(planner, _times(planner, x, chirp), longer))
    y = planner.call("Fft", _times(planner, spectrum, np.fft.fft(taps)), inverse=True)
    y = _times(planner, _resized(planner, y, length), chirp / length if inverse else chirp)
    return planner.call("Cast", y, to=dtype)


def _times(planner: NodePlanner, x: Any, factors: Any) -> Any:
    matrices = np.stack([factors.real, -factors.imag, factors.imag, factors.real], -1).reshape(-1, 2, 2)
    terms = planner.call("Mul", planner.reshaped(x, [*x.shape[:-1], 1, 2]), matrices.tolist())
    return planner.call("ReduceSum", terms, axes=[-1])


def _resized(planner: NodePlanner, x: Any, length: int) -> Any:
    """As `length` complex numbers: cut, or filled with zeros."""
    if x.shape[-2] > length:
        x = planner.call("Split", x, axis=-2, sizes=[length, x.shape[-2] - length])[0]
    pads = [*[[0, 0]] * (x.ndim - 2), [0, length - x.shape[-2]], [0, 2 - x.shape[-1]]]
    return x if x.shape[-2:] == (length, 2) else planner.call("Pad", x, pads)
