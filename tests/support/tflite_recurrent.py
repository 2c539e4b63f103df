"""The tensors of TFLite's LSTMs and SVDF, in floats and as converters quantise them."""

from dataclasses import dataclass, replace

import numpy as np
from ai_edge_litert import schema_py_generated as schema

from .tflite_builder import Tensor, build

BATCH, STEPS, DEPTH = 2, 9, 6


@dataclass(frozen=True)
class Cell:
    width: int = 12
    projected: int | None = None
    norms: bool = False
    peeps: bool = False
    coupled: bool = False
    cell_clip: float = 0.0
    proj_clip: float = 0.0
    time_major: bool = False
    single_step: bool = False


def symmetric(tensor, dtype, scale=None):
    if tensor is None:
        return None
    scale = scale or float(np.float32(np.abs(tensor.data).max() / np.iinfo(dtype).max))
    return Tensor(np.zeros((), dtype), tensor.role, (scale,), (0,)).holding(tensor.data)


def shifted(tensor, scale, zero_point):
    return Tensor(np.zeros((), np.int8), tensor.role, (scale,), (zero_point,)).holding(tensor.data)


def _maker(seed):
    rng = np.random.default_rng(seed)
    return lambda *shape, role="constant": Tensor(np.float32(rng.uniform(-0.7, 0.7, shape)), role)


def _state(*shape):
    return Tensor(np.zeros(shape, np.float32), "state")


def lstm_inputs(cell, seed=0):
    random, width, hidden = _maker(seed), cell.width, cell.projected or cell.width

    def gates(*shape, count=4, given=True):
        return [random(*shape) if given and (n or not cell.coupled) else None for n in range(count)]

    leading = [BATCH] if cell.single_step else [STEPS, BATCH] if cell.time_major else [BATCH, STEPS]
    return [
        random(*leading, DEPTH, role="fed"),
        *gates(width, DEPTH),
        *gates(width, hidden),
        *gates(width, count=3, given=cell.peeps),
        *gates(width),
        *([random(hidden, width), random(hidden)] if cell.projected else [None, None]),
        _state(BATCH, hidden),
        _state(BATCH, width),
        *gates(width, given=cell.norms),
    ]


def hybrid_lstm_inputs(inputs):
    return [symmetric(t, "int8") if 1 <= at <= 11 or at == 16 else t for at, t in enumerate(inputs)]


def integer_lstm_inputs(cell, inputs):
    """With the scale and zero point of each intermediate."""
    made, emitted = hybrid_lstm_inputs(inputs), (1 / 140, -6)
    made[0] = shifted(inputs[0], 1 / 170, 7)
    made[9:12], made[20:] = ([symmetric(t, "int16") for t in part] for part in (inputs[9:12], inputs[20:]))
    for gate in range(cell.coupled, 4):
        step = made[20 + gate].scale[0] / 1024 if cell.norms else made[0].scale[0] * made[1 + gate].scale[0]
        made[12 + gate] = symmetric(inputs[12 + gate], "int32", step)
    if cell.projected:
        made[17] = symmetric(inputs[17], "int32", made[16].scale[0] * emitted[0])
    made[18] = shifted(inputs[18], *((1 / 80, 4) if cell.projected else emitted))
    made[19] = symmetric(inputs[19], "int16", 2**-11)
    return made, [*((scale / 32768, 0) for scale in (4, 5, 6, 7)), emitted]


def lstm_model(cell, inputs, intermediates=(), edit=None):
    def add_intermediates(model):
        graph = model.subgraphs[0]
        graph.operators[0].intermediates = [len(graph.tensors) + n for n in range(len(intermediates))]
        for scale, point in intermediates:
            quantization = schema.QuantizationParametersT(scale=[scale], zeroPoint=[point])
            graph.tensors.append(schema.TensorT(shape=[0], quantization=quantization))
        if edit:
            edit(model)

    options = {"fused_activation_function": "TANH", "cell_clip": cell.cell_clip, "proj_clip": cell.proj_clip}
    y = replace(inputs[18], data=np.zeros((), inputs[18].data.dtype))
    if cell.single_step:
        return build("LSTM", inputs, [y], "LSTM", options, add_intermediates)
    name, table = "UNIDIRECTIONAL_SEQUENCE_LSTM", "UnidirectionalSequenceLSTM"
    return build(name, inputs, [y], table, options | {"time_major": cell.time_major}, add_intermediates)


def svdf_inputs(rank, units=5, memory=4):
    """The state is fed, since zeros would hide most of the weights."""
    random, filters = _maker(rank), units * rank
    state = random(BATCH, filters * memory, role="fed")
    return [
        random(BATCH, DEPTH, role="fed"),
        random(filters, DEPTH),
        random(filters, memory),
        random(units),
        state,
    ]


def svdf_model(inputs, y, **options):
    def mark_state(model):
        model.subgraphs[0].tensors[model.subgraphs[0].operators[0].inputs[4]].isVariable = True

    return build("SVDF", inputs, [y], "SVDF", options, mark_state)
