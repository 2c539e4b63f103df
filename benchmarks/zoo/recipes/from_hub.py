"""Trained models from Hugging Face: ONNX files as they are published, and checkpoints through Optimum."""

from pathlib import Path

import numpy as np

from ...case import Array, normal
from .made import Made

_HEAD_WIDTH = 64  # in both SmolLM2 and Whisper
_WHISPER_FRAMES = 1500


def minilm(file: str) -> Made:
    ids = np.random.default_rng(0).integers(1000, 20000, (1, 64))
    feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    return Made(_download("Xenova/all-MiniLM-L6-v2", f"onnx/{file}"), feed)


def piper() -> Made:
    phonemes = [1, 20, 59, 24, 120, 27, 100, 3, 35, 120, 62, 122, 24, 17, 2]
    ids = np.zeros((1, 2 * len(phonemes) - 1), np.int64)  # with a blank between each two
    ids[0, ::2] = phonemes
    # Both scales of noise are 0, so that results can be compared.
    feed = {"input": ids, "input_lengths": _ints([ids.size]), "scales": np.array([0, 1, 0], np.float32)}
    return Made(
        _download("rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"), feed
    )


def kokoro() -> Made:
    feed = {
        "input_ids": _ints([[0, 50, 83, 54, 156, 57, 135, 16, 65, 156, 87, 158, 54, 46, 0]]),
        "style": normal(1, 256) / 10,
        "speed": np.ones(1, np.float32),
    }
    return Made(_download("onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx"), feed)


def smollm2() -> Made:
    """One step of decoding."""
    layers, heads, past = 30, 3, 32
    feed = {
        "input_ids": _ints([[504]]),
        "attention_mask": np.ones((1, past + 1), np.int64),
        "position_ids": _ints([[past]]),
    }
    for layer in range(layers):
        for part in ("key", "value"):
            feed[f"past_key_values.{layer}.{part}"] = normal(1, heads, past, _HEAD_WIDTH)
    folder = _export("HuggingFaceTB/SmolLM2-135M-Instruct", "text-generation-with-past")
    return Made(folder / "model.onnx", feed)


def whisper_encoder() -> Made:
    return _whisper("encoder_model.onnx", {"input_features": normal(1, 80, 2 * _WHISPER_FRAMES) / 2})


def whisper_merged_decoder() -> Made:
    """One step of decoding, in the branch that uses the cache."""
    layers, heads, past = 4, 6, 4
    feed = {
        "input_ids": _ints([[400]]),
        "encoder_hidden_states": normal(1, _WHISPER_FRAMES, heads * _HEAD_WIDTH),
        "use_cache_branch": np.array([True]),
        "cache_position": _ints([past]),
    }
    for layer in range(layers):
        for side, length in (("decoder", past), ("encoder", _WHISPER_FRAMES)):
            for part in ("key", "value"):
                feed[f"past_key_values.{layer}.{side}.{part}"] = normal(1, heads, length, _HEAD_WIDTH)
    return _whisper("decoder_model_merged.onnx", feed)


def _whisper(name: str, feed: dict[str, Array]) -> Made:
    import onnx

    file = _export("openai/whisper-tiny", "automatic-speech-recognition-with-past") / name
    # Which inputs there are depends on the version of transformers.
    return Made(file, {value.name: feed[value.name] for value in onnx.load(file).graph.input})


def _download(repository: str, file: str) -> Path:
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(repository, file))


def _export(repository: str, task: str) -> Path:
    """The folder of an export. It is kept, since Whisper's files all come from one."""
    from optimum.exporters.onnx import main_export

    folder = Path(repository.replace("/", "-")).absolute()
    if not folder.exists():
        main_export(repository, folder, task=task, do_validation=False)
    return folder


def _ints(values: object) -> Array:
    return np.array(values, np.int64)
