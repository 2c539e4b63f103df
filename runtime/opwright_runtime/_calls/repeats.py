"""A call like an earlier one, on PyTorch's tensors or with `out=`, with as little Python as can be."""

import sys
from collections.abc import Callable, Sequence
from marshal import dumps
from typing import Any

import numpy as np
from numpy import ndarray

from .._arrays import as_tensor, mark_written
from .host_call import HostCall
from .keys import MARSHAL_VERSION, remember

# Takes the inputs and then `out`, as arrays or addresses. Gives None if they need a closer look.
_Run = Callable[[list[Any], Any], Any]


class Repeats:
    """All arguments are NumPy's arrays, or all are PyTorch's plain tensors."""

    def __init__(self) -> None:
        self.runs: dict[Any, _Run | None] = {}

    def call(self, inputs: Sequence[Any], attrs: dict[str, Any], out: Any) -> Any:
        """None where the call has to go the long way."""
        key, arguments = _looked_at(inputs, attrs, out)
        run = self.runs.get(key)
        return None if run is None else run(arguments, out)

    def run_for(self, inputs: Sequence[Any], attrs: dict[str, Any]) -> _Run | None:
        """For a caller that looks at the tensors itself."""
        return self.runs.get(_looked_at(inputs, attrs, None)[0])

    def offer(self, inputs: Sequence[Any], attrs: dict[str, Any], run: _Run) -> None:
        """For calls with no `out`, of which one has succeeded on a GPU."""
        if (key := _looked_at(inputs, attrs, None)[0]) is not None:
            remember(self.runs, key, run)

    def learn(
        self,
        prepared: HostCall,
        inputs: Sequence[Any],
        attrs: dict[str, Any],
        out: Any,
        values: Sequence[Any],
    ) -> None:
        """From a call that has succeeded. `values` are its inputs as arrays."""
        key, arguments = _looked_at(inputs, attrs, out)
        if key is None or key in self.runs:
            return
        arrays = [value for value in values if value is not None]
        if len(arrays) != len(prepared.taken) or not prepared.takes_addresses:
            remember(self.runs, key, None)
        elif out is None:
            remember(self.runs, key, _allocating(prepared))
        elif (writer := _Writer(prepared, inputs, arrays, out)).are_apart(arguments):
            remember(self.runs, key, writer.run if writer.is_direct else None)


def _looked_at(inputs: Sequence[Any], attrs: dict[str, Any], out: Any) -> tuple[Any, list[Any]]:
    """The key is None for anything unusual."""
    key: list[Any] = [type(out)]
    arguments, kind = [], type(inputs[0])
    try:
        if out is not None:
            targets = out if type(out) is tuple else (out,)
            for target in targets:
                key += [each is target for each in inputs]
            inputs = [*inputs, *targets]
        if kind is not ndarray:
            modules = sys.modules
            if (
                kind is not modules["torch"].Tensor
                or modules["torch.autograd.forward_ad"]._current_level >= 0
            ):
                return None, []
        for value in inputs:
            if type(value) is not kind:
                if value is not None:
                    return None, []
                key.append(None)
            elif kind is ndarray:
                key += value.dtype, value.shape, value.strides
                arguments.append(value)
            elif value.requires_grad or value.is_neg() or not (address := value.data_ptr()):
                return None, []
            elif value.is_cpu:
                key += value.dtype, value.shape, value.stride()
                arguments.append(address)
            elif value.is_cuda and not address & 15:  # a plan for a GPU depends on the alignment
                key += value.get_device(), value.dtype, value.shape, value.stride()
                arguments.append(address)
            else:
                return None, []
        if attrs:
            key.append(dumps(attrs, MARSHAL_VERSION))
    except (KeyError, AttributeError, RuntimeError, ValueError):  # no PyTorch, no storage, or no literal
        return None, []
    return tuple(key), arguments


def _allocating(prepared: HostCall) -> _Run:
    assert prepared.program is not None
    launch, allocators = prepared.program.run, prepared.allocators
    allocate = allocators[0]
    wrap = (
        as_tensor
        if any(view.dtype == "bfloat16" for view in prepared.results)
        else sys.modules["torch"].from_numpy
    )

    def one(arguments: list[Any], out: None) -> Any:
        launch(*arguments, y := allocate())
        return wrap(y)

    def several(arguments: list[Any], out: None) -> Any:
        results = [each() for each in allocators]
        launch(*arguments, *results)
        return tuple(map(wrap, results))

    return several if prepared.is_tuple else one


class _Writer:
    def __init__(self, prepared: HostCall, inputs: Sequence[Any], arrays: Sequence[Any], out: Any) -> None:
        assert prepared.program is not None
        targets = out if type(out) is tuple else (out,)
        given = [*(each for each in inputs if each is not None), *targets]
        self._launch, self._first, self._are_arrays = (
            prepared.program.run,
            len(arrays),
            type(given[0]) is ndarray,
        )
        self.is_direct = prepared.is_tuple == (type(out) is tuple) and all(
            (target.flags.c_contiguous if self._are_arrays else target.is_contiguous())
            and (
                number in prepared.in_place
                or not prepared.can_fail
                and (prepared.is_one_pass or not any(each is target for each in inputs))
            )
            for number, target in enumerate(targets)
        )
        spans = [*map(_span, arrays), *(target.nbytes for target in targets)]
        self._pairs = [
            (a, b, spans[a], spans[b])
            for b in range(len(arrays), len(given))
            for a in range(b)
            if a >= len(arrays) or given[a] is not given[b]
        ]

    def are_apart(self, arguments: list[Any]) -> bool:
        """Whether each of `out` shares memory with nothing but itself."""
        for a, b, a_bytes, b_bytes in self._pairs:
            one, other = arguments[a], arguments[b]
            if not self._are_arrays:
                if -b_bytes < other - one < a_bytes:
                    return False
            elif (
                one is other
                or (one.base is not None or other.base is not None)
                and np.may_share_memory(one, other)
            ):
                return False
        return True

    def run(self, arguments: list[Any], out: Any) -> Any:
        targets = out if type(out) is tuple else (out,)
        for target in targets:
            if not target.flags.carray if self._are_arrays else target.is_inference():
                return None
        if not self.are_apart(arguments):
            return None
        self._launch(*arguments)
        if not self._are_arrays:
            mark_written(targets)
        return out


def _span(array: Any) -> int:
    """In bytes. A tensor's strides are never negative."""
    return int(array.itemsize + sum((size - 1) * step for size, step in zip(array.shape, array.strides)))
