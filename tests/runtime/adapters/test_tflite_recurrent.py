"""LSTMs with a projection or norms, in floats and in integers, and SVDF, against LiteRT."""

from dataclasses import replace

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._models.readers import from_bytes
from tests.support.direct import run_directly
from tests.support.tflite_builder import Tensor, feeds, run_litert
from tests.support.tflite_recurrent import (
    Cell,
    hybrid_lstm_inputs,
    integer_lstm_inputs,
    lstm_inputs,
    lstm_model,
    shifted,
    svdf_inputs,
    svdf_model,
    symmetric,
)

EVERYTHING = Cell(projected=12, norms=True, peeps=True, cell_clip=0.4, proj_clip=0.6, time_major=True)
CELLS = [
    pytest.param(EVERYTHING, id="everything"),
    pytest.param(Cell(), id="plain"),
    *(
        pytest.param(cell, id=name, marks=pytest.mark.slow)
        for name, cell in {
            "narrower": Cell(projected=5),
            "wider": Cell(projected=17, norms=True),
            "norms": Cell(width=16, norms=True),
            "peepholes": Cell(peeps=True, proj_clip=0.1),
            "coupled": Cell(coupled=True, peeps=True),
            "coupled with everything": replace(EVERYTHING, coupled=True),
            "one step": Cell(single_step=True),
            "one step with everything": replace(EVERYTHING, single_step=True),
        }.items()
    ),
]
REAL = Tensor(np.float32(0))


def run(content, inputs):
    return ow.load(content).run(feeds(inputs))["out0"]


def assert_within_steps(found, wanted, steps):
    assert (found.dtype, found.shape) == (wanted.dtype, wanted.shape)
    assert len(np.unique(wanted)) > 3
    assert np.abs(found.astype(int) - wanted).max() <= steps


@pytest.mark.parametrize("cell", CELLS)
def test_an_lstm_of_floats(cell):
    inputs = lstm_inputs(cell)
    content = lstm_model(cell, inputs)
    np.testing.assert_allclose(run(content, inputs), run_litert(content, inputs)[0], 2e-5, 2e-5, strict=True)


@pytest.mark.parametrize("cell", CELLS)
def test_an_lstm_of_floats_with_bytes_for_weights(cell):
    """LiteRT rounds the activations to bytes on the way, so its float node is the stricter oracle."""
    inputs = hybrid_lstm_inputs(lstm_inputs(cell))
    found, reals = run(lstm_model(cell, inputs), inputs), [each and each.real() for each in inputs]
    np.testing.assert_allclose(found, run_litert(lstm_model(cell, reals), reals)[0], 2e-5, 2e-5)
    np.testing.assert_allclose(found, run_litert(lstm_model(cell, inputs), inputs)[0], atol=0.03)


@pytest.mark.parametrize("cell", CELLS)
def test_an_lstm_of_integers(cell):
    inputs, intermediates = integer_lstm_inputs(cell, lstm_inputs(cell))
    content = lstm_model(cell, inputs, intermediates)
    found = run(content, inputs)
    assert_within_steps(found, run_litert(content, inputs)[0], 1)
    np.testing.assert_array_equal(found, run_directly(from_bytes(content, None), feeds(inputs))["out0"])


def with_input(at, **fields):
    return lambda inputs, _: inputs.__setitem__(at, replace(inputs[at], **fields))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda _, intermediates: intermediates.pop(), "intermediates"),
        (lambda _, intermediates: intermediates.__setitem__(1, (0.0, 0)), "intermediates"),
        (lambda _, intermediates: intermediates.__setitem__(4, (0.1, 999)), "emitted_zero_point"),
        (lambda inputs, _: inputs.__setitem__(3, None), "do not fit"),
        (with_input(19, scale=(0.001,)), "power of two"),
        (with_input(2, zero_point=(3,)), "zero point of 0"),
        (with_input(16, data=np.ones((12, 7), np.int8)), "projection"),
        (with_input(22, data=np.ones(5, np.int16)), "gains"),
    ],
)
def test_a_faulty_lstm_of_integers(spoil, message):
    inputs, intermediates = integer_lstm_inputs(EVERYTHING, lstm_inputs(EVERYTHING))
    spoil(inputs, intermediates)
    with pytest.raises(ow.Error, match=message):
        run(lstm_model(EVERYTHING, inputs, intermediates), inputs)


def test_peepholes_under_a_narrower_projection_are_for_floats():
    cell = Cell(projected=5, peeps=True)
    test_an_lstm_of_floats(cell)
    inputs, intermediates = integer_lstm_inputs(cell, lstm_inputs(cell))
    with pytest.raises(ow.Error, match="peepholes whose projection changes the width"):
        run(lstm_model(cell, inputs, intermediates), inputs)


def test_an_intermediate_that_the_file_lacks():
    def edit(model):
        model.subgraphs[0].operators[0].intermediates[4] = 999

    with pytest.raises(ow.Error, match="999 is out of range"):
        ow.load(lstm_model(Cell(), *integer_lstm_inputs(Cell(), lstm_inputs(Cell())), edit))


@pytest.mark.parametrize(("rank", "activation"), [(1, "NONE"), (2, "RELU"), (3, "TANH")])
def test_svdf_of_floats(rank, activation):
    inputs, options = svdf_inputs(rank), {"rank": rank, "fused_activation_function": activation}
    if rank == 3:
        inputs[3:] = None, Tensor(0 * inputs[4].data, "state")
    hybrid = [symmetric(each, "int8") if at in (1, 2) else each for at, each in enumerate(inputs)]
    for given in (inputs, hybrid):
        reals = [each and each.real() for each in given]
        (wanted,) = run_litert(svdf_model(reals, REAL, **options), reals)
        np.testing.assert_allclose(run(svdf_model(given, REAL, **options), given), wanted, 2e-5, 2e-5)


@pytest.mark.parametrize("state_scale", [2**-14, 2**-16, 0.2], ids=["fine", "saturated", "coarse"])
def test_svdf_of_integers(state_scale):
    x, w_feature, w_time, bias, state = svdf_inputs(2)
    w_time = symmetric(w_time, "int16", 2**-12)
    inputs = [shifted(x, 1 / 170, 7), symmetric(w_feature, "int8"), w_time]
    inputs += [
        symmetric(bias, "int32", state_scale * w_time.scale[0]),
        symmetric(state, "int16", state_scale),
    ]
    content = svdf_model(inputs, shifted(REAL, 1 / 70, -9), rank=2, fused_activation_function="RELU")
    assert_within_steps(run(content, inputs), run_litert(content, inputs)[0], 1)


@pytest.mark.parametrize("rank", [0, -1, 3])
def test_a_rank_that_does_not_divide_the_filters(rank):
    inputs = svdf_inputs(2)
    with pytest.raises(ow.Error, match="rank|R"):
        run(svdf_model(inputs, REAL, rank=rank), inputs)
