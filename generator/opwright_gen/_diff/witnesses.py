"""Runs both versions of an op, to find the smallest call on which they differ by more than rounding."""

import itertools
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from opwright_runtime._calls.op import Op
from opwright_runtime._dtypes import QUANTIZED
from opwright_runtime._errors import Error
from opwright_runtime._ir.signature import Signature
from opwright_runtime._testing.calls import ANY_QUANT, SampleCall
from opwright_runtime._testing.cases import Cases
from opwright_runtime._testing.judging import Data, Judge, differs, error_bound
from opwright_runtime._testing.values import leaves, mapped, real_values, stored, with_stored

from .._exits import counted
from .changes import Witness
from .shrinking import shrunk

_MOST_CASES = 40
_MOST_SHOWN = 100  # characters of one argument or error
_MOST_IN_A_CALL = 240


class _Difference(NamedTuple):
    gap: float
    is_rounding: bool
    old: str
    new: str
    element: tuple[int, ...] | None = None  # None if it is not one of values
    shape: tuple[int, ...] = ()
    output: str = ""


class _Found(NamedTuple):
    call: SampleCall
    data: Data
    difference: _Difference


class Versions:
    def __init__(self, old: Op, new: Op, by_reference: bool) -> None:
        self._old, self._new, self._by_reference = old, new, by_reference
        self._is_pointwise = old.signature.is_elementwise and not old.signature.has_plan

    def verdict(self, dtype: str) -> Witness | str:
        """A witness, or else what the calls showed. They are the base's, as its callers' are."""
        found, count = [], 0
        for case in itertools.islice(Cases(self._old, 0).of(dtype), _MOST_CASES):
            call = case.call._replace(out_quant=ANY_QUANT) if dtype in QUANTIZED else case.call
            if isinstance(before := self._outcome(self._old, call), str):
                continue
            count += 1
            if (difference := self._difference(call, case.data, before)) is not None:
                found.append(_Found(call, case.data, difference))
        if real := [each for each in found if not each.difference.is_rounding]:
            return self._witness(min(real, key=self._rank))
        if found:
            ordinary = [each for each in found if not _is_extreme(each.data)] or found
            most = max(each.difference.gap for each in ordinary)
            return f"within the op's tolerance in {counted(count, 'call')}: it differs by at most {most:.2g}"
        return f"no difference in {counted(count, 'call')}" if count else "no call suits both versions"

    def _rank(self, found: _Found) -> tuple[bool, bool, float]:
        """A difference on ordinary values says more than a larger one at the extremes."""
        size = sum(tensor.size for tensor in leaves(found.call.inputs))
        is_empty = any(tensor.size == 0 for tensor in leaves(found.call.inputs))
        return _is_extreme(found.data), is_empty, -found.difference.gap if self._is_pointwise else size

    def _witness(self, found: _Found) -> Witness:
        call, data, best = found

        def still_differs(other: SampleCall) -> bool:
            nonlocal best
            before = self._outcome(self._old, other)
            now = None if isinstance(before, str) else self._difference(other, data, before)
            # Ordinary values must not shrink to a pole, where NaN and infinity decide.
            if now is None or now.is_rounding or np.isfinite(now.gap) != np.isfinite(best.gap):
                return False
            if (now.element is None) != (best.element is None):
                return False
            best = now
            return True

        if self._is_pointwise and best.element is not None:
            alone = call._replace(inputs=mapped(_element_at(best.element, best.shape), call.inputs))
            call = alone if still_differs(alone) else call
        call = shrunk(self._old.signature, call, still_differs)
        element = best.element if np.prod(best.shape) > 1 else None
        return Witness(_call_text(self._new.signature, call), element, best.old, best.new, best.output)

    def _outcome(self, op: Op, call: SampleCall) -> list[Any] | str:
        try:
            if self._by_reference:
                op.infer(*call.inputs, **call.keywords)  # a reference takes more than its op does
            return list(leaves((op.reference if self._by_reference else op)(*call.inputs, **call.keywords)))
        except Exception as error:  # a reference can raise anything
            text = " ".join((str(error) if isinstance(error, Error) else repr(error)).split())
            return f"an error ({_cut(text.removeprefix(f'{op.name}: '))})"

    def _difference(self, call: SampleCall, data: Data, old: list[Any]) -> _Difference | None:
        new = self._outcome(self._new, call)
        if isinstance(new, str) or [each.shape for each in old] != [each.shape for each in new[: len(old)]]:
            return _Difference(0, False, _shapes(old), new if isinstance(new, str) else _shapes(new))
        found = [each for number in range(len(old)) if (each := self._in_output(number, old, new))]
        worst = max(found, key=lambda each: (not each.is_rounding, each.gap), default=None)
        if worst and not worst.is_rounding and self._both_pass(call, data, old, new):
            return worst._replace(is_rounding=True)
        return worst

    def _in_output(self, number: int, old: list[Any], new: list[Any]) -> _Difference | None:
        before, after = real_values(old[number]), real_values(new[number])
        with np.errstate(all="ignore"):
            gaps = np.nan_to_num(np.abs(before.astype(np.float64) - after), nan=np.inf, posinf=np.inf)
            bounds = [error_bound(op.signature, new[number], before) for op in (self._old, self._new)]
            is_beyond = differs(new[number], before, np.maximum(*bounds))
        is_other = ~((before == after) | ((before != before) & (after != after)))
        if not is_other.any():
            return None
        is_beyond = is_beyond & is_other
        among = is_beyond if is_beyond.any() else is_other
        at = tuple(map(int, np.unravel_index(np.where(among, gaps, -1).argmax(), among.shape)))
        outputs = self._new.signature.outputs
        name = f"{outputs[0].name}[{number}]" if outputs[0].is_list else outputs[number].name
        texts = str(before[at]), str(after[at])
        return _Difference(
            float(gaps[at]), not is_beyond.any(), *texts, at, among.shape, name * (len(old) > 1)
        )

    def _both_pass(self, call: SampleCall, data: Data, old: list[Any], new: list[Any]) -> bool:
        """Whether one version's test takes both results. It knows what a sum loses as its terms cancel."""
        for op in (self._old, self._new):
            try:
                judge = Judge(op, call, data)
                if not judge.misses(old) and not judge.misses(new):
                    return True
            except Exception:  # with no reference, the plain bound decides
                continue
        return False


def _is_extreme(data: Data) -> bool:
    return data not in ("random", "exact")


def _element_at(place: tuple[int, ...], shape: tuple[int, ...]) -> Callable[[Any], Any]:
    return lambda tensor: with_stored(tensor, np.array(np.broadcast_to(stored(tensor), shape)[place]))


def _shapes(results: list[Any]) -> str:
    return _cut(f"shape {', '.join(str(each.shape) for each in results)}")


def _cut(text: str) -> str:
    return text if len(text) <= _MOST_SHOWN else f"{text[: _MOST_SHOWN - 3]}..."


def _call_text(signature: Signature, call: SampleCall) -> str:
    """An input that is too long to show has only its dtype and shape."""

    def spelt(value: Any, room: int) -> str:
        if isinstance(value, list):
            return _cut(f"[{', '.join(spelt(member, room // len(value)) for member in value)}]")
        real = real_values(value)
        if 0 < real.size <= room:
            text = " ".join(np.array2string(real, separator=", ", formatter={"all": str}).split())
            if len(text) <= room or real.ndim == 0:
                return text
        return f"{value.dtype}{list(value.shape)}"

    given = [
        (tensor.name, value) for tensor, value in zip(signature.inputs, call.inputs) if value is not None
    ]
    attrs = [f"{name}={_cut(repr(value))}" for name, value in call.keywords.items()]
    for room in (_MOST_SHOWN, _MOST_SHOWN // 2, _MOST_SHOWN // 4):
        text = ", ".join([*(f"{name}={spelt(value, room)}" for name, value in given), *attrs])
        if len(text) <= _MOST_IN_A_CALL:
            break
    return f"{signature.function}({text})"
