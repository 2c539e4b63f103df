"""Works out small integer tensors in Python, where they may hold open sizes and need no kernel."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np

from .._dtypes import HALVES, QUANTIZED, STORAGE, is_real, itemsize
from .._ir.boxes import nests
from .._ir.computation import Access, Computation, Nest, Operand
from .._ir.expressions import Call, Choose, Convert, Inside, Load, Local, Number, Value
from .._ir.primitives import PRIMITIVES
from .._ir.sizes import is_open
from .._ir.views import Buffer, View
from .._plan.planner import shared_map
from .graph import Node
from .tasks import Copy, Task, Tasks

_MOST_ELEMENTS = 64
_MOST_DEPTH = 32
# Exporters count in floats too, as for the length of a mask or the size of a resized image.
_EXACT_FLOATS = SimpleNamespace(min=-(2**24), max=2**24)
_LEFT_TO_KERNELS = (*HALVES, *QUANTIZED)
_ROUNDINGS = ("floor", "ceil", "trunc")


class _NeedsKernel(Exception):
    """Which also gives the error, if it is an index that is out of range."""


def _truncated(a: int, b: int) -> int:
    return a // b if (a >= 0) == (b > 0) else -(-a // b)


_DIVISIONS: Mapping[str, Callable[[int, int], int]] = {
    "div": _truncated,
    "fmod": lambda a, b: a - _truncated(a, b) * b,
    "floor_divide": PRIMITIVES["floor_divide"].python,
    "remainder": PRIMITIVES["remainder"].python,
}


def known_integers(tasks: Tasks, view: View) -> list[int] | None:
    """Its elements in C order, if they follow from sizes and constants by short work on whole numbers."""
    try:
        memory = _Evaluator(tasks).memory(view)
        return [_whole(memory[at]) for at in _offsets(view)]
    except _NeedsKernel:
        return None


def filling(buffer: Buffer, dtype: str) -> Iterator[Task]:
    """The tasks that write a tensor of open sizes, for the kernels that read it."""
    view = View(buffer, dtype, (len(buffer.sizes or ()),), (1,))
    for number, size in enumerate(buffer.sizes or ()):
        load, store = Access(None, size, {}), Access(view, number, {})
        yield Task(shared_map("convert", (), [load], store), (Node("sizes", "input", (), (), {}),))


def _offsets(view: View) -> list[int]:
    offsets = [view.offset]
    for extent, stride in zip(view.shape, view.strides):
        offsets = [offset + step * stride for offset in offsets for step in range(extent)]
    return offsets


def _whole(number: Any) -> Any:
    if isinstance(number, float) and not number.is_integer():
        raise _NeedsKernel
    return number if is_open(number) else int(number)


def _held(value: Any, dtype: str) -> Any:
    """A value that would wrap or round is left to a kernel."""
    if dtype == "bool":
        return int(value != 0)
    limits = _EXACT_FLOATS if is_real(dtype) else np.iinfo(STORAGE[dtype])
    if not limits.min <= _whole(value) <= limits.max:
        raise _NeedsKernel
    return _whole(value)


class _Evaluator:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._buffers: dict[Buffer, list[Any]] = {}

    def memory(self, view: View) -> Sequence[Any]:
        """The whole buffer behind a view."""
        buffer = view.buffer
        if (
            view.dtype in _LEFT_TO_KERNELS
            or view.is_open
            or is_open(buffer.nbytes)
            or view.size > _MOST_ELEMENTS
        ):
            raise _NeedsKernel
        if buffer.sizes is not None:
            return buffer.sizes
        if buffer.constant is not None:
            return np.frombuffer(buffer.constant, STORAGE[view.dtype]).data  # its items are Python's numbers
        if buffer not in self._buffers:
            writers, count = self._tasks.writers[buffer], buffer.nbytes // itemsize(view.dtype)
            if not writers or count > _MOST_ELEMENTS or len(self._buffers) > _MOST_DEPTH:
                raise _NeedsKernel
            self._buffers[buffer] = [0] * count
            for number in sorted(writers):
                self._run(self._tasks[number])
        return self._buffers[buffer]

    def _run(self, task: Task) -> None:
        work = task.work
        for view in task.reads + task.writes:
            self.memory(view)
        if isinstance(work, Copy):
            source, target = self.memory(work.source), self._buffers[work.target.buffer]
            for old, new in zip(_offsets(work.source), _offsets(work.target)):
                target[new] = _held(source[old], work.target.dtype)
        elif not isinstance(work, Computation) or work.stage.body is None or work.inner or work.stores[1:]:
            raise _NeedsKernel
        else:
            for nest in nests(work):
                for place in itertools.product(*map(range, nest.outer)):
                    self._store(work, nest, place)

    def _store(self, work: Computation, nest: Nest, place: Sequence[int]) -> None:
        body = work.stage.body
        assert body is not None
        lets = {let.name: let for let in body.lets}
        flags, types = dict(zip(body.flags, work.flags)), dict(zip(body.types, work.types))

        has_reals = any(each.view and is_real(each.view.dtype) for each in (*nest.loads, *nest.stores))

        def offset(operand: Operand) -> int:
            start = operand.offset + (operand.view.offset if operand.view else 0)
            return start + sum(step * stride for step, stride in zip(place, operand.strides))

        def value(part: Value) -> Any:
            match part:
                case Local(name) if name in lets:
                    return value(lets[name].value)
                case Local() if not isinstance(scalar := work.scalar(part), float):
                    return scalar
                case Number(int() as number):
                    return number
                case Load(number, lookup):
                    load = nest.loads[number]
                    at = offset(load) + (0 if lookup is None else value(lookup))
                    return at if load.view is None else _whole(self.memory(load.view)[at])
                case Convert(operand, type) if has_reals or not is_real(types.get(type, type)):
                    return _held(value(operand), types.get(type, type))
                case Choose(flag, then, otherwise):
                    return value(then if flags[flag] else otherwise)
                case Inside(_, index, extent) if 0 <= (at := value(index)) < value(extent):
                    return at
                case Call("select", (test, then, otherwise)):
                    return value(then if value(test) else otherwise)
                case Call(name, (a, b)) if name in _DIVISIONS and not has_reals and (divisor := value(b)):
                    return fitting(_DIVISIONS[name](value(a), divisor))
                case Call(name, (whole,)) if name in _ROUNDINGS:
                    return value(whole)
                case Call(name, args) if PRIMITIVES[name].kind != "real" and name not in (
                    *_DIVISIONS,
                    "power",
                ):
                    return fitting(PRIMITIVES[name].python(*map(value, args)))
            raise _NeedsKernel

        def fitting(number: Any) -> Any:
            """Which of the stage's types a step has is not recorded, so it must fit them all."""
            for dtype in ("float32" if has_reals else "int64", *work.types[1:]):
                _held(number, dtype)
            return number

        store = nest.stores[0]
        assert store.view is not None
        self._buffers[store.view.buffer][offset(store)] = _held(value(body.stored[0]), store.view.dtype)
