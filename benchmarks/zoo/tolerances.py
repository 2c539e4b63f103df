"""How far a model's results may lie from a peer's. The wide limits follow from how far peers lie apart."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ..case import Array, Tensors
from ..checking import compare_to_scale

# Shares of each tensor's largest value.
_FLOAT32 = 1e-3
# A rounding that falls the other way is a whole step, and in a transformer the steps add up. ONNX Runtime
# differs from itself by 6% when its optimiser is off, and so does LiteRT without XNNPACK.
_INT8_TRANSFORMER = 0.1
_OTHERS = {
    "minilm_fp16": 1e-2,
    "minilm_quantized": _INT8_TRANSFORMER,
    "piper": 5e-3,
    "resnet18_qdq": 3e-2,
    "tfl_transformer_dynq": 3e-2,
    "tfl_transformer_int8": _INT8_TRANSFORMER,
}
_FRAME, _SILENCE, _LEAST_CORRELATION = 600, 1e-3, 0.95


def comparison(name: str) -> Callable[[Tensors, Tensors], None]:
    if name == "kokoro":
        return _compare_loudness
    return partial(compare_to_scale, _OTHERS.get(name, _FLOAT32))


def _compare_loudness(ours: Tensors, theirs: Tensors) -> None:
    """Kokoro's samples change wholly with a rounding, even within ONNX Runtime. Its rhythm does not."""
    found, expected = ours["waveform"], theirs["waveform"]
    if found.shape != expected.shape:
        raise AssertionError(f"waveform: {found.shape}, not {expected.shape}")
    correlation = np.corrcoef(_log_loudness(found), _log_loudness(expected))[0, 1]
    if not correlation >= _LEAST_CORRELATION:  # so that NaN fails
        raise AssertionError(f"waveform: the loudness has a correlation of {correlation:.2f}")


def _log_loudness(waveform: Array) -> Array:
    loudness: Array = np.log(waveform.reshape(-1, _FRAME).std(axis=1) + _SILENCE)
    return loudness
