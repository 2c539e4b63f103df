"""Whether a result is close enough to the reference's. docs/testing.md states the bounds."""

import functools
import itertools
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

import numpy as np

from .._calls.op import Op
from .._dtypes import Array, kind_of, largest
from .._ir.signature import Signature
from .._tensors import QTensor
from .calls import SampleCall
from .magnitudes import LARGEST, spec_numbers
from .nearby import lone_moves, nearby_calls, results_of, unit_calls
from .precision import float64_results, widened
from .values import leaves, real_values, stored

# "exact" inputs have few digits, and "wide" ones may be tiny, large or on an offset. "round" ones are both.
# A miss on "special" ones is a warning.
Data = Literal["random", "exact", "wide", "round", "special"]

RELATIVE = {4: 2e-5, 8: 1e-12}  # by the size of the float that the op computes in
_SMALLEST = {4: 1e-35, 8: 1e-305}
_DRAWS, _MOST_DRAWS = 12, 48
_MOVED_ULP, _MOVED_ULP_IN_A_SUM = 8, 32  # how far wide inputs move, to see what rounding them would do
_TAIL_ULP, _CANCELLED_ULP = 256, 16


class Miss(NamedTuple):
    text: str
    output: int
    at: tuple[int, ...] | None = None
    excuse: str | None = None  # why a right formula can miss so


class Judge:
    """Holds one call's expected results, and works out wider bounds only for the elements that need them."""

    def __init__(self, op: Op, call: SampleCall, data: Data = "random") -> None:
        self._op, self._call, self._signature, self._data = op, call, op.signature, data
        self._exact_inputs, self._is_wide = data in ("exact", "round"), data in ("wide", "round")
        self.expected = call.reference(op)
        self._nearby = functools.cache(self._results_nearby)

    def misses(self, results: list[Any]) -> list[Miss]:
        """A reference can overflow or cancel too, so where it may have, it runs again in wider types."""
        misses = list(self._misses(results))
        if not misses and (not self._is_wide or all(np.isfinite(each).all() for each in self.expected)):
            return misses
        try:
            wider = Judge(self._op, widened(self._call), self._data)
        except Exception:  # not all of NumPy takes long doubles
            return misses
        second = list(wider._misses(results))
        # A reference may mean its integers to wrap.
        return second if misses or any(kind_of(stored(each).dtype) == "f" for each in results) else misses

    def _misses(self, results: list[Any]) -> Iterator[Miss]:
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
        allowed = error_bound(self._signature, result, expected)
        wrong = differs(result, expected, allowed)
        if wrong.any() and self._is_wide:
            wrong, allowed = self._beyond_rounded_inputs(output, result, wrong, allowed)
        elif wrong.any() and kind_of(stored(result).dtype) == "f":
            allowed = allowed + self._cancellation(output, _size(result))
            wrong = differs(result, expected, allowed)
        if not wrong.any():
            return None
        excuses = self._excuses(output, result, wrong, allowed)
        unexcused = wrong & ~np.any(list(np.broadcast_arrays(*excuses.values())), 0)
        among = unexcused if unexcused.any() else wrong
        got = real_values(result)
        error = np.abs(got.astype(np.float64) - expected)
        relative = error / np.abs(expected.astype(np.float64))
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

    def _beyond_rounded_inputs(
        self, output: int, result: Any, wrong: Array, allowed: Any
    ) -> tuple[Array, Any]:
        """Which elements are further off than a few ULP in the inputs explain, and the bound with those.

        No formula does better than that: `sin(3 * x)` at 1e4 has three digits. A stable one does as well.
        """
        expected, got = self.expected[output], real_values(result).astype(np.float64)
        wrong = wrong & ~_truly_overflows(result, expected)
        size = _size(result)
        change = (_MOVED_ULP_IN_A_SUM if _sums(self._op) else _MOVED_ULP) * _eps(size)
        allowed = allowed + _SMALLEST[size] * LARGEST  # a factor that underflows, times a large input
        if _sums(self._op) and kind_of(stored(result).dtype) == "f":
            allowed = allowed + RELATIVE[size] * _typical(expected) / 4
        misplaced = np.zeros_like(wrong)
        if self._exact_inputs and self._has_exact_numbers():
            misplaced = wrong & self._is_on_a_jump(output)  # nothing was rounded, so the side is certain
        calls, moved = nearby_calls(self._op, self._call, change, _MOST_DRAWS), np.zeros(expected.shape)
        for other in results_of(self._op, calls, output, expected.shape):
            moved = np.maximum(moved, np.nan_to_num(np.abs(other.astype(np.float64) - expected), posinf=0))
            wrong = wrong & differs(result, other, error_bound(self._signature, result, other))
            wrong = wrong & ~(np.abs(got - expected) <= allowed + 2 * moved)
            if not wrong.any():
                break
        return wrong | misplaced, np.where(misplaced, allowed, allowed + 2 * moved)

    def _is_on_a_jump(self, output: int) -> Array:
        """Where the least move of the inputs changes the result by a fair part of it."""
        expected = self.expected[output].astype(np.float64)
        moves = np.abs(np.array(self._nearby(output, 2 * _eps(8)), np.float64) - expected)
        return np.asarray(np.any(moves > 1e-3 * np.abs(expected) + 1e-6, 0))

    def _excuses(self, output: int, result: Any, wrong: Array, allowed: Any) -> dict[str, Any]:
        """For each reason to give only a warning, where it holds."""
        expected, size, is_float = self.expected[output], _size(result), kind_of(stored(result).dtype) == "f"
        excuses = {"outside the reference's domain": ~np.isfinite(expected.astype(np.float64))}
        if is_float:
            excuses["lost precision"] = self._lost_precision(output, result, wrong, allowed)
        if not self._is_wide and not (self._exact_inputs and self._has_exact_numbers()):
            nearby = self._nearby(output, 4 * _eps(4))
            agrees = [
                ~differs(result, other, error_bound(self._signature, result, other)) for other in nearby
            ]
            excuses["at a jump, where rounding decides"] = np.any(agrees, 0) & (size == 4 or not is_float)
        return excuses

    def _lost_precision(self, output: int, result: Array, wrong: Array, allowed: Any) -> Array:
        """Where the error is small beside the op's other numbers, and is truly one of rounding."""
        expected, size = self.expected[output], _size(result)
        error, reach = np.abs(result - expected.astype(np.float64)), self._cancellation_scale(output)
        lost = reach * _eps(size)
        if _sums(self._op) and wrong.mean() <= 0.02:
            lost = lost + 10 * allowed  # the odd row that nearly equals its own mean, which is rounded
        if not self._is_wide:
            allowed = allowed + self._conditioning(output, size)
        is_lost = error <= allowed + lost
        is_in_doubt = size == 4 and self._data != "special" and (is_lost & (error > allowed)).any()
        # Rounding errors shrink in float64. Those of a wrong formula stay.
        precise = float64_results(self._op, self._call) if is_in_doubt else None
        if precise and precise[output].dtype == np.float64:
            shrinks = np.abs(precise[output] - expected) <= allowed + 4 * reach * _eps(8)
            is_lost = is_lost & (shrinks | (error <= allowed))
        return np.asarray(is_lost)

    def _cancellation(self, output: int, size: int) -> Any:
        """The absolute allowance: for a sum, and for an element that lies near a crossing of zero."""
        expected = self.expected[output]
        if _sums(self._op):
            return np.maximum(self._movement(output, RELATIVE[size]), RELATIVE[size] * _typical(expected) / 4)
        crosses = np.any([np.sign(other) != np.sign(expected) for other in self._nearby(output, 0.125)], 0)
        if self._exact_inputs and self._has_exact_numbers():
            crosses = crosses & (expected != 0)
        return np.where(crosses, self._movement(output, 8 * _eps(size)), 0)

    def _movement(self, output: int, change: float) -> Any:
        """How far the result moves with its inputs. A jump, which moves it by far more, does not count."""
        moves = np.abs(np.array(self._nearby(output, change), np.float64) - self.expected[output])
        return np.max(np.where(moves < 1000 * change * self._largest_input() ** 2, moves, 0), 0)

    def _cancellation_scale(self, output: int) -> Any:
        """What cancelling inside the formula may lose, in units of the float's epsilon."""
        expected = self.expected[output]
        if self._signature.is_elementwise:
            # A curve may lose a tail that is nothing beside its height at 1. Tiny inputs are no tail.
            heights = results_of(self._op, unit_calls(self._op, self._call), output, expected.shape)
            sizes = [np.nan_to_num(np.abs(each.astype(np.float64)), posinf=0) for each in heights]
            return _TAIL_ULP * np.max([np.zeros(expected.shape), *sizes], 0)
        reach = self._largest_input(2 * LARGEST, least=0) if self._is_wide else self._largest_input()
        finite = np.abs(expected[np.isfinite(expected)])
        if finite.size >= 16 and finite.any():
            reach = max(min(reach, 8 * float(finite.max())), _typical(expected))
        return _CANCELLED_ULP * reach

    def _conditioning(self, output: int, size: int) -> Any:
        """What a few ULP in the inputs do to a result that is very sensitive to them, as near a pole."""
        expected = self.expected[output]
        moves = np.abs(np.array(self._nearby(output, 8 * _eps(size))) - expected)
        # Exact inputs may lie right on a jump, and must then be on its proper side.
        most = np.abs(expected) / 10 if self._exact_inputs else np.inf
        return np.max(np.where(moves < most, moves, 0), 0)

    def _largest_input(self, below: float = 100, least: float = 1) -> float:
        sizes = (np.abs(real_values(tensor).astype(np.float64)) for tensor in leaves(self._call.inputs))
        return max([least, *(float(size.max(initial=0, where=size <= below)) for size in sizes)])

    def _results_nearby(self, output: int, change: float) -> list[Array]:
        expected, calls = self.expected[output], nearby_calls(self._op, self._call, change, _DRAWS)
        calls = itertools.chain(calls, lone_moves(self._op, self._call, change))
        return [expected, *results_of(self._op, calls, output, expected.shape)]

    def _has_exact_numbers(self) -> bool:
        numbers = spec_numbers(self._signature, self._call.attrs)
        return all(float(np.float32(number)) == number for number in numbers)


def error_bound(signature: Signature, result: Any, expected: Array) -> Any:
    """How far each element may be off, before any allowance for cancelling."""
    dtype = stored(result).dtype
    if kind_of(dtype) != "f":
        return 0
    size, magnitude = max(dtype.itemsize, 4), np.abs(expected.astype(np.float64))
    tolerance, narrowing = signature.tolerance, RELATIVE[size] / RELATIVE[4]
    allowed = np.where(magnitude < _SMALLEST[size], _SMALLEST[size], RELATIVE[size] * magnitude)
    if dtype.itemsize == 2:
        allowed = np.spacing(np.minimum(magnitude, 0.99 * largest(dtype)).astype(dtype)).astype(np.float64)
    if tolerance is not None:
        widened = (tolerance.relative or 0) * magnitude + (tolerance.absolute or 0)
        allowed = np.maximum(allowed, widened * narrowing)
    return allowed


def differs(result: Any, expected: Array, allowed: Any) -> Array:
    """Floats may be off by `allowed`, quantised values by one step, and integers not at all."""
    got = stored(result)
    if isinstance(result, QTensor):
        along = [-1 if axis == result.axis else 1 for axis in range(result.ndim)]
        steps = np.rint(expected / np.reshape(result.scale, along)) + np.reshape(result.zero_point, along)
        return np.asarray(np.abs(got - np.clip(steps, np.iinfo(got.dtype).min, np.iinfo(got.dtype).max)) > 1)
    if kind_of(got.dtype) == "f":
        close = (got == expected.astype(got.dtype)) | (np.isnan(got) & np.isnan(expected))
        error = np.abs(got.astype(np.float64) - expected)
        return np.asarray(~(close | (error <= allowed) & np.isfinite(error)))
    if kind_of(expected.dtype) == "f" and got.dtype.kind != "b":
        limits = np.iinfo(got.dtype)
        return np.asarray(got != np.clip(np.trunc(np.nan_to_num(expected)), limits.min, limits.max))
    return np.asarray(got != expected.astype(got.dtype))


def _sums(op: Op) -> bool:
    """Calls and algorithms do not show their arithmetic, so they are taken to sum."""
    return bool(op.signature.sums or op.signature.kind in ("same_as", "algorithm"))


def _truly_overflows(result: Any, expected: Array) -> Array:
    """Where the dtype cannot hold the answer. An integer may wrap there; a float may be `inf - inf`."""
    if isinstance(result, QTensor) or result.dtype.kind == "b":
        return np.zeros(expected.shape, bool)
    if kind_of(result.dtype) == "f":
        return np.asarray((np.abs(expected) > largest(result.dtype)) & ~np.isfinite(result))
    return np.asarray((expected < np.iinfo(result.dtype).min) | (expected > np.iinfo(result.dtype).max))


def _size(result: Any) -> int:
    """Of the float in which it is computed. For a result that is no float, the narrower is assumed."""
    return 8 if stored(result).dtype == np.float64 else 4


def _eps(size: int) -> float:
    return float(np.finfo(f"f{size}").eps)


def _typical(expected: Array) -> float:
    finite = np.abs(expected[np.isfinite(expected)].astype(np.float64))
    return float(np.median(finite)) if finite.size else 0
