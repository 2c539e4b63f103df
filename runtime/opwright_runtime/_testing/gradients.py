"""Checks a gradient op against finite differences of its forward op's reference."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from .._calls.op import Op
from .._dtypes import QUANTIZED, STORAGE, Array
from .._errors import Error
from .calls import SampleCall
from .differences import Loss
from .domains import confine, within_domains
from .forms import Form
from .judging import Miss
from .values import filled, random_tensor

_MOST = 3_000


class GradientCase(NamedTuple):
    """A call of the forward op, gradients for its outputs, and the matching call of the gradient op."""

    forward: SampleCall
    upstream: dict[str, Array]
    backward: SampleCall

    @staticmethod
    def of(op: Op, form: Form, dtype: str, rng: np.random.Generator) -> "GradientCase | None":
        gradient = op.signature.gradient
        assert gradient is not None
        forward_op = op.registry[gradient.of]
        signature, own = forward_op.signature, {attr.name for attr in op.signature.attrs}
        if form.size > _MOST or not op.gradient_holds(**form.attrs):
            return None
        forward = SampleCall(confine(signature, filled(signature, form, dtype, rng)), form.attrs)
        types = forward.types(forward_op)
        if isinstance(types, Error) or any(t.dtype in QUANTIZED for t in types):
            return None
        tensors = dict(zip((tensor.name for tensor in signature.inputs), forward.inputs))
        for tensor, result, declared in zip(signature.outputs, forward.reference(forward_op), types):
            tensors[tensor.name] = result.astype(STORAGE[declared.dtype])
        upstream, inputs = {}, []
        for kind, name in map(_role, gradient.inputs):
            if kind == "grad":
                upstream[name] = random_tensor(tensors[name].shape, tensors[name].dtype.name, rng)
            shape = np.array(np.shape(tensors[name]), np.int64) if kind == "shape" else None
            inputs.append({"grad": upstream.get(name), "shape": shape}.get(kind, tensors[name]))
        attrs = {
            attr.name: form.attrs.get(attr.name, attr.default) for attr in signature.attrs if attr.name in own
        }
        # These must match the forward call, so they cannot be folded into the gradient op's own domains.
        if not within_domains(op.signature, inputs):
            return None
        return GradientCase(forward, upstream, SampleCall(tuple(inputs), attrs))

    def misses(self, op: Op, results: list[Any]) -> Iterator[Miss]:
        gradient = op.signature.gradient
        assert gradient is not None
        forward_op = op.registry[gradient.of]
        names = [tensor.name for tensor in forward_op.signature.inputs]
        outputs = (tensor.name for tensor in forward_op.signature.outputs)
        loss = Loss(forward_op, self.forward, [self.upstream.get(name) for name in outputs])
        for output, ((kind, name), result) in enumerate(zip(map(_role, gradient.outputs), results)):
            number = names.index(name) if kind == "grad" and name in names else None
            # Where the forward op broadcasts an input, an elementwise gradient is yet to be summed.
            given = None if number is None else self.forward.inputs[number]
            if number is None or given is None or np.shape(given) != result.shape:
                continue
            if miss := loss.gradient_miss(number, result):
                yield miss._replace(output=output)


def _role(text: str) -> tuple[str, str]:
    """`grad(x)` as ("grad", "x"), and `x` as ("", "x")."""
    *kind, name = re.findall(r"\w+", text)
    return "".join(kind), name
