"""Second derivatives, `vmap` and dynamic shapes."""

import pytest

import opwright as ow
from tests.support.gradients import normal
from tests.support.gradients import trainable as trainable

torch = pytest.importorskip("torch", reason="needs PyTorch")


def leaves(*shapes):
    return [torch.tensor(normal(*shape, seed=n), requires_grad=True) for n, shape in enumerate(shapes)]


SMOOTH = {
    "derived": (lambda x: ow.torch.mish(x), [(5,)]),
    "linked, from the result": (lambda x: ow.torch.tanh(x), [(5,)]),
    "broadcast": (lambda a, b: ow.torch.mul(a, b), [(2, 3), (3,)]),
    "rows": (lambda x, gain: ow.torch.layer_norm(x, gain), [(2, 4), (4,)]),
    "a shift for safety": (lambda x: ow.torch.softmax(x), [(2, 4)]),
    "a product": (lambda a, b: ow.torch.matmul(a, b), [(2, 3), (3, 4)]),
    "copies": (lambda a, b: ow.torch.transpose(ow.torch.concat([a, b], axis=0)), [(2, 3), (1, 3)]),
    "a convolution": (lambda x, w: ow.torch.conv2d(x, w, strides=2, pads=1), [(1, 2, 4, 3), (2, 2, 3, 2)]),
    "a recurrence": (lambda x: ow.torch.cumprod(x, axis=1), [(2, 4)]),
    "a lookup": (lambda x: ow.torch.gather_v2(x, [2, 0, 2]), [(3, 2)]),
}


@pytest.mark.parametrize(("function", "shapes"), SMOOTH.values(), ids=SMOOTH)
def test_second_derivatives(function, shapes):
    assert torch.autograd.gradgradcheck(function, leaves(*shapes), fast_mode=True)


def test_second_derivatives_through_calls_of_other_ops(trainable):
    assert torch.autograd.gradgradcheck(trainable.torch.chain, leaves((5, 3), (5,)), fast_mode=True)


def test_a_third_derivative_is_refused():
    [y] = [x] = leaves((3,))
    y = ow.torch.mish(x)
    for _ in range(2):
        [y] = torch.autograd.grad(y.sum(), x, create_graph=True)
    with pytest.raises(ow.Error, match="Mish: .* has none of its own"):
        y.sum().backward()


# With the shapes of a sample, the axis of the samples in each input, and how many calls it takes.
BATCHED = {
    "a map": (lambda a, b: ow.torch.add(a, b), [(3,), (2, 3)], (0, None), 1),
    "the last axis": (lambda x: ow.torch.softmax(x), [(5,)], (1,), 1),
    "an axis counted from the front": (lambda x: ow.torch.softmax(x, axis=1), [(4, 4, 4)], (0,), 1),
    "the first axis": (lambda x: ow.torch.softmax(x, axis=0), [(4, 4)], (0,), 4),
    "a shared gain": (lambda x, gain: ow.torch.layer_norm(x, gain), [(2, 5), (5,)], (0, None), 1),
    "a gain each": (lambda x, gain: ow.torch.layer_norm(x, gain), [(2, 5), (5,)], (0, 0), 4),
    "matrices": (lambda a, b: ow.torch.matmul(a, b), [(2, 3), (3, 5)], (0, 2), 1),
    "images": (lambda x, w: ow.torch.conv2d(x, w), [(2, 3, 5, 5), (2, 3, 2, 2)], (0, None), 1),
    "a sum of all": (lambda x: ow.torch.reduce_sum(x), [(4, 4)], (0,), 4),
    "a reversal": (lambda x: ow.torch.transpose(x), [(4, 4)], (0,), 1),
    "a list": (lambda a, b: ow.torch.concat([a, b], axis=1), [(2, 3), (2, 2)], (0, None), 1),
    "two results": (lambda x: ow.torch.split(x, axis=1, sizes=[1, 2])[1], [(2, 3)], (0,), 1),
}


@pytest.mark.parametrize(("function", "shapes", "dims", "calls"), BATCHED.values(), ids=BATCHED)
def test_vmap(function, shapes, dims, calls):
    inputs = leaves(*(s if dim is None else (*s[:dim], 4, *s[dim:]) for s, dim in zip(shapes, dims)))
    samples = ([x if dim is None else x.select(dim, n) for x, dim in zip(inputs, dims)] for n in range(4))
    wanted, found = torch.stack([function(*each) for each in samples]), torch.vmap(function, dims)(*inputs)
    torch.testing.assert_close(found, wanted)
    torch.testing.assert_close(
        *(torch.autograd.grad(y.sin().sum(), inputs, retain_graph=True) for y in (found, wanted))
    )
    nodes, pending = set(), [found.grad_fn]
    for node in pending:
        nodes.add(node)
        pending += [each for each, _ in node.next_functions if each is not None]
    assert sum("opwright" in node.name() for node in nodes) == calls


def test_one_trace_serves_every_size():
    from torch._dynamo.testing import CompileCounterWithBackend

    def model(x, w, dense):
        y = ow.torch.max_pool(ow.torch.conv2d(x, w, pads=1, strides=2), ksize=[2], strides=[2])
        y = ow.torch.concat([y, ow.torch.pad(y, [[0, 0], [0, 0], [1, 0], [0, 0]])], axis=2)
        y = ow.torch.reshape(ow.torch.transpose(y, perm=[0, 2, 3, 1]), [x.shape[0], -1, 4])
        return ow.torch.reduce_mean(ow.torch.softmax(ow.torch.matmul(y, dense)), axes=[1])

    backend, weights = CompileCounterWithBackend("aot_eager"), leaves((4, 3, 3, 3), (4, 6))
    compiled = torch.compile(model, backend=backend, fullgraph=True, dynamic=True)
    traces = set()
    for batch, height, width in ((2, 17, 23), (5, 30, 12), (7, 300, 41)):
        [x] = leaves((batch, 3, height, width))
        found = [torch.autograd.grad(f(x, *weights)[:, 0].sum(), (x, *weights)) for f in (compiled, model)]
        torch.testing.assert_close(*found)
        traces.add(backend.frame_count)
    assert len(traces) == 1


def test_a_trace_is_not_used_where_its_plan_does_not_hold():
    compiled = torch.compile(
        lambda a, b: ow.torch.add(a, b), backend="aot_eager", fullgraph=True, dynamic=True
    )
    for shapes in [((3, 5), (3, 5)), ((3, 5), (1, 5)), ((4, 1), (4, 6))]:
        a, b = leaves(*shapes)
        torch.testing.assert_close(compiled(a, b), a + b)
