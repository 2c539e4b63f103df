"""Adapters that overwrite their inputs."""

import numpy as np
import pytest

import opwright as ow

MOMENTUM = ow.adapter("mindspore", "ApplyMomentum")


def test_state_carries_over_in_any_layout():
    memory = np.zeros((2, 2), np.float32)
    var, accum = memory.T
    for _ in range(2):
        result = MOMENTUM(var, accum, 1.0, np.float32([1, 2]), 0.5)
    assert memory.tolist() == [[-2.5, 1.5], [-5, 3]]
    assert np.shares_memory(result, var)


@pytest.mark.parametrize("shape", [(), (2,)])
def test_pytorch_tensors_are_updated(shape):
    torch = pytest.importorskip("torch", reason="needs PyTorch")
    counter = torch.zeros(shape, dtype=torch.int32)
    assert ow.adapter("mindspore", "AssignAdd")(counter, 3) is counter
    assert (counter == 3).all()


@pytest.mark.parametrize(
    "accum",
    [
        [0.0, 0.0],
        np.broadcast_to(np.float32(0), 2),
        ow.constant(np.zeros(2, np.float32)),
        np.zeros(1, np.float32),
    ],
    ids=["list", "read-only", "constant", "too short"],
)
def test_nothing_is_written_unless_all_can_be(accum):
    var = np.ones(2, np.float32)
    with pytest.raises(ow.Error, match=r"mindspore ApplyMomentum: .* is not supported"):
        MOMENTUM(var, accum, 1.0, np.float32([1, 2]), 0.5)
    assert var.tolist() == [1, 1]
