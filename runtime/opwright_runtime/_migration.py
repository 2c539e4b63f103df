"""Loads the pickles of 0.1, which name our classes, some of them in modules that are gone.

The finder in `__init__` asks here for those. `Adapter.__setstate__` and the model's `_restored` call here.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from importlib.machinery import ModuleSpec
from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from ._calls.registry import registry_of
from ._critical import critical_section

_PASSES = (
    "layout views constants quantized padding identities in_place epilogues maps dead_code strips".split()
)


class _OldView:
    def __setstate__(self, fields: list[Any]) -> None:
        self.buffer, self.dtype, self.shape, self.strides, self.offset, self.quant = fields


class _OldBuffer:
    pass


_GONE: dict[str, dict[str, Any]] = {
    "opwright_runtime._ops": {},
    "opwright_runtime._ops.arrays": {"Constant": np.ndarray},  # it never stayed a constant
    "opwright_runtime._ops.registry": {"registry_of": registry_of},
    "opwright_runtime._plan.views": {"Buffer": _OldBuffer, "View": _OldView},
}


def find_spec(name: str) -> ModuleSpec | None:
    def fill(module: ModuleType) -> None:
        vars(module).update(_GONE[name])

    loader: Any = SimpleNamespace(create_module=lambda spec: None, exec_module=fill)
    return ModuleSpec(name, loader, is_package=True) if name in _GONE else None


def fill_adapter(adapter: object, state: dict[str, Any]) -> None:
    """By name, since the functions of entries are renumbered whenever a spec gains one."""
    name = state["name"]
    opset = None if name.startswith("com.microsoft:") else state["opset"]  # these took any; they have one
    vars(adapter).update(vars(state["_find_adapter"](name, opset)))


@critical_section()
def restore_model(graph: Any, packages: Sequence[str], enabled: Collection[str]) -> Any:
    """Fields that the graph and its nodes lack are read from their classes' defaults."""
    from ._models import loading, plain, support

    # A Caffe layer kept the fields that caffe.proto lacks apart. Its adapter got those that it knew.
    for number, bound in enumerate(support.bind(graph, [registry_of(package) for package in packages])):
        accepted = bound.adapter.accepts if bound.adapter else ()
        known = {name: value for name, value in vars(bound.node)["foreign"].items() if name in accepted}
        graph.nodes[number] = replace(bound.node, attrs={**bound.node.attrs, **known})
    without = [name for name in _PASSES if name not in enabled]
    return loading.restore_model(plain.from_graph(graph), packages, without)
