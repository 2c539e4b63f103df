"""An op's forward pass for training. After its results come the reductions that the backward pass reads."""

from collections.abc import Mapping
from functools import cache, partial
from types import ModuleType
from typing import Any

from .._calls.op import Op
from .._ir.signature import Signature, saving_name
from .._ir.sizes import hint
from .._ir.views import View, fresh
from .._plan.bound import Bound
from .._plan.planner import Planner
from .._plan.scope import Scope
from .derived import generated_module
from .links import declared_links

_MOST_GROWTH = 2  # a saved tensor's elements, over those of all the inputs and results


class _SavingScope(Scope):
    def __init__(self, planner: Planner, signature: Signature, types: Mapping[str, str]) -> None:
        super().__init__(planner, signature, types)
        self.saved: dict[str, View] = {}

    def finish(self, is_end: bool = True) -> None:
        """What a mask bears on is never whole, and so is not saved."""
        whole = {
            store.view.buffer
            for each in self._pending
            for store in each.stores
            if store.view and not (each.live and each.live.axis in store.strides)
        }
        views = {name: bound.view for name, bound in self._bound.items() if isinstance(bound, Bound)}
        room = _MOST_GROWTH * sum(hint(view.size) for name, view in views.items() if name in self._tensors)
        for name in self._signature.saved:
            if name in views and views[name].buffer in whole and hint(views[name].size) <= room:
                self.saved[name] = views[name]
                self._temporaries = [
                    view for view in self._temporaries if view.buffer is not views[name].buffer
                ]
        super().finish(is_end)


class _SavingForward(Op):
    scope_type = _SavingScope


@cache
def saving_forward(op: Op) -> Op | None:
    """An empty tensor stands for each reduction that it does not save."""
    generated = None if declared_links(op) else generated_module(op, saving_name(op.signature))
    if generated is None:
        return None
    module: Any = ModuleType(generated.__name__)
    module.SIGNATURE, module.plan = generated.SIGNATURE, partial(_plan, generated)
    return _SavingForward(op.registry, module, {})


def _plan(generated: Any, scope: _SavingScope, /, *inputs: Any, **attrs: Any) -> list[View]:
    results = generated.plan(scope, *inputs, **attrs)
    saved = (scope.saved.get(name) or fresh((0,), "uint8") for name in generated.SIGNATURE.saved)
    return [*(results if isinstance(results, tuple) else [results]), *saved]
