"""The launches of one call of an op, and their times."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from .._calls.inputs import members
from .._calls.op import Op
from .._calls.open_call import Argument, planned_call
from .._calls.open_shapes import pattern_of
from .._calls.prepared import ArgumentsRead
from .._cpu.run.executable import LaunchLabel
from .._dtypes import QUANTIZED, Array
from .._errors import ArgumentError, TooLargeError
from .._ir.signature import Tensor
from .calls import ANY_QUANT, SampleCall
from .cases import Cases
from .domains import confine
from .forms import Form
from .values import dtype_of, random_tensor, stored

_RUNS = 5


def sample_call(
    op: Op, dtype: str, given: Mapping[str, Sequence[tuple[int, ...] | Array]], attrs: Mapping[str, Any]
) -> SampleCall:
    """`given` has shapes or arrays, by input. With none, it is the call of an example."""
    signature, rng = op.signature, np.random.default_rng(0)
    out_quant = ANY_QUANT if dtype in QUANTIZED else None
    if not given:
        cases = Cases(op, 0)
        if (case := next(cases.of(dtype), None)) is None:
            raise ArgumentError(f"{op.name}: no shapes were found that it takes; give some")
        return SampleCall(case.call.inputs, {**case.call.attrs, **attrs}, out_quant)
    form = Form(
        {}, attrs, types={name: "T" if dtype in each else each[0] for name, each in signature.types.items()}
    )

    def array(tensor: Tensor, shape: tuple[int, ...] | Array) -> Any:
        if isinstance(shape, np.ndarray):
            return shape
        kind = dtype_of(signature, tensor, form, dtype)
        try:
            return np.zeros(shape, kind) if tensor.type == "index" else random_tensor(shape, kind, rng)
        except (MemoryError, ValueError):
            raise TooLargeError(f"{op.name}: the shape {shape} of {tensor.name} is too large") from None

    arrays = [[array(tensor, each) for each in given.get(tensor.name, ())] for tensor in signature.inputs]
    inputs = [each if t.is_list else each[-1] if each else None for t, each in zip(signature.inputs, arrays)]
    return SampleCall(confine(signature, tuple(inputs)), attrs, out_quant)


def profile(op: Op, call: SampleCall) -> list[tuple[LaunchLabel, int]]:
    """The least nanoseconds of several runs."""
    op(*call.inputs, **call.keywords)  # for its errors
    given = [
        Argument(tensor, value if value is None else stored(value), getattr(value, "_quant", None), None)
        for tensor, value in members(op.signature, call.inputs)
    ]
    values, read = [each.value for each in given], set[int]()
    while True:
        try:
            planned = planned_call(op, given, read, call.attrs, call.out_quant, {})
            break
        except ArgumentsRead as needed:
            read.update(needed.numbers)
    runs = [planned.profile(pattern_of(values)[1], values) for _ in range(_RUNS)]
    return [(times[0][0], min(time for _, time in times)) for times in zip(*runs)]
