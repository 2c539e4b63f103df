"""What a model costs besides its runs: the wait for a first result, and memory. Each in a new process."""

import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper

from ..case import Case
from ..model_collection import light_model

ONCE = True
_MB = 1e6

_FIRST_RESULT = """
model = opwright.load(sys.argv[1])
inputs = {name: numpy.ones(declared.shape, "float32") for name, declared in model.inputs.items()}
model.run(inputs)
"""
# The interpreter's own memory includes its libraries, and the loader of kernels that one op brings in.
_MEMORY = f"""
import onnx, opwright_runtime._models.loading
def resident(field):
    return 1024 * int(next(line for line in open("/proc/self/status") if line.startswith(field)).split()[1])
opwright.relu(numpy.ones(4, "float32"))
before = resident("VmRSS")
{_FIRST_RESULT}
model.run(inputs)
held, peak = resident("VmRSS") - before, resident("VmHWM") - before
for _ in range(int(sys.argv[2])):
    model.run(inputs)
print(held, peak, resident("VmRSS") - before - held)
"""


def cases() -> Iterator[Case]:
    yield Case("ResNet-50 first result, cold cache", partial(_first_result, 1))
    yield Case("ResNet-50 first result, warm cache", partial(_first_result, 3))
    if sys.platform == "linux":
        yield Case("ResNet-50 memory, with stored weights", partial(_memory, "resnet50", 0))
        yield Case("SqueezeNet memory, with stored weights", partial(_memory, "squeezenet", 10_000))


def _first_result(runs: int, threads: int) -> float:
    """The best of some processes that share a cache, which starts empty."""
    times = []
    with tempfile.TemporaryDirectory() as cache:
        for _ in range(runs):
            start = time.perf_counter()
            _python(_FIRST_RESULT, light_model("resnet50"), OPWRIGHT_CACHE_DIR=cache)
            times.append(time.perf_counter() - start)
    return min(times)


def _memory(name: str, runs: int, threads: int) -> str:
    model = _with_stored_weights(onnx.load(light_model(name)))
    weights = sum(len(tensor.raw_data) for tensor in model.graph.initializer)
    with tempfile.TemporaryDirectory() as folder:
        onnx.save(model, file := Path(folder, "model.onnx"))
        _python(_MEMORY, file, 0)  # so that the measured process has nothing to compile
        held, peak, growth = map(int, _python(_MEMORY, file, runs).split())
    return (
        f"{held / _MB:.1f} MB held and {peak / _MB:.1f} MB at the peak, for {weights / _MB:.1f} MB of "
        f"weights and {_largest_live_set(model) / _MB:.1f} MB of live tensors"
    ) + (f"; {growth / _MB:+.1f} MB after {runs:,} more runs" if runs else "")


def _with_stored_weights(model: onnx.ModelProto) -> onnx.ModelProto:
    graph, random = model.graph, np.random.default_rng(0)
    shapes = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    for node in [node for node in graph.node if node.op_type == "ConstantOfShape"]:
        shape = shapes[node.input[0]]
        values = random.random(shape, np.float32) / np.float32(math.prod(shape[1:]))
        graph.initializer.append(numpy_helper.from_array(values, node.output[0]))
        graph.node.remove(node)
    model.ir_version = max(model.ir_version, 4)  # before that, each weight had to be an input too
    return model


def _largest_live_set(model: onnx.ModelProto) -> int:
    """The most bytes that the file's own float32 tensors need at one time, in the order of its nodes."""
    graph = onnx.shape_inference.infer_shapes(model).graph
    stored = {tensor.name for tensor in graph.initializer}
    sizes = {
        value.name: 4 * math.prod(dim.dim_value for dim in value.type.tensor_type.shape.dim)
        for value in (*graph.input, *graph.value_info, *graph.output)
        if value.name not in stored
    }
    live, largest = {value.name for value in graph.output}, 0
    for node in reversed(graph.node):
        live |= set(node.input)
        largest = max(largest, sum(sizes.get(name, 0) for name in live))
        live -= set(node.output)
    return largest


def _python(code: str, *arguments: object, **environment: str) -> str:
    command = [sys.executable, "-c", f"import sys, numpy, opwright\n{code}", *map(str, arguments)]
    return subprocess.check_output(command, env=os.environ | environment, text=True)
