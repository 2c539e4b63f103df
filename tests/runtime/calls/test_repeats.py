"""A repeated call takes a short way, on which nothing that the first one checked may slip through."""

import numpy as np
import pytest

import opwright as ow


@pytest.fixture
def torch():
    return pytest.importorskip("torch", reason="needs PyTorch")


def learnt(function, *inputs, **keywords):
    for _ in range(3):
        function(*inputs, **keywords)


def test_out_that_overlaps_an_input_or_is_read_only():
    learnt(ow.cumsum, np.ones(99), axis=0, reverse=True, out=np.empty(99))
    memory = np.ones(100)
    assert ow.cumsum(memory[:99], axis=0, reverse=True, out=memory[1:]).tolist() == list(range(99, 0, -1))
    frozen = np.zeros(99)
    frozen.flags.writeable = False
    with pytest.raises(ValueError, match="read-only"):
        ow.cumsum(np.ones(99), axis=0, reverse=True, out=frozen)


def test_out_that_is_an_input_of_a_product():
    learnt(ow.matmul, np.eye(40), np.eye(40), out=np.empty((40, 40)))
    for _ in range(3):
        a = np.arange(1600.0).reshape(40, 40)
        expected = a @ a
        np.testing.assert_array_equal(ow.matmul(a, a, out=a), expected)


def test_a_failing_call_leaves_out_as_it_was():
    x, out = np.arange(5.0), np.zeros(2)
    learnt(ow.gather_v2, x, np.array([1, 2]), axis=0, out=out)
    with pytest.raises(IndexError):
        ow.gather_v2(x, np.array([4, 9]), axis=0, out=out)
    assert out.tolist() == [1, 2]


def test_tensors_that_look_alike_but_are_not_plain(torch):
    x = torch.tensor([-1.0, 2.0])
    learnt(ow.relu, x)
    assert ow.relu(torch.tensor([3.0, -4.0])).tolist() == [3, 0]
    assert ow.relu(torch._neg_view(x)).tolist() == [1, 0]
    for other, message in [
        (x.clone().requires_grad_(), "requires grad"),
        (x.to("meta"), "meta"),
        (x.to_sparse(), "dense"),
    ]:
        with pytest.raises(TypeError, match=message):
            ow.relu(other)
    with torch.autograd.forward_ad.dual_level(), pytest.raises(ow.Error, match="tangent"):
        ow.relu(torch.autograd.forward_ad.make_dual(x, x))


def test_a_tensor_as_out(torch):
    learnt(ow.cumsum, torch.ones(99), axis=0, out=(out := torch.empty(99)))
    version = out._version
    assert ow.cumsum(torch.ones(99) * 2, axis=0, out=out) is out
    assert out[-1] == 198 and out._version == version + 1
    memory = torch.ones(100)
    assert ow.cumsum(memory[:99], axis=0, out=memory[1:]).tolist() == list(range(1, 100))
    with torch.inference_mode():
        inferred = torch.empty(99)
    with pytest.raises(ValueError, match="inference"):
        ow.cumsum(torch.ones(99), axis=0, out=inferred)


def test_other_attrs_and_bfloat16(torch):
    x = torch.tensor([-2.0, 2.0], dtype=torch.bfloat16)
    for slope in (0.5, 0.5, 0.5, 0.25):
        result = ow.leaky_relu(x, negative_slope=slope)
        assert result.dtype == torch.bfloat16 and result.tolist() == [-2 * slope, 2]
