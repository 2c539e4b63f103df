"""`out=` follows PyTorch's rules for what may be written, and tells autograd that it was."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided

import opwright as ow


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


def test_elements_of_out_may_interleave_but_not_share_memory():
    x, memory = np.arange(6, dtype=np.float32).reshape(3, 2), np.zeros(9, np.float32)
    for strides in ((0, 4), (4, 4), (4, 8), (10, 8)):
        with pytest.raises(ow.Error, match="share memory"):
            ow.neg(x, out=as_strided(memory, x.shape, strides))
    assert not memory.any()
    np.testing.assert_array_equal(ow.neg(x, out=as_strided(memory, x.shape, (8, 12))), -x)


@pytest.mark.parametrize(
    "written",
    [lambda x: x, lambda x: x[1:], lambda x: ow.reshape(x, [3, 1])],
    ids=["itself", "view", "our view"],
)
def test_autograd_notices_a_write(torch, written):
    x = torch.ones(3)
    loss = (torch.ones(3, requires_grad=True) * x).sum()
    ow.neg(written(x), out=written(x))
    assert x[-1] == -1
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


def test_what_pytorch_would_not_write_is_refused(torch):
    x, leaf = torch.ones(3), torch.zeros(3, requires_grad=True)
    with torch.inference_mode():
        inference = torch.zeros(3)
    refused = [
        (leaf, "requires grad"),
        (leaf[:], "requires grad"),
        (torch.zeros(1).expand(3), "share memory"),
        (inference, "inference mode"),
        (torch.zeros(3, dtype=torch.complex64).conj().imag, "negates lazily"),
        (torch.zeros(3, dtype=torch.bfloat16), "bfloat16"),
        (torch.zeros(3).to_sparse(), "dense"),
    ]
    for out, words in refused:
        with pytest.raises(ow.Error, match=words):
            ow.neg(x, out=out)
    with torch.autograd.forward_ad.dual_level(), pytest.raises(ow.Error, match="tangent"):
        ow.neg(x, out=torch.autograd.forward_ad.make_dual(torch.zeros(3), x))


def test_what_pytorch_would_write_is_written(torch):
    x, leaf = torch.ones(3), torch.zeros(3, requires_grad=True)
    with torch.no_grad():
        assert ow.neg(x, out=leaf) is leaf
    assert leaf.tolist() == [-1] * 3 and leaf._version == 1
    with torch.inference_mode():
        assert ow.neg(x, out=torch.zeros(3)).tolist() == [-1] * 3


def test_a_tensor_that_partly_overlaps_an_input_gets_the_right_result(torch):
    data = torch.arange(1000.0)
    expected = -data[:-1]
    assert torch.equal(ow.neg(data[:-1], out=data[1:]), expected)
