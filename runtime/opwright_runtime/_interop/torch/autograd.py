"""Backward for every op of a package, through one operator that tracing does not look into."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

import torch

from ..._calls.op import Op
from ..._calls.registry import Registry
from ..._errors import UnsupportedError
from ..._gradients.links import links_for, subject
from ..._gradients.pullback import WANTED, flatten, pullback
from .arguments import attrs_of, dtype_name, unpack


def define_backward(registry: Registry, namespace: str) -> Any:
    """The operator takes a call's tensors in one list, and the rest of the call as JSON."""

    def backward(tensors: Sequence[Any], wanted: Sequence[int], call: str) -> list[Any]:
        name, keywords, counts = _parse_call(call)
        op, rest = registry[name], iter(tensors)
        values = [next(rest) if count is None else [next(rest) for _ in range(count)] for count in counts]
        inputs, attrs = unpack(op.signature, values[: len(op.signature.inputs)], keywords)
        with torch.no_grad():
            return list(
                pullback(op).call([*inputs, *values[len(inputs) :]], {**attrs, WANTED: tuple(wanted)})
            )

    def fake(tensors: Sequence[Any], wanted: Sequence[int], call: str) -> list[Any]:
        return [tensors[number].new_empty(tensors[number].shape) for number in wanted]

    def note_name(ctx: Any, inputs: Sequence[Any], output: Any) -> None:
        ctx.op_name = _parse_call(inputs[2])[0]

    def refuse(ctx: Any, gradients: Any) -> None:
        raise UnsupportedError(f"{ctx.op_name}: it has a gradient, but that gradient has none of its own")

    schema = "(Tensor?[] tensors, int[] wanted, str call) -> Tensor[]"
    operator = torch.library.custom_op(f"{namespace}::_backward", backward, mutates_args=(), schema=schema)
    operator.register_fake(fake)
    operator.register_autograd(refuse, setup_context=note_name)
    return operator


def register_autograd(operator: Any, op: Op, backward: Any) -> None:
    def save(ctx: Any, inputs: Sequence[Any], output: Any, keyword_only_inputs: Any = None) -> None:
        outputs = output if isinstance(output, tuple) else (output,)
        _save(op, ctx, inputs, outputs, keyword_only_inputs or {})

    operator.register_autograd(partial(_gradients, backward), setup_context=save)


_parse_call = lru_cache(1024)(json.loads)


def _save(
    op: Op, ctx: Any, inputs: Sequence[Any], outputs: Sequence[Any], keywords: Mapping[str, Any]
) -> None:
    """Keeps the values that backward reads, and of other tensors only the shape and the dtype."""
    signature = op.signature
    named = dict(
        zip((tensor.name for tensor in (*signature.inputs, *signature.outputs)), (*inputs, *outputs))
    )
    tensors = {name: value for name, value in named.items() if isinstance(value, torch.Tensor)}
    wanted = [t.name for t in signature.inputs if t.name in tensors and tensors[t.name].requires_grad]
    dtypes = {name: dtype_name(tensor.dtype) for name, tensor in tensors.items()}
    ctx.device = flatten(outputs)[0].device
    links = links_for(op, attrs_of(keywords), dtypes, wanted, ctx.device.type)
    read = {role for link in links for role in link.inputs if role == subject(role)}
    read = read if links else {tensor.name for tensor in signature.inputs}
    members = [(name, member) for name, value in named.items() for member in flatten([value])]
    ctx.save_for_backward(*(member if name in read else None for name, member in members))
    ctx.types = [None if member is None else (member.shape, member.dtype) for _, member in members]
    ctx.counts = [len(value) if isinstance(value, list) else None for value in (*inputs, *outputs, *outputs)]
    ctx.call = json.dumps([op.name, keywords, ctx.counts])


def _gradients(backward: Any, ctx: Any, *output_gradients: Any) -> tuple[Any, ...]:
    def stand_in(tensor: Any, type: Any) -> Any:
        if tensor is not None or type is None:
            return tensor
        return torch.zeros((), dtype=type[1], device=ctx.device).expand(type[0])

    gradients = flatten(output_gradients)
    tensors = list(
        map(stand_in, [*ctx.saved_tensors, *gradients], [*ctx.types, *ctx.types[-len(gradients) :]])
    )
    needs = flatten(ctx.needs_input_grad)
    found = iter(backward(tensors, [number for number, need in enumerate(needs) if need], ctx.call))

    def gradient_for(need: Any) -> Any:
        return list(map(gradient_for, need)) if isinstance(need, list) else next(found) if need else None

    return tuple(map(gradient_for, ctx.needs_input_grad))
