"""The third tier: each library's arrays, streams, and tensors of more than 2**31 elements."""

import ctypes
import gc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._cuda.run import api
from tests.support import onnx_builder

pytestmark = [pytest.mark.gpu, pytest.mark.usefixtures("gpu")]
USED_BYTES = 7  # the driver's number for that attribute of a pool
SLOW_CYCLES = 200_000_000  # long enough that a launch on another stream would run first


@pytest.fixture
def torch():
    module = pytest.importorskip("torch")
    if not module.cuda.is_available():
        pytest.skip("this PyTorch was built without CUDA")
    return module


@pytest.fixture
def cupy():
    return pytest.importorskip("cupy")


def test_a_tensor_comes_back_from_pytorchs_allocator(torch):
    x = torch.randn(64, 1024, device="cuda")
    before = torch.cuda.memory_allocated()
    y = ow.relu(x.T)
    assert torch.cuda.memory_allocated() - before == x.nbytes
    assert torch.equal(y, x.T.relu())


def test_an_array_comes_back_from_cupys_pool(cupy):
    x = cupy.arange(-4096, 4096, dtype="float32")
    before = cupy.get_default_memory_pool().used_bytes()
    y = ow.relu(x[::-1])
    assert cupy.get_default_memory_pool().used_bytes() - before == x.nbytes
    np.testing.assert_array_equal(y.get(), np.maximum(x.get()[::-1], 0))


def test_a_reshape_is_a_view_in_each_library(torch, cupy):
    from numba import cuda

    for x in (
        torch.zeros(6, device="cuda"),
        cupy.zeros(6, "float32"),
        cuda.to_device(np.zeros(6, "float32")),
    ):
        y = ow.reshape(x, [2, 3])
        assert type(y) is type(x) and y.shape == (2, 3)
        assert y.__cuda_array_interface__["data"] == x.__cuda_array_interface__["data"]


def test_pytorchs_side_stream_orders_the_launch(torch):
    x, w = torch.zeros(67, 67, device="cuda"), torch.ones(67, 67, device="cuda")
    ow.matmul(x, w)
    torch.cuda.synchronize()
    with torch.cuda.stream(stream := torch.cuda.Stream()):
        torch.cuda._sleep(SLOW_CYCLES)
        y = ow.matmul(x.fill_(2), w)
        assert not stream.query()  # the call did not wait
        total = y.sum()
    stream.synchronize()
    assert total.item() == 2 * 67**3


def test_cupys_side_stream_orders_the_launch(torch, cupy):
    x = cupy.zeros(1000, "float32")
    x.fill(1)
    ow.neg(x).get()
    with cupy.cuda.Stream(non_blocking=True) as stream:
        with torch.cuda.stream(torch.cuda.ExternalStream(stream.ptr)):
            torch.cuda._sleep(SLOW_CYCLES)
        x.fill(2)
        y = ow.neg(x)
        assert not stream.done
        assert (y.get() == -2).all()


def test_a_numba_arrays_stream_orders_the_launch(torch):
    from numba import cuda

    side, source = torch.cuda.Stream(), torch.zeros(1000, device="cuda")
    x = cuda.as_cuda_array(source).bind(stream := cuda.external_stream(side.cuda_stream))
    ow.neg(x).copy_to_host()
    with torch.cuda.stream(side):
        torch.cuda._sleep(SLOW_CYCLES)
        source.fill_(2)
    y = ow.neg(x)
    assert y.stream is stream
    stream.synchronize()
    assert (y.copy_to_host(stream=0) == -2).all()


class Exported:
    """An array that is known only by its interface."""

    def __init__(self, tensor, stream, is_read_only=False):
        self.tensor, interface = tensor, tensor.__cuda_array_interface__
        changes = {"version": 3, "stream": stream.cuda_stream, "data": (tensor.data_ptr(), is_read_only)}
        self.interface = interface | changes

    @property
    def __cuda_array_interface__(self):
        return self.interface


def on_stream(kind, tensor, stream):
    from numba import cuda

    if kind == "Numba":
        return cuda.as_cuda_array(tensor).bind(cuda.external_stream(stream.cuda_stream))
    return Exported(tensor, stream)


@pytest.mark.parametrize("kind", ["Numba", "any other"])
@pytest.mark.parametrize("busy", [0, 1], ids=["the input's is busy", "the result's is busy"])
def test_two_arrays_streams_wait_for_each_other_and_the_host_for_neither(torch, kind, busy):
    streams, tensors = (
        [torch.cuda.Stream() for _ in range(2)],
        [torch.ones(1000, device="cuda") for _ in range(3)],
    )
    x, out = (on_stream(kind, *pair) for pair in zip(tensors, streams))
    ow.neg(x, out=out)
    tensors[2].copy_(tensors[1].fill_(1))
    torch.cuda.synchronize()
    with torch.cuda.stream(streams[busy]):
        torch.cuda._sleep(SLOW_CYCLES)
        tensors[busy].fill_(5)
    ow.neg(x, out=out)
    assert not streams[busy].query()
    with torch.cuda.stream(streams[1]):
        tensors[2].copy_(tensors[1])
    torch.cuda.synchronize()
    assert (tensors[2] == (-1 if busy else -5)).all()


def test_an_interface_that_is_read_only_is_not_written(torch):
    x = Exported(torch.ones(4, device="cuda"), torch.cuda.Stream(), is_read_only=True)
    with pytest.raises(ow.Error, match="out is read-only"):
        ow.neg(x, out=x)


def scaling_model(size=1 << 20):
    content = onnx_builder.build(
        "a = Mul(x, w); y = Softmax(a)", {"x": [size]}, w=np.full(size, 2, np.float32)
    )
    return ow.load(content.SerializeToString(), device="cuda")


def test_a_model_runs_on_the_current_stream_and_runs_on_two_take_turns(torch):
    model, streams = scaling_model(), [torch.cuda.Stream() for _ in range(2)]
    inputs, results = [torch.randn(1 << 20, device="cuda") for _ in streams], []
    for _ in range(2):
        model.run(inputs[0])
    torch.cuda.synchronize()
    with torch.cuda.stream(streams[0]):
        torch.cuda._sleep(SLOW_CYCLES)
    for x, stream in zip(inputs, streams):
        with torch.cuda.stream(stream):
            results.append(model.run(x)["y"])
    assert not any(stream.query() for stream in streams)
    torch.cuda.synchronize()
    torch.testing.assert_close(results, [(2 * x).softmax(0) for x in inputs], rtol=1e-4, atol=0)


def test_a_model_can_be_captured_and_outlived_by_the_graph(torch):
    model, x = scaling_model(), torch.zeros(1 << 20, device="cuda")
    model.run(x)
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        y = model.run(x)["y"]
    del model
    gc.collect()
    scaling_model().run(x.normal_())
    graph.replay()
    torch.testing.assert_close(y, (2 * x).softmax(0), rtol=1e-4, atol=0)


def test_freeing_neither_waits_nor_spoils_a_capture_or_a_launch_that_is_queued(torch):
    models, x, side = (
        [scaling_model(), scaling_model()],
        torch.randn(1 << 20, device="cuda"),
        torch.cuda.Stream(),
    )
    for model in models * 2:
        model.run(x)
    del model
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        doubled = x * 2
        models.pop()
        gc.collect()
    graph.replay()
    assert torch.equal(doubled, x * 2)
    with torch.cuda.stream(side):
        torch.cuda._sleep(20 * SLOW_CYCLES)
        y = models.pop().run(x)["y"]
    gc.collect()
    assert not side.query()
    side.synchronize()
    torch.testing.assert_close(y, doubled.softmax(0), rtol=1e-4, atol=0)


def test_a_models_memory_goes_back_to_the_card(torch):
    def used():
        gc.collect()
        torch.cuda.synchronize()
        pool, count = api.result(ctypes.c_void_p, "cuDeviceGetDefaultMemPool", 0), ctypes.c_uint64()
        api.call("cuMemPoolGetAttribute", pool, USED_BYTES, ctypes.byref(count))
        return count.value

    before, model = used(), scaling_model()
    model.run(np.ones(1 << 20, np.float32))
    assert used() >= before + (12 << 20)
    del model
    assert used() == before


def test_calls_can_be_captured_in_a_graph(torch):
    x = torch.zeros(33, 67, device="cuda")
    ow.softmax(ow.matmul(x, x.T))
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        y = ow.softmax(ow.matmul(x, x.T))
    x.normal_(0, 0.2)
    graph.replay()
    torch.testing.assert_close(y, (x @ x.T).softmax(-1))


def test_a_graph_refuses_a_call_that_must_wait(torch):
    x, indices = torch.ones(5, 3, device="cuda"), torch.tensor([1, 4], device="cuda")
    ow.gather_v2(x, indices)
    with torch.cuda.graph(torch.cuda.CUDAGraph()), pytest.raises(ow.Error, match="cannot capture"):
        ow.gather_v2(x + 1, indices)


def test_threads_share_a_plan(torch):
    inputs = [torch.full((1000,), float(n), device="cuda") for n in range(400)]
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(ow.neg, inputs))
    assert torch.equal(torch.stack(results), -torch.stack(inputs))


def test_linked_and_derived_gradients_run_on_the_gpu(torch):
    import opwright.torch as ours

    x, weights = torch.randn(9, 40, device="cuda", requires_grad=True), torch.randn(9, 40, device="cuda")
    [mine] = torch.autograd.grad(ours.softmax(ours.mul(ours.gelu(x), x)), x, weights)
    [theirs] = torch.autograd.grad((torch.nn.functional.gelu(x) * x).softmax(-1), x, weights)
    torch.testing.assert_close(mine, theirs)


def test_writing_in_place_tells_autograd(torch):
    x, weight = torch.full((8,), -1.0, device="cuda"), torch.ones(8, device="cuda", requires_grad=True)
    product = (x * weight).sum()
    assert ow.relu(x, out=x) is x and not x.any()
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        product.backward()


def test_bad_arguments_are_refused(torch, cupy):
    x = torch.ones(4, device="cuda")
    for arguments, words in [
        ((x, torch.ones(4)), "is on the CPU"),
        ((x, cupy.ones(4, "float32")), "from PyTorch, but .* from CuPy"),
        ((x, x.clone().requires_grad_()), "requires grad"),
        ((x.double(), x.double()), "float64, but on cuda must be"),
        ((x, x.to_sparse()), "must be a dense tensor"),
    ]:
        with pytest.raises(ow.Error, match=f"Add: .*{words}"):
            ow.add(*arguments)
    with pytest.raises(ow.Error, match="could not allocate"):
        ow.relu(x[:1].expand(1 << 40))


def test_a_bad_index_fails_the_call_and_leaves_out_alone(torch):
    x, out = torch.ones(5, 3, device="cuda"), torch.zeros(2, 3, device="cuda")
    with pytest.raises(IndexError, match="index 7 .* length 5"):
        ow.gather_v2(x, torch.tensor([1, 7], device="cuda"), out=out)
    assert not out.any()


def test_offsets_past_two_to_the_31(torch):
    rows, columns = 33_000, 66_000
    if torch.cuda.mem_get_info()[0] < 12 * rows * columns:
        pytest.skip("the card has too little free memory")
    x = torch.randn(rows, columns, dtype=torch.float16, device="cuda")
    assert torch.equal(ow.relu(x), x.relu())
    assert torch.equal(ow.transpose(x, perm=[1, 0]), x.T)
    for axis in (0, 1):
        assert torch.equal(ow.reduce_max(x, axes=axis, keep_dims=False), x.amax(axis))
    assert ow.reduce_max(x).item() == x.max().item()
    planes = x.view(rows, 1, 200, 330)
    pooled = torch.nn.functional.max_pool2d(planes[-9:], 3, 2, 1)
    assert torch.equal(ow.max_pool(planes, ksize=3, strides=2, pads=1)[-9:], pooled)
    product = x[-99:].double() @ x[:16].double().T
    torch.testing.assert_close(ow.matmul(x, x[:16].T)[-99:].double(), product, rtol=1e-3, atol=0.2)
