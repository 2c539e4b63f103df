"""Backward ops that the generator derived from equations.

One takes the forward op's inputs and then the gradients of outputs, and repeats the forward op's plan. Its
outputs are the gradients of inputs as that plan left them, over all the axes that they were broadcast to.
"""

import importlib
import importlib.util
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any, cast

from .._calls.op import Op
from .._dtypes import FLOATS
from .._ir.views import View
from .._plan.bound import Bound, TensorAxis
from .._plan.patterns import layout_order
from .._plan.scope import Scope

if TYPE_CHECKING:
    from .tape import Tape


class _BackwardScope(Scope):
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
        cast("Tape", self.planner).share(place, gradient.flattened().view)


def _broadcast(own: tuple[TensorAxis, ...], whole: tuple[TensorAxis, ...]) -> tuple[TensorAxis, ...]:
    """A tensor's steps over the axes that it is broadcast to."""
    own = (*[TensorAxis(1, 0)] * (len(whole) - len(own)), *own)
    return tuple(
        TensorAxis(full.extent, 0 if step.extent == 1 else step.stride) for step, full in zip(own, whole)
    )


class DerivedBackward(Op):
    scope_type = _BackwardScope

    @property
    def seeds(self) -> list[str]:
        """The forward outputs whose gradients it takes."""
        subjects = self.signature.subjects
        return [subjects[tensor.name] for tensor in self.signature.inputs if tensor.name in subjects]


@cache
def derived_backward(op: Op) -> DerivedBackward | None:
    name = f"{op.registry.package}._ops._{op.signature.function}_backward"
    return (
        DerivedBackward(op.registry, importlib.import_module(name), {})
        if importlib.util.find_spec(name)
        else None
    )
