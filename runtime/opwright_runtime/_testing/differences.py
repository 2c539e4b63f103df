"""Checks a gradient against finite differences of an op's reference."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from .._calls.op import Op
from .._dtypes import Array, largest
from .calls import SampleCall
from .domains import within_domains
from .judging import Miss
from .nearby import nearby_calls
from .precision import widened
from .values import smallest_normal

_STEP = 2.0**-20  # of an input of 1 or more; less for a smaller one
_LONG_STEP = 2.0**-10  # for a reference that rounds to float32 on the way
_ELEMENTS = 4  # of each kind, for each gradient in each case
# The forward op's result arrives rounded.
_RELATIVE = {"bfloat16": 0.15, "float16": 2e-2, "float32": 2e-4, "float64": 1e-6}
_WIDE_RELATIVE = 2e-2
_DRAWS = 12


class _Slope(NamedTuple):
    left: float
    right: float
    noise: float  # what the reference's own rounding may add

    @property
    def value(self) -> float:
        return (self.left + self.right) / 2


class Loss:
    """The sum of an op's outputs, each weighted by its gradient in `upstream`, or left out for None."""

    def __init__(
        self, op: Op, call: SampleCall, upstream: Sequence[Array | None], is_wide: bool = False
    ) -> None:
        self._op, self._call, self._upstream, self._is_wide = op, call, upstream, is_wide
        self._rng = np.random.default_rng(0)

    def gradient_miss(self, number: int, gradient: Array) -> Miss | None:
        """The first of a sample of elements that is wrong, in the gradient of the input with this number."""
        if not gradient.size:
            return None
        sizes = np.abs(gradient.astype(np.float64))
        usual = float(np.nan_to_num(sizes, posinf=0).mean())
        unit = self._unit(number)
        relative = _WIDE_RELATIVE if self._is_wide else _RELATIVE[gradient.dtype.name]
        for at in self._sample(gradient):
            slope = self._slope(self._call, number, at)
            if slope is None or not abs(slope.left - slope.right) <= 1e-3 * (abs(slope.value) + unit / 100):
                continue  # at a kink, or where the op has no finite value
            allowed = relative * (abs(slope.value) + usual + unit) + slope.noise
            allowed += smallest_normal(gradient.dtype)
            error = abs(float(gradient[at]) - slope.value)
            if error <= allowed or 2 * abs(slope.value) > largest(gradient.dtype):
                continue
            if not error <= allowed + self._doubt(slope, number, at, gradient.itemsize):
                wanted = f"finite differences of {self._op.name} give {slope.value:.7g}"
                return Miss(f"is {gradient[at]!s}, but {wanted}", 0, at)
        return None

    def _sample(self, gradient: Array) -> list[tuple[int, ...]]:
        """Some that are not finite, some that are not zero, as most of a pooling's are, and some of any."""
        kinds = (np.flatnonzero(~np.isfinite(gradient)), np.flatnonzero(gradient), np.arange(gradient.size))
        chosen = (flat for places in kinds for flat in self._rng.permutation(places)[:_ELEMENTS])
        return [tuple(map(int, np.unravel_index(flat, gradient.shape))) for flat in dict.fromkeys(chosen)]

    def _unit(self, number: int) -> float:
        """The size of slope that the op's numbers suggest, at most 1. Slopes far below it are rounding."""
        terms = np.abs(self._terms(self._call))
        terms = terms[np.isfinite(terms)]
        size = float(np.abs(self._call.inputs[number].astype(np.float64)).mean())
        return min(1, float(terms.mean()) / size) if terms.size and size else 1

    def _doubt(self, slope: _Slope, number: int, at: tuple[int, ...], itemsize: int) -> float:
        """How far the slope moves with the rounding of the inputs, or of the reference itself."""
        change = 32 * float(np.finfo(f"f{max(itemsize, 4)}").eps)
        calls = [widened(self._call), *nearby_calls(self._op, self._call, change, _DRAWS)]
        others = [self._slope(call, number, at) for call in calls]
        others.append(self._slope(self._call, number, at, _LONG_STEP))
        return 2 * max((abs(other.value - slope.value) for other in others if other), default=0)

    def _slope(
        self, call: SampleCall, number: int, at: tuple[int, ...], step: float = _STEP
    ) -> _Slope | None:
        """None where a step leaves the input's domain, or the reference's."""
        start = call.inputs[number].astype(np.promote_types(call.inputs[number].dtype, np.float64))
        step *= min(1, 2 ** np.ceil(np.log2(np.abs(start).max() or 1)))
        sides = []
        for offset in (-step, 0, step):
            moved = start.copy()
            moved[at] += offset
            inputs = (*call.inputs[:number], moved, *call.inputs[number + 1 :])
            if not within_domains(self._op.signature, inputs):
                return None
            try:
                sides.append(self._terms(call._replace(inputs=inputs)))
            except Exception:  # the forward cases report a reference that raises
                return None
        before, here, after = sides
        if self._reaches_nan(call, number, at, here):
            return None
        moves = np.isfinite(here) & ((before != here) | (after != here))
        with np.errstate(all="ignore"):
            left, right = (here - before)[moves].sum() / step, (after - here)[moves].sum() / step
            noise = 4 * np.finfo(np.float64).eps * np.abs(here[moves]).sum() / step
        return _Slope(float(left), float(right), float(noise)) if np.isfinite(left + right) else None

    def _reaches_nan(self, call: SampleCall, number: int, at: tuple[int, ...], terms: Array) -> bool:
        """Whether this element may bear on a result that is not finite in the op's dtype."""
        is_finite: Any = np.abs(terms) <= largest(self._call.inputs[number].dtype)
        outputs = [weights for weights in self._upstream if weights is not None]
        shape = call.inputs[number].shape
        if self._op.signature.is_elementwise and all(weights.shape == shape for weights in outputs):
            return not is_finite.reshape(-1, *shape)[(slice(None), *at)].all()
        return not is_finite.all()

    def _terms(self, call: SampleCall) -> Array:
        pairs = zip(self._upstream, call.reference(self._op))
        with np.errstate(all="ignore"):
            return np.concatenate([np.ravel(g.astype(np.float64) * y) for g, y in pairs if g is not None])
