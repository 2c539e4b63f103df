"""Outside any trace or transform, a call on plain tensors need not pass through PyTorch's dispatcher."""

from collections.abc import Sequence
from marshal import dumps
from typing import Any, NamedTuple

import torch
from torch.autograd import forward_ad

from ..._arrays import has_memory
from ..._calls.attrs import checked_attrs
from ..._calls.keys import MARSHAL_VERSION, is_literal, remember
from ..._calls.op import Op
from ..._gradients.pullback import WANTED, pullback
from .arguments import as_result, attrs_of, pack_attr
from .autograd import Recipe, gradients, recipe_for

_PLAIN = (torch.Tensor, torch.nn.Parameter)


def are_plain(tensors: Sequence[Any]) -> bool:
    """Whether nothing but autograd has to see a call on these."""
    state = torch._C
    if (
        state._len_torch_dispatch_stack()
        or state._is_torch_function_mode_enabled()
        or state._are_functorch_transforms_active()
        or state._get_tracing_state()
        or forward_ad._current_level >= 0
    ):
        return False
    return all(each is None or type(each) in _PLAIN and has_memory(each) for each in tensors)


class _Pass(NamedTuple):
    """What the backward passes of all calls of one kind share."""

    recipe: Recipe
    attrs: dict[str, Any]  # for the pullback
    stand_ins: list[Any]  # for the tensors that are not saved


class Direct:
    def __init__(self, op: Op, backward: Any) -> None:
        self.op, self.backward, self._passes = op, backward, dict[Any, _Pass]()

    @staticmethod
    def suits(op: Op) -> bool:
        """A reshape may give a view, which an operator must not."""
        signature = op.signature
        has_lists = any(tensor.is_list for tensor in (*signature.inputs, *signature.outputs))
        return signature.kind != "reshape" and not has_lists and bool(signature.inputs)

    def __call__(self, inputs: Sequence[Any], attrs: dict[str, Any]) -> Any:
        """None for a call that has to go through the dispatcher after all."""
        if inputs[0] is None or attrs and not all(map(is_literal, attrs.values())):
            return None
        if torch.is_grad_enabled() and any(each is not None and each.requires_grad for each in inputs):
            return _Recorded.apply(self, attrs, *inputs)
        return self.run(inputs, attrs)

    def run(self, inputs: Sequence[Any], attrs: dict[str, Any]) -> Any:
        result = self.op.call(_detached(inputs), attrs)
        for each in result if type(result) is tuple else (result,):
            as_result(self.op, each)
        return result

    def backward_pass(self, inputs: Sequence[Any], outputs: Sequence[Any], attrs: dict[str, Any]) -> _Pass:
        forms = [each if each is None else (each.shape, each.dtype, each.requires_grad) for each in inputs]
        key = *forms, *[each.shape for each in outputs], dumps(attrs, MARSHAL_VERSION)
        return self._passes.get(key) or remember(self._passes, key, self._new_pass(inputs, outputs, attrs))

    def _new_pass(self, inputs: Sequence[Any], outputs: Sequence[Any], attrs: dict[str, Any]) -> _Pass:
        signature = self.op.signature
        checked = checked_attrs(signature, attrs)
        keywords = {attr.name: pack_attr(attr.type, checked[attr.name]) for attr in signature.attrs}
        recipe = recipe_for(self.op, inputs, outputs, keywords)
        wanted = tuple(
            number for number, each in enumerate(inputs) if each is not None and each.requires_grad
        )
        stand_ins = [type and torch.zeros((), dtype=type[1]).expand(type[0]) for type in recipe.types]
        return _Pass(recipe, {**attrs_of(keywords), WANTED: wanted}, stand_ins)


class _Recorded(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(ctx: Any, direct: Direct, attrs: dict[str, Any], *inputs: Any) -> Any:
        result = direct.run(inputs, attrs)
        outputs = result if type(result) is tuple else (result,)
        ctx.direct, ctx.planned = direct, (planned := direct.backward_pass(inputs, outputs, attrs))
        ctx.recipe = recipe = planned.recipe
        ctx.save_for_backward(
            *[each if keeps else None for each, keeps in zip((*inputs, *outputs), recipe.saves)]
        )
        return result

    @staticmethod
    def backward(ctx: Any, *seeds: Any) -> tuple[Any, ...]:
        direct, planned, needs = ctx.direct, ctx.planned, ctx.needs_input_grad[2:]
        is_traced = torch.is_grad_enabled() or torch.compiler.is_compiling()
        if is_traced or not are_plain(seeds) or any(seed is None for seed in seeds):
            return None, None, *gradients(direct.backward, ctx, needs, seeds)
        tensors = [
            other if saved is None else saved for saved, other in zip(ctx.saved_tensors, planned.stand_ins)
        ]
        found = iter(pullback(direct.op).call(_detached([*tensors, *seeds]), planned.attrs))
        return None, None, *[next(found) if need else None for need in needs]


def _detached(tensors: Sequence[Any]) -> list[Any]:
    return [
        each if each is None or type(each) is torch.Tensor and not each.requires_grad else each.detach()
        for each in tensors
    ]
