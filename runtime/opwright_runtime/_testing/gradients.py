"""Checks a gradient op against finite differences of its forward op's reference."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from .._dtypes import QUANTIZED, STORAGE, Array
from .._errors import Error
from .._ops.op import Op
from .calls import Call
from .forms import Form
from .judging import Miss
from .values import filled, leaves, random_tensor

_STEP = 2.0**-20
_ELEMENTS = 6  # of each gradient, in each case
_MOST = 3_000
_RELATIVE = {2: 2e-2, 4: 2e-4, 8: 1e-6}  # by item size: the forward op's result arrives rounded


class Link(NamedTuple):
    """A call of the forward op, gradients for its outputs, and the matching call of the gradient op."""

    forward: Call
    upstream: dict[str, Array]
    backward: Call

    @staticmethod
    def of(op: Op, form: Form, dtype: str, rng: np.random.Generator) -> "Link | None":
        gradient = op.signature.gradient
        assert gradient is not None
        forward_op = op.registry[gradient.of]
        signature, own = forward_op.signature, {attr.name for attr in op.signature.attrs}
        if form.size > _MOST or not op.gradient_holds(**form.attrs):
            return None
        forward = Call(filled(signature, form, dtype, rng), form.attrs)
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
        return Link(forward, upstream, Call(tuple(inputs), attrs))

    def misses(self, op: Op, results: list[Any]) -> Iterator[Miss]:
        gradient = op.signature.gradient
        assert gradient is not None
        forward_op = op.registry[gradient.of]
        names = [tensor.name for tensor in forward_op.signature.inputs]
        rng = np.random.default_rng(0)
        for output, ((kind, name), result) in enumerate(zip(map(_role, gradient.outputs), results)):
            number = names.index(name) if kind == "grad" and name in names else None
            # Where the forward op broadcasts an input, an elementwise gradient is yet to be summed.
            if number is None or np.shape(self.forward.inputs[number]) != result.shape or not result.size:
                continue
            scale = float(np.abs(np.nan_to_num(result.astype(np.float64), posinf=0, neginf=0)).mean())
            # Half where the gradient is not zero, since most of a pooling's is.
            places = np.flatnonzero(result) if result.any() else result.size
            for flat in (*rng.choice(places, _ELEMENTS // 2), *rng.choice(result.size, _ELEMENTS // 2)):
                at = tuple(map(int, np.unravel_index(flat, result.shape)))
                left, right = self._slopes(forward_op, number, at)
                slope = (left + right) / 2
                allowed = _RELATIVE[result.itemsize] * (abs(slope) + scale + 1)
                is_smooth = abs(left - right) < 1e-3 * (abs(slope) + 1e-2)
                if is_smooth and not abs(float(result[at]) - slope) <= allowed:
                    yield Miss(
                        f"is {result[at]!s}, but finite differences of {gradient.of} give {slope:.7g}",
                        output,
                        at,
                    )
                    break

    def _slopes(self, forward_op: Op, number: int, at: tuple[int, ...]) -> tuple[float, float]:
        """From the left and from the right, of the sum of the outputs weighted by their gradients."""
        names = [tensor.name for tensor in forward_op.signature.outputs]

        def outputs(step: float) -> dict[str, Array]:
            inputs = list(self.forward.inputs)
            inputs[number] = inputs[number].astype(np.float64)
            inputs[number][at] += step
            return dict(zip(names, leaves(self.forward._replace(inputs=tuple(inputs)).reference(forward_op))))

        def slope(low: dict[str, Array], high: dict[str, Array]) -> float:
            return (
                sum(float(np.sum(g * (high[name] - low[name]))) for name, g in self.upstream.items()) / _STEP
            )

        before, here, after = map(outputs, (-_STEP, 0, _STEP))
        return slope(before, here), slope(here, after)


def _role(text: str) -> tuple[str, str]:
    """`grad(x)` as ("grad", "x"), and `x` as ("", "x")."""
    *kind, name = re.findall(r"\w+", text)
    return "".join(kind), name
