"""What the reference gives for inputs close to a call's, which shows how sensitive each result is."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from .._calls.op import Op
from .._dtypes import Array, kind_of
from .calls import SampleCall
from .values import leaves, mapped, real_values

_TAIL = 64  # beyond this, a curve has long lost its tail


def nearby_calls(op: Op, call: SampleCall, change: float, draws: int) -> Iterator[SampleCall]:
    """Every real input moves by this fraction of itself: all up, all down, then each element by chance."""
    rng = np.random.default_rng(0)
    for sign in (1, -1, *[0] * draws):
        inputs = mapped(partial(_change_reals, partial(_moved, rng, change, sign)), call.inputs)
        yield _clip_to_domains(op, call._replace(inputs=inputs))


def lone_moves(op: Op, call: SampleCall, change: float) -> Iterator[SampleCall]:
    """Each input moves alone. Among many elements, chance moves some alike in two inputs at every draw.

    Its elements go up or down by chance, since all one way they would add up in a sum, and excuse a bias.
    """
    by_chance = partial(_moved, np.random.default_rng(0), change, 0)

    def alone(chosen: Any, tensor: Any) -> Any:
        return _change_reals(by_chance, tensor) if tensor is chosen else tensor

    tensors = list(leaves(call.inputs))
    for chosen in tensors if len(tensors) > 1 else ():
        yield _clip_to_domains(op, call._replace(inputs=mapped(partial(alone, chosen), call.inputs)))


def unit_calls(op: Op, call: SampleCall) -> Iterator[SampleCall]:
    """Large inputs are brought in to -1 or 1: all together, then each alone where it may be in a tail."""

    def with_tail_cut(chosen: Any, tensor: Any) -> Any:
        if tensor is not chosen:
            return tensor
        return _change_reals(
            lambda values: np.where(np.abs(values) < _TAIL, values.clip(-1, 1), values), tensor
        )

    changes = [partial(_change_reals, lambda values: values.clip(-1, 1))]
    changes += [partial(with_tail_cut, tensor) for tensor in leaves(call.inputs)]
    for change in changes:
        yield _clip_to_domains(op, call._replace(inputs=mapped(change, call.inputs)))


def results_of(op: Op, calls: Iterator[SampleCall], output: int, shape: tuple[int, ...]) -> Iterator[Array]:
    """One output of the reference, for each call that gives it this shape."""
    for call in calls:
        try:
            result = call.reference(op)[output]
        except Exception:  # an input may be a count, or the like
            continue
        if result.shape == shape:
            yield result


def _moved(rng: np.random.Generator, change: float, sign: int, values: Array) -> Array:
    return np.asarray(values * (1 + change * (sign or rng.choice([-1, 1], values.shape))))


def _change_reals(change: Callable[[Array], Array], tensor: Any) -> Any:
    values = real_values(tensor)
    if kind_of(values.dtype) != "f":
        return tensor
    return np.asarray(change(values.astype(np.promote_types(values.dtype, np.float64))))


def _clip_to_domains(op: Op, call: SampleCall) -> SampleCall:
    inputs = list(call.inputs)
    for number, tensor in enumerate(op.signature.inputs):
        if (domain := tensor.domain) is not None:
            clip = partial(np.clip, a_min=domain.min, a_max=domain.max)
            [inputs[number]] = mapped(partial(_change_reals, clip), [inputs[number]])
    return call._replace(inputs=tuple(inputs))
