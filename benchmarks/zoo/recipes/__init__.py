"""How each model is made. Those that name no checkpoint have seeded random weights.

A recipe imports its exporter only when it runs, so this table can be read where none is installed.
"""

from collections.abc import Callable
from functools import partial

from . import derived, from_hub, from_keras, from_torch
from .made import Made

RECIPES: dict[str, Callable[[], Made]] = {
    "minilm": partial(from_hub.minilm, "model.onnx"),
    "minilm_quantized": partial(from_hub.minilm, "model_quantized.onnx"),
    "minilm_q4": partial(derived.four_bits, "minilm"),
    "minilm_fp16": partial(derived.float16, "minilm"),
    "minilm_fused": partial(derived.fused_bert, "minilm", heads=12, width=384),
    "smollm2_kv": from_hub.smollm2,
    "smollm2_q4": partial(derived.four_bits, "smollm2_kv"),
    "piper": from_hub.piper,
    "kokoro": from_hub.kokoro,
    "whisper_tiny_encoder": from_hub.whisper_encoder,
    "whisper_tiny_merged": from_hub.whisper_merged_decoder,
    "resnet18": from_torch.resnet18,
    "resnet18_qdq": partial(derived.qdq, "resnet18"),
    "mobilenetv3": from_torch.mobilenetv3,
    "convnext_tiny": from_torch.convnext_tiny,
    "gru": from_torch.gru,
    "tfl_transformer_f32": partial(from_keras.transformer, "f32"),
    "tfl_transformer_dynq": partial(from_keras.transformer, "dynq"),
    "tfl_transformer_int8": partial(from_keras.transformer, "int8"),
    "tfl_lstm": from_keras.lstm,
}
