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
        np.zeros(2, np.dtype(np.float32).newbyteorder()),
    ],
    ids=["list", "read-only", "constant", "too short", "swapped bytes"],
)
def test_nothing_is_written_unless_all_can_be(accum):
    var = np.ones(2, np.float32)
    with pytest.raises(ow.Error, match=r"mindspore ApplyMomentum: .* is not supported"):
        MOMENTUM(var, accum, 1.0, np.float32([1, 2]), 0.5)
    assert var.tolist() == [1, 1]


def test_a_numpy_scalar_is_refused_and_an_array_of_no_axes_updated():
    add, counter = ow.adapter("mindspore", "AssignAdd"), np.array(1, np.int32)
    with pytest.raises(ow.Error, match="for one number, a 0-d array"):
        add(np.int32(1), 3)
    add(counter, 3)
    assert counter == 4


def test_a_file_is_updated_through_its_map(tmp_path):
    mapped = np.memmap(tmp_path / "state", np.float32, "w+", shape=2)
    ow.adapter("mindspore", "AssignAdd")(mapped, 3)
    assert mapped.tolist() == [3, 3]
