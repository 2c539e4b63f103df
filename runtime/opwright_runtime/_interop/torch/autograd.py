"""Backward for every op of a package, through one operator that tracing does not look into."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import torch

from ..._calls.op import Op
from ..._calls.registry import Registry
from ..._gradients.links import links_for, subject
from ..._gradients.pullback import flatten, pullback, wanted_attr, with_outputs
from .arguments import LITERALS, attrs_of, detached, dtype_name, unpack


class Recipe(NamedTuple):
    """For a call's backward pass. Lists have an entry for each tensor among its inputs and outputs."""

    saves: list[bool]  # the pass reads its values, and not just its shape and dtype
    types: Sequence[tuple[Any, Any] | None]
    device: Any
    call: str
    literals: Sequence[Any]  # which may be symbolic, and so are not in `call`


def define_backward(registry: Registry, namespace: str) -> Any:
    """The operator takes a call's tensors in one list, and the rest of the call as JSON.

    That call may be one of this operator. It then ends with what each lower derivative wanted.
    """

    def backward(
        tensors: Sequence[Any], wanted: Sequence[int], call: str, literals: Sequence[int]
    ) -> list[Any]:
        name, keywords, counts, absent, *earlier = _parse_call(call)
        op, rest = registry[name], map(detached, tensors)
        given = [next(rest) if count is None else [next(rest) for _ in range(count)] for count in counts]
        values = [None if number in absent else value for number, value in enumerate(given)]
        inputs, attrs = unpack(
            op.signature, values[: len(op.signature.inputs)], {**keywords, LITERALS: literals}
        )
        for numbers in earlier:
            attrs[wanted_attr(op)] = tuple(numbers)
            op = with_outputs(pullback(op), len(numbers))
        attrs[wanted_attr(op)] = tuple(wanted)
        return list(pullback(op).call([*inputs, *values[len(inputs) :], *rest], attrs))

    def fake(tensors: Sequence[Any], wanted: Sequence[int], call: str, literals: Sequence[int]) -> list[Any]:
        return [tensors[number].new_empty(tensors[number].shape) for number in wanted]

    def save(ctx: Any, inputs: Sequence[Any], output: Sequence[Any]) -> None:
        tensors, wanted, call, literals = inputs
        types = [(each.shape, each.dtype) for each in (*tensors, *output)]
        call = json.dumps([*_parse_call(call), wanted])
        ctx.save_for_backward(*tensors, *[None] * len(output))
        ctx.recipe = Recipe([], types, output[0].device, call, literals)

    def go_back(ctx: Any, output_gradients: Sequence[Any]) -> tuple[Any, ...]:
        needs = ctx.needs_input_grad
        others = (None if not isinstance(need, list) else [None] * len(need) for need in needs[1:])
        return *gradients(operator, ctx.recipe, ctx.saved_tensors, needs[:1], [output_gradients]), *others

    schema = "(Tensor[] tensors, int[] wanted, str call, SymInt[] literals) -> Tensor[]"
    operator = torch.library.custom_op(f"{namespace}::_backward", backward, mutates_args=(), schema=schema)
    operator.register_fake(fake)
    operator.register_autograd(go_back, setup_context=save)
    return operator


def register_autograd(operator: Any, op: Op, backward: Any) -> None:
    def save(ctx: Any, inputs: Sequence[Any], output: Any, keyword_only_inputs: Any = None) -> None:
        outputs = output if isinstance(output, tuple) else (output,)
        _save(op, ctx, inputs, outputs, keyword_only_inputs or {})

    def go_back(ctx: Any, *output_gradients: Any) -> tuple[Any, ...]:
        return gradients(backward, ctx.recipe, ctx.saved_tensors, ctx.needs_input_grad, output_gradients)

    operator.register_autograd(go_back, setup_context=save)


_parse_call = lru_cache(1024)(json.loads)


def _save(
    op: Op, ctx: Any, inputs: Sequence[Any], outputs: Sequence[Any], keywords: Mapping[str, Any]
) -> None:
    recipe = recipe_for(op, inputs, outputs, keywords)
    members = flatten([*inputs, *outputs])
    ctx.save_for_backward(*(member if keeps else None for member, keeps in zip(members, recipe.saves)))
    ctx.recipe = recipe


def recipe_for(op: Op, inputs: Sequence[Any], outputs: Sequence[Any], keywords: Mapping[str, Any]) -> Recipe:
    signature = op.signature
    named = dict(
        zip((tensor.name for tensor in (*signature.inputs, *signature.outputs)), (*inputs, *outputs))
    )
    tensors = {name: value for name, value in named.items() if isinstance(value, torch.Tensor)}
    wanted = [t.name for t in signature.inputs if t.name in tensors and tensors[t.name].requires_grad]
    dtypes = {name: dtype_name(tensor.dtype) for name, tensor in tensors.items()}
    device = flatten(outputs)[0].device
    links = links_for(op, attrs_of(keywords), dtypes, wanted, device.type)
    read = {role for link in links for role in link.inputs if role == subject(role)}
    read = read if links else {tensor.name for tensor in signature.inputs}
    members = [(name, member) for name, value in named.items() for member in flatten([value])]
    types = [None if member is None else (member.shape, member.dtype) for _, member in members]
    counts = [len(value) if isinstance(value, list) else None for value in (*inputs, *outputs, *outputs)]
    absent = [number for number, value in enumerate(inputs) if value is None]
    call = json.dumps([op.name, {k: v for k, v in keywords.items() if k != LITERALS}, counts, absent])
    return Recipe([name in read for name, _ in members], types, device, call, keywords.get(LITERALS) or [])


def gradients(
    backward: Any,
    recipe: Recipe,
    saved: Sequence[Any],
    needs_grad: Sequence[Any],
    output_gradients: Sequence[Any],
) -> tuple[Any, ...]:
    def stand_in(tensor: Any, type: Any) -> Any:
        if type is None:  # with None in a list, PyTorch would overlook the members that require grad
            return torch.empty(0, device=recipe.device)
        if tensor is not None and not tensor._is_zerotensor():
            return tensor
        return torch.zeros((), dtype=type[1], device=recipe.device).expand(type[0])

    seeds = flatten(output_gradients)
    saved = saved[: len(recipe.types)]
    tensors = list(map(stand_in, [*saved, *seeds], [*recipe.types, *recipe.types[-len(seeds) :]]))
    wanted = [number for number, need in enumerate(flatten(needs_grad)) if need]
    found = iter(backward(tensors, wanted, recipe.call, recipe.literals))

    def gradient_for(need: Any) -> Any:
        return list(map(gradient_for, need)) if isinstance(need, list) else next(found) if need else None

    return tuple(map(gradient_for, needs_grad))
