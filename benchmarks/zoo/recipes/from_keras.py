"""Networks with random weights, through TensorFlow's TFLite converter."""

from pathlib import Path
from typing import Any, Literal

import numpy as np

from ...case import Array, normal
from .made import Made

Quantisation = Literal["f32", "dynq", "int8"]  # none, of the weights alone, of everything


def transformer(quantisation: Quantisation) -> Made:
    keras = _seeded_keras()
    layers, length, width = keras.layers, 128, 256
    y = start = layers.Input((length, width), batch_size=1)
    for _ in range(4):
        y = layers.LayerNormalization()(y + layers.MultiHeadAttention(num_heads=4, key_dim=64)(y, y))
        y = layers.LayerNormalization()(y + layers.Dense(width)(layers.Dense(4 * width, "gelu")(y)))
    return _convert(keras.Model(start, y), normal(1, length, width), quantisation)


def lstm() -> Made:
    keras = _seeded_keras()
    layers = keras.layers
    network = keras.Sequential([layers.Input((50, 64), batch_size=1), layers.LSTM(128), layers.Dense(10)])
    return _convert(network, normal(1, 50, 64), "f32")


def _seeded_keras() -> Any:
    import tensorflow as tf

    tf.keras.utils.set_random_seed(0)
    return tf.keras


def _convert(network: Any, x: Array, quantisation: Quantisation) -> Made:
    import tensorflow as tf
    from ai_edge_litert.interpreter import Interpreter

    converter = tf.lite.TFLiteConverter.from_keras_model(network)
    if quantisation != "f32":
        converter.optimizations = [tf.lite.Optimize.DEFAULT]
    if quantisation == "int8":
        converter.representative_dataset = lambda: [[x]]
        converter.inference_input_type = converter.inference_output_type = tf.int8
    file = Path("made.tflite")
    file.write_bytes(converter.convert())
    [port] = Interpreter(model_path=str(file)).get_input_details()
    scale, zero_point = port["quantization"]
    if scale:
        x = np.clip(np.rint(x / scale + zero_point), -128, 127)
    return Made(file, {port["name"]: x.astype(port["dtype"])})
