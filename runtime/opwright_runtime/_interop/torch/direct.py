"""Outside any trace or transform, a call on plain tensors need not pass through PyTorch's dispatcher."""

from collections.abc import Callable, Sequence
from functools import cached_property
from marshal import dumps
from typing import Any

import torch
from torch.autograd import forward_ad

from ..._calls.attrs import checked_attrs
from ..._calls.keys import MARSHAL_VERSION, is_literal, remember
from ..._calls.op import Op
from ..._gradients.pullback import WANTED, pullback
from ..._gradients.saving import saving_forward
from .arguments import as_result, attrs_of, pack_attr
from .autograd import gradients, recipe_for

_PLAIN = (torch.Tensor, torch.nn.Parameter)
_STATE = torch._C


def _looked_at(tensors: Sequence[Any], key: list[Any]) -> list[int] | None:
    """Their addresses, if nothing but autograd has to see a call on them. Their layouts go into the key."""
    if (
        _STATE._len_torch_dispatch_stack()
        or _STATE._is_torch_function_mode_enabled()
        or _STATE._are_functorch_transforms_active()
        or _STATE._get_tracing_state()
        or forward_ad._current_level >= 0
    ):
        return None
    addresses = []
    try:
        for each in tensors:
            if each is None:
                key.append(None)
                continue
            if type(each) not in _PLAIN or not each.is_cpu or each.is_neg():
                return None
            key += each.dtype, each.shape, each.stride(), each.requires_grad
            addresses.append(address := each.data_ptr())
            if not address and each.numel():
                return None
    except RuntimeError:  # it is sparse or nested, or a transform's wrapper
        return None
    return addresses


class _Call:
    """An op with its attrs, on tensors of one layout."""

    def __init__(self, op: Op, attrs: dict[str, Any]) -> None:
        self._op, self._attrs = op, attrs
        self.repeat: Callable[..., Any] | None = None  # takes the addresses and None

    def run(self, tensors: Sequence[Any]) -> Any:
        detached = [each if each is None else each.detach() for each in tensors]
        result = self._op.call(detached, self._attrs)
        for each in result if type(result) is tuple else (result,):
            as_result(self._op, each)
        self.repeat = self._op.calls.repeats.run_for(detached, self._attrs)
        return result


class _Kind:
    """What all recorded calls share that have one layout and one set of attrs."""

    def __init__(self, direct: "Direct", attrs: dict[str, Any]) -> None:
        signature = direct.op.signature
        checked = checked_attrs(signature, attrs)
        self._keywords = {attr.name: pack_attr(attr.type, checked[attr.name]) for attr in signature.attrs}
        self.direct, self.forward = direct, _Call(direct.saving or direct.op, attrs_of(self._keywords))
        self.count = len(signature.outputs)
        self.backwards: dict[Any, _Call] = {}  # by the layout of the tensors that they take

    def learn(self, inputs: Sequence[Any], outputs: Sequence[Any]) -> None:
        self.recipe = recipe_for(self.direct.op, inputs, outputs, self._keywords)
        self.stand_ins: list[Any] = [
            t and torch.zeros((), dtype=t[1]).expand(t[0]) for t in self.recipe.types
        ]
        present = [pair for pair in zip(self.stand_ins, self.recipe.saves) if pair[0] is not None]
        self.stand_in_addresses = [
            (n, each.data_ptr()) for n, (each, keeps) in enumerate(present) if not keeps
        ]
        self.no_gradients = [None] * (2 + len(inputs))
        self.wanted = tuple(n for n, each in enumerate(inputs) if each is not None and each.requires_grad)

    def backward(self, key: Any) -> _Call:
        call = _Call(self.direct.pullback, {**attrs_of(self._keywords), WANTED: self.wanted})
        remember(self.backwards, key, call)
        return call


class Direct:
    def __init__(self, op: Op, backward: Any) -> None:
        self.op, self.backward = op, backward
        self._kinds: dict[Any, _Kind] = {}

    @staticmethod
    def suits(op: Op) -> bool:
        """A reshape may give a view, which an operator must not."""
        signature = op.signature
        has_lists = any(tensor.is_list for tensor in (*signature.inputs, *signature.outputs))
        return signature.kind != "reshape" and not has_lists and bool(signature.inputs)

    @cached_property
    def saving(self) -> Op | None:
        return saving_forward(self.op)

    @cached_property
    def pullback(self) -> Op:
        return pullback(self.op, self.saving.signature.saved if self.saving else ())

    def __call__(self, inputs: Sequence[Any], attrs: dict[str, Any]) -> Any:
        """None for a call that has to go through the dispatcher after all."""
        if inputs[0] is None or attrs and not all(map(is_literal, attrs.values())):
            return None
        key = [dumps(attrs, MARSHAL_VERSION)]
        if (addresses := _looked_at(inputs, key)) is None:
            return None
        if (kind := self._kinds.get(exact := tuple(key))) is not None and torch.is_grad_enabled():
            return _record(kind, addresses, *inputs)
        if not (torch.is_grad_enabled() and any(each is not None and each.requires_grad for each in inputs)):
            return self._unrecorded(inputs, attrs)
        with self.op.named_errors():
            kind = _Kind(self, attrs)
        result = _record(kind, addresses, *inputs)
        if kind.forward.repeat is not None:  # and so the data has no say in the results' shapes
            remember(self._kinds, exact, kind)
        return result

    def _unrecorded(self, inputs: Sequence[Any], attrs: dict[str, Any]) -> Any:
        is_bare = [each is None or type(each) is torch.Tensor and not each.requires_grad for each in inputs]
        result = self.op.call([each if bare else each.detach() for each, bare in zip(inputs, is_bare)], attrs)
        for each in result if type(result) is tuple else (result,):
            as_result(self.op, each)
        return result


class _Recorded(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(ctx: Any, kind: _Kind, addresses: list[int], *inputs: Any) -> Any:
        repeat, count = kind.forward.repeat, kind.count
        result = repeat(addresses, None) if repeat else kind.forward.run(inputs)
        results = result if type(result) is tuple else (result,)
        if not repeat:
            kind.learn(inputs, results[:count])
        saved = [each if keeps else None for each, keeps in zip(inputs + results, kind.recipe.saves)]
        if len(results) > count:
            saved += [each if each.numel() else None for each in results[count:]]
        ctx.kind = kind
        ctx.save_for_backward(*saved)
        return results[:count] if count > 1 else results[0]

    @staticmethod
    def backward(ctx: Any, *seeds: Any) -> tuple[Any, ...]:
        kind, saved = ctx.kind, ctx.saved_tensors
        count = len(kind.stand_ins)
        key: list[Any] = []
        tensors = saved[:count] + seeds + saved[count:]
        is_traced = torch.is_grad_enabled() or torch.compiler.is_compiling()
        if is_traced or type(None) in map(type, seeds) or (addresses := _looked_at(tensors, key)) is None:
            needs = ctx.needs_input_grad[2:]
            return None, None, *gradients(kind.direct.backward, kind.recipe, saved, needs, seeds)
        call = kind.backwards.get(exact := tuple(key)) or kind.backward(exact)
        if call.repeat:
            for place, address in kind.stand_in_addresses:
                addresses.insert(place, address)
            results = call.repeat(addresses, None)
        else:
            given = [other if own is None else own for own, other in zip(tensors, kind.stand_ins)]
            results = call.run([*given, *tensors[count:]])
        found = kind.no_gradients.copy()
        for number, each in zip(kind.wanted, results):
            found[2 + number] = each
        return tuple(found)


# `Function.apply` itself only looks for transforms, and there are none.
_record = super(torch.autograd.Function, _Recorded).apply
