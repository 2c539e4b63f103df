"""Whether a result is close enough to the reference's. docs/testing.md states the bounds."""

import functools
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from .._dtypes import Array
from .._ops.op import Op
from .._tensors import QTensor
from .calls import Call
from .values import leaves, mapped, real_values, stored

RELATIVE = {4: 2e-5, 8: 1e-12}  # by the size of the float that the op computes in
_SMALLEST = {4: 1e-35, 8: 1e-305}
_DRAWS = 12


class Miss(NamedTuple):
    text: str
    output: int
    at: tuple[int, ...] | None = None
    excuse: str | None = None  # why a right formula can miss so


class Judge:
    """Holds one call's expected results, and works out wider bounds only for the elements that need them."""

    def __init__(self, op: Op, call: Call, exact_inputs: bool = False) -> None:
        self._op, self._call, self._signature = op, call, op.signature
        self._exact_inputs = exact_inputs
        self.expected = call.reference(op)
        self._nearby = functools.cache(self._results_nearby)

    def misses(self, results: list[Any]) -> Iterator[Miss]:
        if len(results) != len(self.expected):
            yield Miss(f"there are {len(results)} results, but the reference gives {len(self.expected)}", 0)
            return
        for output, (result, expected) in enumerate(zip(results, self.expected)):
            if result.shape != expected.shape:
                yield Miss(f"has shape {result.shape}, but the reference's has {expected.shape}", output)
                continue
            with np.errstate(all="ignore"):
                miss = self._miss(output, result, expected)
            if miss is not None:
                yield miss

    def _miss(self, output: int, result: Any, expected: Array) -> Miss | None:
        wrong = differs(result, expected, self._allowed(result, expected))
        got, size = real_values(result), max(stored(result).itemsize, 4)
        is_float = stored(result).dtype.kind == "f"
        if wrong.any() and is_float:
            allowed = self._allowed(result, expected) + self._cancellation(output, size)
            wrong = differs(result, expected, allowed)
        if not wrong.any():
            return None
        excuses = {"outside the reference's domain": ~np.isfinite(expected.astype(np.float64))}
        if is_float:
            lost = self._rounding(expected, size) + self._conditioning(output, size)
            if _sums(self._op) and wrong.mean() <= 0.02:
                lost = lost + 10 * allowed  # the odd row that nearly equals its own mean, which is rounded
            excuses["lost precision"] = np.abs(got - expected) <= allowed + lost
        if not (self._exact_inputs and self._has_exact_numbers()):
            nearby = self._nearby(output, 4 * float(np.finfo(np.float32).eps))
            agrees = [~differs(result, other, self._allowed(result, other)) for other in nearby]
            excuses["at a jump, where rounding decides"] = np.any(agrees, 0) & (size == 4 or not is_float)
        unexcused = wrong & ~np.any(list(np.broadcast_arrays(*excuses.values())), 0)
        among = unexcused if unexcused.any() else wrong
        error = np.abs(got.astype(np.float64) - expected)
        relative = error / np.maximum(np.abs(expected.astype(np.float64)), 1e-300)
        worst = np.where(
            among, np.nan_to_num(error if unexcused.any() else relative, nan=np.inf), -1
        ).argmax()
        at = tuple(map(int, np.unravel_index(worst, expected.shape)))
        text = (
            f"is {got[at]!s}, but the reference gives {expected[at]!s} (error {error[at]:.3g}, relative "
            f"{relative[at]:.3g}); {np.count_nonzero(wrong)} of {wrong.size} elements differ"
        )
        held = (name for name, holds in excuses.items() if np.broadcast_to(holds, wrong.shape)[at])
        return Miss(text, output, at, next(held, None))

    def _allowed(self, result: Any, expected: Array) -> Any:
        dtype = stored(result).dtype
        if dtype.kind != "f":
            return 0
        size, magnitude = max(dtype.itemsize, 4), np.abs(expected.astype(np.float64))
        tolerance, narrowing = self._signature.tolerance, RELATIVE[size] / RELATIVE[4]
        allowed = np.where(magnitude < _SMALLEST[size], _SMALLEST[size], RELATIVE[size] * magnitude)
        if dtype == np.float16:
            allowed = np.spacing(np.minimum(magnitude, 65000).astype(np.float16)).astype(np.float64)
        if tolerance is not None:
            widened = (tolerance.relative or 0) * magnitude + (tolerance.absolute or 0)
            allowed = np.maximum(allowed, widened * narrowing)
        return allowed

    def _cancellation(self, output: int, size: int) -> Any:
        """The absolute allowance: for a sum, and for an element that lies near a crossing of zero."""
        expected = self.expected[output]
        if _sums(self._op):
            finite = np.abs(expected[np.isfinite(expected)])
            typical = float(np.median(finite)) if finite.size else 0
            return np.maximum(self._movement(output, RELATIVE[size]), RELATIVE[size] * typical / 4)
        crosses = np.any([np.sign(other) != np.sign(expected) for other in self._nearby(output, 0.125)], 0)
        if self._exact_inputs and self._has_exact_numbers():
            crosses = crosses & (expected != 0)
        return np.where(crosses, self._movement(output, 8 * float(np.finfo(f"f{size}").eps)), 0)

    def _movement(self, output: int, change: float) -> Any:
        """How far the result moves with its inputs. A jump, which moves it by far more, does not count."""
        moves = np.abs(np.array(self._nearby(output, change), np.float64) - self.expected[output])
        return np.max(np.where(moves < 1000 * change * self._largest_input() ** 2, moves, 0), 0)

    def _rounding(self, expected: Array, size: int) -> float:
        """What is lost where numbers of the inputs' size cancel inside a formula."""
        reach = self._largest_input()
        finite = np.abs(expected[np.isfinite(expected)])
        if finite.size >= 16 and finite.any():
            reach = max(min(reach, 8 * float(finite.max())), float(np.median(finite)))
        return 16 * float(np.finfo(f"f{size}").eps) * reach

    def _conditioning(self, output: int, size: int) -> Any:
        """What a few ULP in the inputs do to a result that is very sensitive to them, as near a pole."""
        expected = self.expected[output]
        moves = np.abs(np.array(self._nearby(output, 8 * float(np.finfo(f"f{size}").eps))) - expected)
        # Exact inputs may lie right on a jump, and must then be on its proper side.
        most = np.abs(expected) / 10 if self._exact_inputs else np.inf
        return np.max(np.where(moves < most, moves, 0), 0)

    def _largest_input(self) -> float:
        sizes = (np.abs(real_values(tensor).astype(np.float64)) for tensor in leaves(self._call.inputs))
        return max([1.0, *(float(size.max(initial=1, where=size < 100)) for size in sizes)])

    def _results_nearby(self, output: int, change: float) -> list[Array]:
        """The reference's results, with every real input moved up or down by this fraction of itself."""
        rng, expected = np.random.default_rng(0), self.expected[output]

        def moved(tensor: Any, sign: int) -> Any:
            values = real_values(tensor)
            if values.dtype.kind != "f":
                return tensor
            signs = sign or rng.choice([-1, 1], values.shape)
            return np.asarray(values.astype(np.float64) * (1 + change * signs))

        found = [expected]
        for sign in (1, -1, *[0] * _DRAWS):
            inputs = mapped(functools.partial(moved, sign=sign), self._call.inputs)
            try:
                other = self._call._replace(inputs=inputs).reference(self._op)[output]
            except Exception:  # an input may be a count, or the like
                continue
            if other.shape == expected.shape:
                found.append(other)
        return found

    def _has_exact_numbers(self) -> bool:
        attrs = {attr.name: attr.default for attr in self._signature.attrs} | dict(self._call.attrs)
        numbers = [value for value in leaves(list(attrs.values())) if isinstance(value, float)]
        numbers += map(float, re.findall(r"\d*\.\d+(?:e-?\d+)?|\d+e-\d+", self._signature.formula))
        return all(float(np.float32(number)) == number for number in numbers)


def differs(result: Any, expected: Array, allowed: Any) -> Array:
    """Floats may be off by `allowed`, quantised values by one step, and integers not at all."""
    got = stored(result)
    if isinstance(result, QTensor):
        along = [-1 if axis == result.axis else 1 for axis in range(result.ndim)]
        steps = np.rint(expected / np.reshape(result.scale, along)) + np.reshape(result.zero_point, along)
        return np.asarray(np.abs(got - np.clip(steps, np.iinfo(got.dtype).min, np.iinfo(got.dtype).max)) > 1)
    if got.dtype.kind == "f":
        close = (got == expected.astype(got.dtype)) | (np.isnan(got) & np.isnan(expected))
        error = np.abs(got.astype(np.float64) - expected)
        return np.asarray(~(close | (error <= allowed) & np.isfinite(error)))
    if expected.dtype.kind == "f" and got.dtype.kind != "b":
        limits = np.iinfo(got.dtype)
        return np.asarray(got != np.clip(np.trunc(np.nan_to_num(expected)), limits.min, limits.max))
    return np.asarray(got != expected.astype(got.dtype))


def _sums(op: Op) -> bool:
    """Calls and algorithms do not show their arithmetic, so they are taken to sum."""
    return bool(op.signature.sums or op.signature.kind in ("same_as", "algorithm"))
