"""Results with a shape and a dtype but no values, for tracing.

PyTorch's symbolic sizes become open sizes of a plan. So a result's sizes are formulas in those, and the trace
is tied only to what the plan assumed of them.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import torch
from torch.fx.experimental import symbolic_shapes

from ..._calls.inference import result_views
from ..._calls.op import Op
from ..._dtypes import DTYPES
from ..._errors import ArgumentTypeError
from ..._gradients.pullback import flatten
from ..._ir.open_axes import OpenAxis, Range, planned
from ..._ir.sizes import sameness
from ..._ir.views import Trimmed, View, fresh
from .arguments import dtype_name, quantised_result

# A symbolic size's present value, without tying the trace to it. PyTorch has renamed this.
_present = getattr(symbolic_shapes, "optimization_hint", None) or symbolic_shapes.hint_int
_ANY_SIZE = (Range(2, 1 << 40, 64),)


def fake_results(op: Op, inputs: Sequence[Any], attrs: Mapping[str, Any]) -> list[Any]:
    tensors = [member for member in flatten(inputs) if isinstance(member, torch.Tensor)]
    # A number is on the CPU even beside tensors that are not.
    device = next((tensor.device for tensor in tensors if tensor.device.type != "cpu"), "cpu")
    symbols = {str(size): size for size in _symbols([*inputs, *attrs.values()])}

    def plan(sizes: Sequence[int]) -> list[View | Trimmed]:
        known = dict(zip(symbols, sizes))
        arguments, settings = _described([inputs, [*attrs.values()]], known)
        return flatten([result_views(op, arguments, dict(zip(attrs, settings)))])

    results, region = planned([OpenAxis(_present(s), name, _ANY_SIZE) for name, s in symbols.items()], plan)
    names = {f"s{number}": size for number, size in enumerate(symbols.values())}

    def evaluated(source: Any) -> Any:
        return eval(str(source), {"min": torch.sym_min, "max": torch.sym_max, **names})

    for guard in region.guards:
        bool(evaluated(guard))  # which PyTorch records

    def fake(result: View | Trimmed) -> Any:
        view, unknown = (result.view, result.axis) if isinstance(result, Trimmed) else (result, None)
        shape = [
            _unknown() if axis == unknown else evaluated(n) for axis, n in enumerate(sameness(*view.shape))
        ]
        if view.quant:
            raise quantised_result(op)
        return torch.empty(shape, dtype=getattr(torch, view.dtype), device=device)

    return [*map(fake, results)]


def _symbols(value: Any) -> Iterator[Any]:
    if isinstance(value, torch.SymInt):
        yield value
    for each in value if isinstance(value, list | tuple) else getattr(value, "shape", ()):
        yield from _symbols(each)


def _described(value: Any, known: Mapping[str, int]) -> Any:
    if isinstance(value, torch.Tensor):
        if (dtype := dtype_name(value.dtype)) not in DTYPES:
            raise ArgumentTypeError(f"an input has dtype {dtype}, but must hold floats, integers or bool")
        return fresh(_described(value.shape, known), dtype)
    if isinstance(value, list | tuple):
        return [_described(each, known) for each in value]
    return known[str(value)] if isinstance(value, torch.SymInt) else value


def _unknown() -> Any:
    return torch.library.get_ctx().new_dynamic_size()
