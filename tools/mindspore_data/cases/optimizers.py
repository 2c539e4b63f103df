"""Optimisers. Each step starts from the state that MindSpore's step before it left."""

from collections.abc import Callable, Iterator
from typing import Any

import mindspore
import numpy as np

from ..case import Case, documented, f32, primitive, reals, run

_SHAPE = (2, 3)
_STEPS = 3


def _steps(
    name: str, states: dict[int, Any], rest: Callable[[Any, int], list[Any]], **attrs: Any
) -> Iterator[Case]:
    """`states` are the inputs that change, by position. `rest(g, step)` gives the others."""

    def step_once(*tensors: Any, **attrs: Any) -> Any:
        """The results are the first states. Some CPU kernels update those, but never write the results."""
        results = primitive(name, **attrs)(*tensors)
        return tensors[: len(results) if isinstance(results, tuple) else 1]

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


def _nesterov(var: Any, accum: Any, lr: Any, grad: Any, momentum: Any, use_nesterov: bool) -> Any:
    accum[...] = accum * momentum + grad
    var -= grad * lr + accum * momentum * lr if use_nesterov else lr * accum
    return var


def _adagrad(var: Any, accum: Any, lr: Any, grad: Any, update_slots: bool) -> Any:
    if update_slots:
        accum += grad * grad
    var -= lr * grad / np.sqrt(accum)
    return var, accum


def _ftrl(var: Any, accum: Any, linear: Any, grad: Any, lr: Any, l1: Any, l2: Any, power: Any) -> Any:
    linear += grad - ((accum + grad**2) ** -power - accum**-power) / lr * var
    accum += grad**2
    var[...] = np.where(abs(linear) > l1, (np.sign(linear) * l1 - linear) / (accum**-power / lr + 2 * l2), 0)
    return var


def _tables() -> Iterator[Iterator[Case]]:
    yield _steps("ApplyGradientDescent", _start(), lambda g, _: [f32(0.1), g])
    yield _steps("ApplyProximalGradientDescent", _start(), lambda g, _: [*_scalars(0.3, 1.5, 0.5), g])
    for flag in (False, True):
        yield _sgd(0.9, weight_decay=0.2, nesterov=flag)
        yield _steps(
            "Adam",
            _start(0, 0),
            lambda g, step: [*_scalars(0.9**step, 0.99**step, 0.1, 0.9, 0.99, 0.01), g],
            use_nesterov=flag,
            use_locking=flag,
        )
        yield _steps(
            "ApplyAdagradV2", _start(0.1), lambda g, _: [f32(0.1), g], epsilon=0.5, update_slots=flag
        )
    yield _steps("ApplyMomentum", _start(0), lambda g, _: [f32(0.1), g, f32(0.9)])
    yield _steps("ApplyAdagrad", _start(0.1), lambda g, _: [f32(0.1), g])
    yield _sgd(0.9, dampening=0.3)
    yield _sgd(0, dampening=0.3, weight_decay=0.2)
    yield _steps("ApplyAdaMax", _start(0, 0), lambda g, step: [*_scalars(0.9**step, 0.1, 0.9, 0.8, 0.01), g])
    yield _steps("ApplyProximalAdagrad", _start(0.1), lambda g, _: [*_scalars(0.3, 1.5, 0.5), g])
    yield _steps("ApplyAdadelta", _start(0, 0), lambda g, _: [*_scalars(0.5, 0.9, 0.01), g])
    yield _steps("ApplyRMSProp", _start(1, 0), lambda g, _: [f32(0.1), g, 0.9, 0.5, 0.01])
    yield _steps("ApplyCenteredRMSProp", _start(0, 1, 0), lambda g, _: [g, *_scalars(0.1, 0.9, 0.5, 0.01)])
    yield _steps("ApplyFtrl", _start(0.1, 0), lambda g, _: [g, *_scalars(0.5, 0, 0.2, -0.5)])
    yield _steps("ApplyFtrl", _start(0.1, 0), lambda g, _: [g, *_scalars(0.5, 0, 0.2, -0.25)])
    yield _steps("ApplyAddSign", _start(0), lambda g, _: [*_scalars(0.1, 1.5, 0.8, 0.9), g])
    yield _steps("ApplyPowerSign", _start(0), lambda g, _: [*_scalars(0.1, 1.5, 0.8, 0.9), g])


CASES = [
    *(case for table in _tables() for case in table),
    # The CPU kernels of these two ignore the flag.
    documented(
        "ApplyMomentum",
        *reals(2, *_SHAPE),
        f32(0.1),
        reals(*_SHAPE),
        f32(0.9),
        formula=_nesterov,
        updates=(0, 1),
        use_nesterov=True,
    ),
    documented(
        "ApplyAdagrad",
        *reals(2, *_SHAPE, low=0.1),
        f32(0.1),
        reals(*_SHAPE),
        formula=_adagrad,
        updates=(0, 1),
        update_slots=False,
    ),
    # The CPU kernel adds l1 whatever the sign of `linear`, and so moves positive weights away from 0.
    documented(
        "ApplyFtrl",
        reals(3, 4),
        reals(3, 4, low=0.1),
        *reals(2, 3, 4),
        *_scalars(0.5, 1.5, 0.2, -0.5),
        formula=_ftrl,
        updates=(0, 1, 2),
    ),
]
