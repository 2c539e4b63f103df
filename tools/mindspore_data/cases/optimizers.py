"""Optimisers. Each step starts from the state that MindSpore's step before it left."""

from collections.abc import Callable, Iterator
from typing import Any

import mindspore
import numpy as np

from ..case import Case, f32, primitive, reals, run

_SHAPE = (2, 3)
_STEPS = 3


def _steps(name: str, states: dict[int, Any], rest: Callable[[Any, int], list[Any]], **attrs: Any) -> Iterator[Case]:
    """`states` are the first values of the inputs that change, by position. `rest(g, step)` gives the others."""

    def step_once(*tensors: Any, **attrs: Any) -> Any:
        return primitive(name, **attrs)(*tensors)

    for step in range(1, _STEPS + 1):
        others = iter(rest(reals(*_SHAPE), step))
        count = len(states) + len(rest(None, step))
        inputs = [states[at] if at in states else next(others) for at in range(count)]
        yield run(name, *inputs, via=step_once, updates=tuple(states), **attrs)
        tensors = [mindspore.Tensor(each.copy()) if isinstance(each, np.ndarray) else each for each in inputs]
        for at in states:
            tensors[at] = mindspore.Parameter(tensors[at], name=f"input{at}")
        step_once(*tensors, **attrs)
        states = {at: tensors[at].asnumpy().copy() for at in states}


def _start(*fills: float) -> dict[int, Any]:
    """Weights, followed by states with these values."""
    return dict(enumerate([reals(*_SHAPE), *(np.full(_SHAPE, fill, np.float32) for fill in fills)]))


def _scalars(*values: float) -> list[Any]:
    return [f32(value) for value in values]


def _sgd(momentum: float, **attrs: Any) -> Iterator[Case]:
    states = dict(zip((0, 3, 5), _start(0.5, 1).values()))
    return _steps("SGD", states, lambda g, _: [g, *_scalars(0.1, momentum)], **attrs)


def _tables() -> Iterator[Iterator[Case]]:
    yield _steps("ApplyGradientDescent", _start(), lambda g, _: [f32(0.1), g])
    yield _steps("ApplyProximalGradientDescent", _start(), lambda g, _: [*_scalars(0.3, 1.5, 0.5), g])
    for flag in (False, True):
        yield _steps("ApplyMomentum", _start(0), lambda g, _: [f32(0.1), g, f32(0.9)], use_nesterov=flag)
        yield _sgd(0.9, weight_decay=0.2, nesterov=flag)
        yield _steps(
            "Adam",
            _start(0, 0),
            lambda g, step: [*_scalars(0.9**step, 0.99**step, 0.1, 0.9, 0.99, 0.01), g],
            use_nesterov=flag,
            use_locking=flag,
        )
        yield _steps("ApplyAdagrad", _start(0.1), lambda g, _: [f32(0.1), g], update_slots=flag)
        yield _steps("ApplyAdagradV2", _start(0.1), lambda g, _: [f32(0.1), g], epsilon=0.5, update_slots=flag)
    yield _sgd(0.9, dampening=0.3)
    yield _sgd(0, dampening=0.3, weight_decay=0.2)
    yield _steps("ApplyAdaMax", _start(0, 0), lambda g, step: [*_scalars(0.9**step, 0.1, 0.9, 0.8, 0.01), g])
    yield _steps("ApplyProximalAdagrad", _start(0.1), lambda g, _: [*_scalars(0.3, 1.5, 0.5), g])
    yield _steps("ApplyAdadelta", _start(0, 0), lambda g, _: [*_scalars(0.5, 0.9, 0.01), g])
    yield _steps("ApplyRMSProp", _start(1, 0), lambda g, _: [f32(0.1), g, 0.9, 0.5, 0.01])
    yield _steps("ApplyCenteredRMSProp", _start(0, 1, 0), lambda g, _: [g, *_scalars(0.1, 0.9, 0.5, 0.01)])
    yield _steps("ApplyFtrl", _start(0.1, 0), lambda g, _: [g, *_scalars(0.5, 1.5, 0.2, -0.5)])
    yield _steps("ApplyFtrl", _start(0.1, 0), lambda g, _: [g, *_scalars(0.5, 1.5, 0.2, -0.25)])
    yield _steps("ApplyAddSign", _start(0), lambda g, _: [*_scalars(0.1, 1.5, 0.8, 0.9), g])
    yield _steps("ApplyPowerSign", _start(0), lambda g, _: [*_scalars(0.1, 1.5, 0.8, 0.9), g])


CASES = [case for table in _tables() for case in table]
