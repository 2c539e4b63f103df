"""Runs one case, and says what is wrong with its outcome."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from .._calls.op import Op
from .._dtypes import QUANTIZED, STORAGE, Array
from .._errors import Error, ExecutionError
from .._tensors import QTensor, TensorType
from .calls import ANY_QUANT
from .cases import Case
from .examples import example_misses
from .findings import Finding, arguments
from .judging import Judge, Miss
from .values import leaves, mapped, stored, with_stored

_MOST_RESULTS = 1 << 20  # elements


class Trial:
    """With `requantizes`, a quantised result gets an `out_quant` even where the op has a default."""

    def __init__(self, op: Op, case: Case, run: Callable[..., Any] | None, requantizes: bool) -> None:
        self._op, self._case, self._call, self._run = op, case, case.call, run
        self._requantizes = requantizes and case.stated is None

    def findings(self) -> list[Finding] | None:
        """None for a case that does not apply, such as one that the op may refuse and does."""
        try:
            types = self._call._replace(out_quant=ANY_QUANT).types(self._op)
        except Exception as error:
            return self._trouble("infer raises", error)
        if isinstance(types, Error):
            return self._trouble("the op raises", types) if self._case.required else None
        too_large = sum(math.prod(size or 1 for size in each.shape) for each in types) > _MOST_RESULTS
        if too_large or self._case.out and (self._run or any(None in each.shape for each in types)):
            return None
        try:
            judge: Judge | Exception = Judge(self._op, self._call, self._case.data)
        except Exception as error:
            judge = error
        self._choose_out_quant(types, judge.expected if isinstance(judge, Judge) else [])
        before = self._input_bytes()
        try:
            results = self._results()
        except Exception as error:
            is_refusal = isinstance(error, Error) and not isinstance(error, ExecutionError)
            return None if is_refusal and not self._case.required else self._trouble("the op raises", error)
        if isinstance(judge, Exception):
            return self._without_reference(judge, results)
        misses = self._misses(judge, types, results)
        if before != self._input_bytes():
            misses.append(Miss("was computed, but an input changed", 0))
        return [self._finding(miss, results) for miss in misses]

    def _choose_out_quant(self, types: list[TensorType], expected: list[Array]) -> None:
        first = next((number for number, each in enumerate(types) if each.dtype in QUANTIZED), None)
        if first is not None and (self._requantizes or isinstance(self._call.types(self._op), Error)):
            self._call = self._call._replace(
                out_quant=_fit_quant(expected[first : first + 1], types[first].dtype)
            )

    def _input_bytes(self) -> list[bytes]:
        return [stored(tensor).tobytes() for tensor in leaves(self._call.inputs)]

    def _results(self) -> list[Any]:
        op, inputs, settings = self._op, self._call.inputs, self._call.keywords
        result = op(*inputs, **settings) if self._run is None else self._run(op, *inputs, **settings)
        results = list(leaves(result))
        if self._case.out is None or not results:
            return results
        targets = [with_stored(each, np.full(each.shape, 77, stored(each).dtype)) for each in results]
        if self._case.out == "input" and not isinstance(targets[0], QTensor):
            # The judge goes on to read the inputs.
            inputs = mapped(lambda tensor: with_stored(tensor, stored(tensor).copy()), inputs)
            alike = (
                t
                for t in leaves(inputs)
                if (t.shape, str(t.dtype)) == (targets[0].shape, targets[0].dtype.name)
            )
            targets[0] = next(alike, targets[0])
        op(*inputs, out=tuple(targets) if isinstance(result, tuple) else targets[0], **settings)
        return targets

    def _misses(self, judge: Judge, types: list[TensorType], results: list[Any]) -> list[Miss]:
        misses = [*_type_misses(results, types), *judge.misses(results)]
        if self._case.stated is not None:
            misses += example_misses(self._op.signature, self._case.stated, results, judge.expected)
        if self._case.link is not None and not misses:
            misses += self._case.link.misses(self._op, results)
        return misses

    def _without_reference(self, error: Exception, results: list[Any]) -> list[Finding] | None:
        if any(tensor.size == 0 for tensor in leaves([self._call.inputs, results])):
            return None  # NumPy has no maximum of nothing, and cannot reshape it to -1
        if self._case.data == "wide" and isinstance(error, IndexError):
            return None  # an integer input is an index after all
        is_plain = self._case.required or self._case.label == "ordinary"
        return self._trouble(
            "the reference raises", error, None if is_plain else "the op takes these arguments"
        )

    def _trouble(self, what: str, error: Exception, excuse: str | None = None) -> list[Finding]:
        shown = tuple(arguments(self._op.signature, self._call, None, ()))
        return [Finding(self._case.label, f"{what} {type(error).__name__}: {error}", shown, excuse)]

    def _finding(self, miss: Miss, results: list[Any]) -> Finding:
        outputs = self._op.signature.outputs
        name = f"{outputs[0].name}[{miss.output}]" if outputs[0].is_list else outputs[miss.output].name
        shape = results[miss.output].shape if miss.at else ()
        shown = tuple(arguments(self._op.signature, self._call, miss.at, shape))
        excuse = "special values" if self._case.data == "special" and miss.at is not None else miss.excuse
        return Finding(self._case.label, f"{name}{list(miss.at or ()) or ''} {miss.text}", shown, excuse)


def _type_misses(results: list[Any], types: list[TensorType]) -> Iterator[Miss]:
    for output, (result, inferred) in enumerate(zip(results, types)):
        sizes_agree = all(size in (None, own) for size, own in zip(inferred.shape, result.shape))
        if str(result.dtype) != inferred.dtype or result.ndim != len(inferred.shape) or not sizes_agree:
            yield Miss(f"is {result.dtype}{list(result.shape)}, but infer gives {inferred}", output)


def _fit_quant(expected: list[Array], dtype: str) -> tuple[float, int]:
    """A quantisation under which most results are in range, and a few saturate."""
    real = np.concatenate([[0.0], *(array[np.isfinite(array)].astype(np.float64) for array in expected)])
    low, high = np.clip(np.quantile(real, [0.02, 0.98]), -1e6, 1e6)
    low, high = min(low, 0), max(high, 0)
    scale = float(np.float32(max(high - low, 0.25) / 250))
    return scale, 0 if dtype == "qint32" else int(np.iinfo(STORAGE[dtype]).min + 2 - low / scale)
