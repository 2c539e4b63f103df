"""Registers a package's ops with `torch.library`, as `torch.ops.PACKAGE.FUNCTION`."""

from collections.abc import Sequence
from typing import Any

import torch

from ..._arrays import refuse_mask, refuse_tangent
from ..._calls.attrs import checked_attrs
from ..._calls.inputs import members
from ..._calls.op import Op
from ..._calls.registry import Registry
from ..._cpu.run.teams import borrow_threads
from . import arguments
from .autocast import Autocast
from .autograd import define_backward, register_autograd
from .batching import Batching
from .direct import Direct
from .fakes import fake_results


def operators(registry: Registry) -> dict[str, "Operator"]:
    borrow_threads(torch._C.__file__)
    namespace = registry.package.replace(".", "_")
    backward = define_backward(registry, namespace)
    return {name: Operator(op, namespace, backward) for name, op in registry.items()}


class Operator:
    """Takes arguments as the op's function does, and passes them on as the operator's schema has them."""

    def __init__(self, op: Op, namespace: str, backward: Any) -> None:
        self._op, signature = op, op.signature
        self._inputs = tuple(
            (t.name, t.type, t.is_list, arguments.takes_literal(signature, t)) for t in signature.inputs
        )
        self._attrs = tuple((attr.name, attr.type) for attr in signature.attrs)
        self._gives_list = signature.outputs[0].is_list
        name, schema = f"{namespace}::{signature.function}", arguments.schema(signature)
        self._operator = torch.library.custom_op(name, self._run, mutates_args=(), schema=schema)
        self._operator.register_fake(self._fake)
        self._operator.register_vmap(Batching(op, self._operator))
        register_autograd(self._operator, op, backward)
        self._autocast = Autocast(op)
        self._direct = Direct(op, backward) if Direct.suits(op) else None

    def __call__(self, /, *given: Any, **attrs: Any) -> Any:
        inputs = self._autocast(given) if torch._C._is_any_autocast_enabled() else given
        if torch.compiler.is_compiling():
            return self._dispatch(inputs, attrs)
        if self._direct is not None and (result := self._direct(inputs, attrs)) is not None:
            return result
        with self._op.named_errors():
            for tensor, value in members(self._op.signature, inputs):
                if isinstance(value, torch.Tensor):
                    refuse_mask(tensor.name, value)
                    refuse_tangent(tensor.name, value)  # which PyTorch would drop without a word
            return self._dispatch(inputs, checked_attrs(self._op.signature, attrs))

    def _dispatch(self, inputs: Sequence[Any], attrs: dict[str, Any]) -> Any:
        given = [
            (type, member)
            for (_, type, is_list, _), value in zip(self._inputs, inputs)
            for member in (value if is_list else [value])
            if isinstance(member, torch.Tensor)
        ]
        partners = {type.replace("wide", "T"): tensor for type, tensor in given}
        device = given[0][1].device if given else None
        tensors: list[Any] = []
        literals: list[int] = []
        numbers: list[int] = []
        count = 0
        for position, ((name, type, is_list, takes_literal), value) in enumerate(zip(self._inputs, inputs)):
            partner = partners.get(type.replace("wide", "T"))
            packed: list[Any] = []
            for member in value if is_list else [value]:
                if takes_literal and arguments.is_python(member):
                    literals += arguments.pack_literal(name, position, member)
                    packed.append(None)
                elif arguments.is_half_number(member, partner):
                    numbers.append(count)
                    packed.append(torch.scalar_tensor(member, dtype=torch.float64, device="cpu"))
                else:
                    packed.append(arguments.as_tensor(name, member, partner, device))
                count += 1
            tensors.append(packed if is_list else packed[0])
        keywords = {name: arguments.pack_attr(kind, attrs[name]) for name, kind in self._attrs}
        if literals:
            keywords[arguments.LITERALS] = literals
        if numbers:
            keywords[arguments.NUMBERS] = numbers
        result = self._operator(*tensors, **keywords)
        return tuple(result) if self._gives_list else result

    def _run(self, /, *tensors: Any, **keywords: Any) -> Any:
        inputs, attrs = arguments.unpack(self._op.signature, arguments.detached([*tensors]), keywords)
        result = self._op.call(inputs, attrs)
        results = [
            arguments.as_result(self._op, each)
            for each in (result if isinstance(result, tuple) else [result])
        ]
        if self._op.signature.kind == "reshape":  # an operator's result may not share its input's memory
            results = [results[0].clone(memory_format=torch.contiguous_format)]
        return self._pack_results(results)

    def _fake(self, /, *tensors: Any, **keywords: Any) -> Any:
        inputs, attrs = arguments.unpack(self._op.signature, tensors, keywords, lambda _: 1.0)
        return self._pack_results(fake_results(self._op, inputs, attrs))

    def _pack_results(self, results: list[Any]) -> Any:
        return results if self._gives_list else results[0] if len(results) == 1 else tuple(results)
