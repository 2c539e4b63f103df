"""The `torch` module of a generated package."""

import subprocess
import sys

import numpy as np
import pytest

import opwright as ow
from tests.support.gradients import normal
from tests.support.gradients import trainable as trainable
from tests.support.libraries import LEAKY, edited, generated, write

torch = pytest.importorskip("torch", reason="needs PyTorch")


def leaf(*shape, seed=0, dtype=torch.float64):
    return torch.tensor(normal(*shape, seed=seed), dtype=dtype, requires_grad=True)


CALLS = {
    "derived": ("trainable", "standardize", lambda: (leaf(2, 3, 5), leaf(5)), {"eps": 0.1}),
    "two outputs": ("trainable", "everything", lambda: (leaf(3, 1), leaf(2, 1, 4), leaf()), {}),
    "an index input": ("trainable", "cross_entropy", lambda: (leaf(3, 5), torch.tensor([4, 0, 4])), {}),
    "linked, from the result": ("opwright", "sigmoid", lambda: (leaf(4, 3).T,), {}),
    "linked where it holds": ("opwright", "elu", lambda: (leaf(7),), {}),
    "derived where it does not": ("opwright", "elu", lambda: (leaf(7),), {"alpha": 2.0}),
    "an integer output": ("opwright", "relu_v2", lambda: (leaf(7),), {}),
    "a window": ("opwright", "max_pool", lambda: (leaf(1, 2, 4, 4),), {"ksize": [2], "strides": [2]}),
    "a list in": ("opwright", "concat", lambda: ([leaf(2, 3), leaf(1, 3)],), {"axis": 0}),
    "a list out": ("opwright", "split", lambda: (leaf(4, 3),), {"axis": 0, "sizes": [1, 3]}),
}


@pytest.mark.parametrize(("package", "function", "make", "attrs"), CALLS.values(), ids=CALLS)
def test_opcheck_and_gradcheck(trainable, package, function, make, attrs):
    call, inputs = getattr(sys.modules[package].torch, function), make()
    torch.library.opcheck(getattr(getattr(torch.ops, package), function).default, inputs, attrs)
    if isinstance(inputs[0], list):
        assert torch.autograd.gradcheck(lambda *members: call(members, **attrs), inputs[0])
    else:
        assert torch.autograd.gradcheck(lambda *tensors: call(*tensors, **attrs), inputs)


def test_it_has_the_functions_of_the_package():
    assert set(ow.torch.__all__) == {op.signature.function for op in ow.registry.values()}
    x = normal(2, 3)
    np.testing.assert_array_equal(ow.torch.softmax(torch.from_numpy(x), axis=0), ow.softmax(x, axis=0))


@pytest.mark.parametrize("dtype", [torch.float16, torch.float32])
def test_gradients_agree_with_pytorch_in_narrower_floats(dtype):
    x, gain, seed = leaf(4, 33, dtype=dtype), leaf(33, dtype=dtype), leaf(4, 33, seed=1, dtype=dtype).detach()
    ours = torch.autograd.grad(ow.torch.mish(ow.torch.mul(x, gain)), (x, gain), seed)
    theirs = torch.autograd.grad(torch.nn.functional.mish(x * gain), (x, gain), seed)
    torch.testing.assert_close(ours, theirs, atol=8 * torch.finfo(dtype).eps, rtol=1e-3)


def _model(trainable):
    def model(x, gain):
        y = ow.torch.add(trainable.torch.standardize(x, gain), 2.0)
        return ow.torch.softmax(ow.torch.gelu(y, approximate="tanh"))

    return model


def test_one_trace_serves_every_batch_size(trainable):
    from torch._dynamo.testing import CompileCounterWithBackend

    model, backend, gain = _model(trainable), CompileCounterWithBackend("aot_eager"), leaf(5)
    compiled = torch.compile(model, backend=backend, fullgraph=True, dynamic=True)
    traces = []
    for rows in (2, 3, 7):
        x = leaf(rows, 5)
        found = [torch.autograd.grad(f(x, gain)[:, 0].sum(), (x, gain)) for f in (compiled, model)]
        torch.testing.assert_close(*found)
        traces.append(backend.frame_count)
    assert traces[0] == traces[-1]


@pytest.mark.slow
def test_the_default_compiler(trainable):
    model, x, gain = _model(trainable), leaf(3, 5), leaf(5)
    compiled = torch.compile(model, fullgraph=True)
    torch.testing.assert_close(*(torch.autograd.grad(f(x, gain)[0, 0], (x, gain)) for f in (compiled, model)))


def test_shapes_and_paddings_given_as_numbers_are_traced():
    def model(x):
        return ow.torch.reshape(ow.torch.pad(x, [[0, 0], [1, 0]]), [-1, x.shape[0]])

    x = leaf(2, 3)
    y = torch.compile(model, backend="aot_eager", fullgraph=True)(x)
    torch.testing.assert_close(y, torch.nn.functional.pad(x, (1, 0)).reshape(-1, 2))
    torch.testing.assert_close(torch.autograd.grad(y.sum(), x)[0], torch.ones_like(x))


def test_backward_keeps_only_what_it_reads():
    x = leaf(5)
    hidden = x * 1
    y = ow.torch.sigmoid(hidden)
    hidden.zero_()
    torch.testing.assert_close(torch.autograd.grad(y.sum(), x)[0], y * (1 - y))


@pytest.mark.parametrize("compiles", [False, True])
def test_a_missing_gradient_fails_only_when_it_is_asked_for(trainable, compiles):
    call = trainable.torch.filter
    y = (torch.compile(call, backend="aot_eager", fullgraph=True) if compiles else call)(leaf(1, 4), leaf(2))
    with pytest.raises(ow.Error, match="Filter: it has no gradient"):
        y.sum().backward()


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("abs", torch.abs),
        (lambda x: ow.torch.maximum(x, x.flip(0)), lambda x: torch.maximum(x, x.flip(0))),
        (lambda x: ow.torch.minimum(x, 1.0), lambda x: torch.minimum(x, x.new_ones(()))),
        (lambda x: ow.torch.clip(x, -1.0, 1.0), lambda x: x.clamp(-1, 1)),
        (lambda x: ow.torch.clip(x, None, x[3]), lambda x: x.clamp(None, x[3])),
        ("hard_sigmoid", torch.nn.functional.hardsigmoid),
        (lambda x: ow.torch.reduce_max(x * x), lambda x: (x * x).amax()),
        (lambda x: ow.torch.reduce_min(-x * x), lambda x: (-x * x).amin()),
        (lambda x: ow.torch.top_k(x, 3)[0], lambda x: x.topk(3)[0]),
    ],
)
def test_our_ops_have_pytorchs_slopes_at_kinks(ours, theirs):
    x = torch.tensor([-3.0, -1, 0, 1, 3], requires_grad=True)
    functions = getattr(ow.torch, ours) if isinstance(ours, str) else ours, theirs
    torch.testing.assert_close(
        *(torch.autograd.grad((each(x) ** 2 + each(x)).sum(), x) for each in functions)
    )


@pytest.mark.parametrize("name", ["conv2d", "conv2d_transpose"])
@pytest.mark.parametrize(("stride", "pad", "gap", "group"), [(1, 1, 1, 1), (2, 0, 1, 2), (3, 2, 2, 4)])
def test_a_convolution_has_pytorchs_gradients(name, stride, pad, gap, group):
    inputs = leaf(2, 4, 11, 9), leaf(4, 4 // group, 3, 2, seed=1), leaf(4, seed=2)
    theirs = {"conv2d": torch.conv2d, "conv2d_transpose": torch.conv_transpose2d}[name]
    results = (
        getattr(ow.torch, name)(*inputs, strides=stride, pads=pad, dilations=gap, group=group),
        theirs(*inputs, stride=stride, padding=pad, dilation=gap, groups=group),
    )
    torch.testing.assert_close(*(torch.autograd.grad(y.sin().sum(), inputs) for y in results))


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
@pytest.mark.parametrize("compiles", [False, True])
def test_autocast(trainable, dtype, compiles):
    def block(x, w, gain):
        product = ow.torch.full_connection(x, w)
        return (
            product,
            ow.torch.relu(product),
            ow.torch.layer_norm(product, gain),
            trainable.torch.standardize(product, gain),
        )

    inputs = [leaf(*shape, dtype=torch.float32) for shape in ((3, 8), (5, 8), (5,))]
    with torch.autocast("cpu", dtype):
        results = (torch.compile(block, backend="aot_eager", fullgraph=True) if compiles else block)(*inputs)
        assert block(*(each.double() for each in inputs))[0].dtype == torch.float64
    assert [each.dtype for each in results] == [dtype, dtype, torch.float32, torch.float32]
    found, wanted = (torch.autograd.grad(each[2].sin().sum(), inputs) for each in (results, block(*inputs)))
    torch.testing.assert_close(found, wanted, rtol=0.1, atol=0.05)


def test_a_tensor_can_still_be_resized():
    x, target = torch.ones(7), torch.ones(7)
    ow.torch.neg(x)
    ow.neg(x, out=target)
    torch.ops.opwright.neg(x)
    assert x.resize_(100).numel() == target.resize_(100).numel() == 100


@pytest.mark.parametrize("function", [lambda x: ow.torch.neg(x), lambda x: torch.ops.opwright.neg(x)])
def test_a_gradient_that_is_known_to_be_zero(function):
    x = leaf(3)
    assert torch.autograd.grad(torch.sgn(function(x)).sum(), x)[0].tolist() == [0, 0, 0]


def test_a_direct_call_is_seen_by_autograd_and_by_traces():
    from torch.fx.experimental.proxy_tensor import make_fx

    x, axes = leaf(2, 3), [0]
    y = ow.torch.reduce_sum(ow.torch.mish(x), axes=axes)
    axes[0] = 1
    found = torch.autograd.grad(y[0], x, retain_graph=True)
    torch.testing.assert_close(found, torch.autograd.grad(torch.nn.functional.mish(x)[:, 0].sum(), x))
    with torch.no_grad():
        x.add_(1)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        y.sum().backward()
    assert "opwright.mish" in make_fx(lambda x: ow.torch.mish(x))(x).code


def test_forward_mode_is_refused():
    with pytest.raises(ow.Error, match="Mish: x has a tangent"):
        torch.func.jvp(ow.torch.mish, (torch.ones(3),), (torch.ones(3),))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: ow.torch.add(x, x.float()), "Add: b is float32, but a is float64"),
        (lambda x: ow.torch.add(x.long(), 0.5), "Add: b is 0.5, which int64 cannot hold"),
        (lambda x: ow.torch.add(x.byte(), -1), "Add: b is -1, which uint8 cannot hold"),
        (lambda x: ow.torch.add(x, list(x)), "Add: b has a member that requires grad"),
        (lambda x: ow.torch.add(x, np.ma.ones(3)), "Add: b is a masked array"),
        (lambda x: ow.torch.add(x, None), "Add: b is None"),
        (lambda x: ow.torch.add(x, "one"), "Add: b is not a tensor"),
        (lambda x: ow.torch.elu(x, alpha="one"), "Elu: alpha is 'one', but must be a number"),
        (lambda x: ow.torch.relu(x.cfloat()), "Relu: x has dtype complex64"),
        (lambda x: ow.torch.relu(ow.QTensor(np.int8([1]), 1)), "Relu: x is a QTensor"),
        (lambda x: ow.torch.reshape(x, [1.5]), r"Reshape: shape is \[1.5\], but must hold integers"),
    ],
)
def test_wrong_calls(call, message):
    with pytest.raises(ow.Error, match=message):
        call(leaf(3))


def test_a_library_that_is_generated_again_replaces_its_operators(tmp_path):
    for slope in (2, 3):
        specs = write(tmp_path / f"specs{slope}", {"leaky.yaml": edited(LEAKY, "0.0}", f"{slope}}}")})
        x = torch.tensor([-1.0], requires_grad=True)
        generated(specs, tmp_path / f"out{slope}", "reloaded").torch.leaky_relu(x).backward()
        assert x.grad.item() == slope


TEAM = """
import os, threading, torch, opwright as ow, opwright.torch
from opwright_runtime._cpu.frames import program as at
from opwright_runtime._cpu.run.threads import pool

torch.set_num_threads(3), ow.set_num_threads(2)
x = torch.from_numpy(ow.tile(ow.range(0.0, 1000.0, 1.0), [2000]))

def work():
    assert all(ow.torch.neg(x).numpy().sum(dtype=float) == -999e6 for _ in range(20))

work()
assert type(pool).from_address(pool[at.TEAM])[at.STARTED] == 3
others = [threading.Thread(target=work) for _ in range(3)]
[each.start() for each in others], [each.join() for each in others]
if (child := os.fork()) == 0:
    work()
    os._exit(int(x.double().sum() != 999e6))
work()
assert os.waitpid(child, 0)[1] == 0
"""


def test_calls_share_pytorchs_threads_and_a_fork_still_works():
    done = subprocess.run([sys.executable, "-W", "ignore", "-c", TEAM], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")
