"""Optimisers, losses and gradient ops mean what PyTorch's do."""

import numpy as np
import pytest

import opwright as ow

torch = pytest.importorskip("torch", reason="needs PyTorch")
F = torch.nn.functional

# Our op, its attrs and its number of states; PyTorch's optimiser and its settings.
OPTIMIZERS = {
    "sgd": (ow.sgd, {"momentum": 0.9, "weight_decay": 0.1, "nesterov": True}, 1, "SGD", None),
    "adamw": (ow.adam, {"weight_decay": 0.1}, 2, "AdamW", None),
    "adamax": (ow.adamax, {"epsilon": 0}, 2, "Adamax", {"eps": 0}),
    "adagrad": (ow.adagrad, {}, 1, "Adagrad", None),
    "adadelta": (ow.adadelta, {}, 2, "Adadelta", None),
}


def assert_close(ours, theirs):
    np.testing.assert_allclose(ours, theirs.detach().numpy(), 1e-4, 1e-5, strict=True)


def reals(*shape, seed=0):
    return torch.randn(shape, generator=torch.Generator().manual_seed(seed))


@pytest.mark.parametrize("name", OPTIMIZERS)
def test_steps_in_place(name):
    op, attrs, count, optimizer, settings = OPTIMIZERS[name]
    theirs = reals(37).requires_grad_()
    optimizer = getattr(torch.optim, optimizer)([theirs], lr=0.1, **settings or attrs)
    p, states = reals(37).numpy(), [np.zeros(37, np.float32) for _ in range(count)]
    for step in range(1, 6):
        theirs.grad = reals(37, seed=step)
        counted = {"step": step} if op in (ow.adam, ow.adamax) else {}
        op(p, theirs.grad.numpy(), *states, lr=0.1, **attrs, **counted, out=(p, *states))
        optimizer.step()
        assert_close(p, theirs)


@pytest.mark.parametrize("reduction", ["none", "mean", "sum"])
def test_losses(reduction):
    x, target, weight = reals(2, 3, 4), reals(2, 3, 4, seed=1).softmax(1), reals(3, 1, seed=2).abs()
    classes, how = torch.tensor([[0, 2, -100, 1], [1, 1, 0, 2]]), {"reduction": reduction}
    assert_close(ow.softmax_cross_entropy(x, target, axis=1, **how), F.cross_entropy(x, target, **how))
    assert_close(ow.smooth_l1_loss(x, target, beta=0.5, **how), F.smooth_l1_loss(x, target, beta=0.5, **how))
    assert_close(
        ow.nll_loss(x, classes, weight[:, 0], axis=1, **how), F.nll_loss(x, classes, weight[:, 0], **how)
    )
    assert_close(
        ow.binary_cross_entropy(x.sigmoid(), target, weight, **how),
        F.binary_cross_entropy(x.sigmoid(), target, weight, **how),
    )
    assert_close(
        ow.sigmoid_cross_entropy(x, target, weight, 2 * weight, **how),
        F.binary_cross_entropy_with_logits(x, target, weight, pos_weight=2 * weight, **how),
    )


@pytest.mark.parametrize("label", [-1, 3])
@pytest.mark.parametrize("reduction", ["none", "mean"])
def test_a_class_out_of_range_is_refused(label, reduction):
    x, g = np.zeros((1, 3), np.float32), np.ones([1] * (reduction == "none"), np.float32)
    with pytest.raises(IndexError, match="out of range"):
        ow.nll_loss(x, [label], reduction=reduction)
    with pytest.raises(IndexError, match="out of range"):
        ow.nll_loss_grad(g, x, [label], reduction=reduction)


def test_segments_keep_all_digits_of_int64():
    x = np.int64([2**62 + 1, 2**62 + 3])
    assert ow.segment_reduce(x, [0, 0], segments=1, reduction="max").tolist() == [2**62 + 3]
