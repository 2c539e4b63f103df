"""Backward ops that the generator derived from equations.

One takes the forward op's inputs and then the gradients of outputs, and repeats the forward op's plan. Its
outputs are the gradients of inputs as that plan left them, over all the axes that they were broadcast to.
"""

import importlib
import importlib.util
import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any, cast

from .._calls.op import Op
from .._critical import critical_section
from .._dtypes import FLOATS
from .._ir.computation import Computation
from .._ir.signature import Signature, backward_name
from .._ir.sizes import hint
from .._ir.views import Buffer, View
from .._ir.work import Work
from .._plan.bound import Bound, TensorAxis
from .._plan.patterns import layout_order
from .._plan.planner import Planner
from .._plan.scope import Scope

if TYPE_CHECKING:
    from .tape import Tape

_VECTOR = 16  # elements


class _BackwardScope(Scope):
    def __init__(self, planner: Planner, signature: Signature, types: Mapping[str, str]) -> None:
        super().__init__(planner, signature, types)
        self._tape = cast("Tape", planner)
        self._saved = self._tape.saved.pop(signature.function, {})
        self._wanted: set[Buffer] = set()

    def temporary(self, name: str, dtype: Sequence[str], *axes: str | int, in_order: bool = False) -> None:
        super().temporary(name, dtype, *axes, in_order=in_order)
        if (saved := self._saved.get(name)) is not None and saved.dtype == (
            bound := self._one(name)
        ).view.dtype:
            self._temporaries.pop()
            self._bound[name] = replace(bound, view=replace(bound.view, buffer=saved.buffer))

    def _like(self, axes: Sequence[str | int]) -> list[int]:
        """Taps and the like, which no tensor has, are short. So vectors lie along another axis."""
        order, declared = super()._like(axes), {axis for each in self._tensors.values() for axis in each.axes}
        last = [number for number in order if axes[number] in declared][-1:]
        is_short = (
            math.prod(hint(size) for number in order[-1:] for size in self._patterns.of(axes[number]))
            < _VECTOR
        )
        return [*(number for number in order if number not in last), *last] if is_short else order

    def finish(self, is_end: bool = True) -> None:
        """Without what the forward pass saved, or what leads to no wanted gradient."""
        saved = {view.buffer for view in self._saved.values()}
        pending = [each for each in self._pending if saved.isdisjoint(Work.of(each).writes)]
        if is_end:
            pending = _large_first(_behind(pending, self._wanted), self._temporaries)
        self._pending = pending
        super().finish(is_end)

    def bind(self, name: str, value: Any, layout: str | None = None) -> list[Any]:
        if name in self._signature.subjects:
            shape, _ = self._patterns.shape(self._tensors[name])
            order = layout_order(layout, len(shape))
            value = self.planner.reshaped(value, [shape[order.index(axis)] for axis in range(len(shape))])
        return super().bind(name, value, layout)

    def broadcast(self, **inputs: View | None) -> None:
        super().broadcast(
            **{name: view for name, view in inputs.items() if name not in self._signature.subjects}
        )
        for name, view in inputs.items():
            if view is not None and name in self._signature.subjects:
                view = self.planner.reshaped(view, self._patterns.of("*"))
                self._bound[name] = Bound.elementwise(self._seen(self._tensors[name], view))

    def output(
        self,
        name: str,
        out_quant: Any,
        dtype: str | None = None,
        layout: str | None = None,
        dense: bool = False,
    ) -> None:
        subject = self._one(self._signature.subjects[name])
        is_float = subject.view.dtype in FLOATS
        super().output(name, None, subject.view.dtype if is_float else "float32", layout, dense)
        gradient = self._one(name)
        subscripts = tuple(map(_broadcast, subject.subscripts, gradient.subscripts))
        place = replace(subject, subscripts=subscripts).flattened().view
        if self._tape.share(place, gradient.flattened().view):
            self._wanted.add(gradient.view.buffer)


def _behind(computations: Sequence[Computation], buffers: Collection[Buffer]) -> list[Computation]:
    """Those that lead to the buffers."""
    needed, found = set(buffers), []
    for each in reversed(computations):
        if not needed.isdisjoint((work := Work.of(each)).writes):
            ends = each.live.ends if each.live else ()
            needed.update(work.reads, work.writes, (end.view.buffer for end in ends if end.view))
            found.append(each)
    return found[::-1]


def _large_first(computations: Sequence[Computation], temporaries: Sequence[View]) -> list[Computation]:
    """Then nothing that needs a whole sum lies among the users of large temporaries, which may be a chain."""
    works = [*map(Work.of, computations)]
    sizes = {view.buffer: hint(view.buffer.nbytes) for view in temporaries}
    largest = max((sizes.get(buffer, 0) for work in works for buffer in work.writes), default=0)
    users = (work for work in works if any(2 * sizes.get(buffer, 0) > largest for buffer in work.reads))
    first = _behind(computations, {buffer for work in users for buffer in work.writes})
    moved = set(map(id, first))
    return [*first, *(each for each in computations if id(each) not in moved)]


def _broadcast(own: tuple[TensorAxis, ...], whole: tuple[TensorAxis, ...]) -> tuple[TensorAxis, ...]:
    """A tensor's steps over the axes that it is broadcast to."""
    own = (*[TensorAxis(1, 0)] * (len(whole) - len(own)), *own)
    return tuple(
        TensorAxis(full.extent, 0 if step.extent == 1 else step.stride) for step, full in zip(own, whole)
    )


class DerivedBackward(Op):
    scope_type = _BackwardScope

    def seeds(self, forward: Signature) -> list[str]:
        """The forward outputs whose gradients it takes."""
        return [self.signature.subjects[t.name] for t in self.signature.inputs[len(forward.inputs) :]]


@cache
def derived_backward(op: Op) -> DerivedBackward | None:
    module = generated_module(op, backward_name(op.signature))
    return module and DerivedBackward(op.registry, module, {})


@critical_section()
def generated_module(op: Op, name: str) -> Any:
    """One that the generator derived from the op's equations, or None."""
    name = f"{op.registry.package}._ops.{name}"
    exists = op.signature.kind == "compute" and importlib.util.find_spec(name)
    return importlib.import_module(name) if exists else None
