"""Runs an op's cases and compares each with the reference."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from .._dtypes import QUANTIZED, STORAGE, Array
from .._errors import Error, ExecutionError
from .._native import compiler
from .._ops.op import Op
from .._plan.rows import Kernel
from .._tensors import QTensor, TensorType
from .calls import ANY_QUANT, Call
from .cases import Case, Cases
from .findings import Finding, Report, arguments
from .forms import usual_dtype
from .judging import Judge, Miss, example_misses
from .values import leaves, stored

_QUICK_KERNELS, _QUICK_KERNELS_IN_USUAL_DTYPE = 2, 12
_MOST_FINDINGS = 5
_MOST_RESULTS = 1 << 20  # elements


class _OverBudget(Exception):
    """The case needs a kernel more than its dtype may have."""


class Checker:
    """Tests one op. The cases follow from its signature and `seed`, and are the same in every run.

    `run(op, *inputs, **attrs)` makes a call, from NumPy arrays to NumPy arrays: give one that moves them to
    test another device. `wanted` picks cases, for a device that is slow.
    """

    def __init__(
        self,
        op: Op,
        seed: int = 0,
        run: Callable[..., Any] | None = None,
        wanted: Callable[[Case], bool] = lambda case: True,
    ) -> None:
        self._op, self._run, self._wanted = op, run, wanted
        self._cases = Cases(op, seed)

    def check(self, dtype: str, quick: bool = False) -> Report:
        """A `quick` check leaves out the cases that need more than a few kernels, but never an example.

        In dtypes other than the usual one it also takes only a third of the cases that come in series.
        """
        is_usual = dtype == usual_dtype(self._op.dtypes.get("cpu", (dtype,)))
        most_kernels = (
            math.inf if not quick else _QUICK_KERNELS_IN_USUAL_DTYPE if is_usual else _QUICK_KERNELS
        )
        report, kernels = Report(self._op.name, dtype), set[Kernel]()

        def admit(needed: list[Kernel]) -> None:
            new = {
                kernel for kernel in needed if not kernel.module.startswith(compiler.__package__)
            } - kernels
            if new and len(kernels) + len(new) > most_kernels and report.compared and case.stated is None:
                raise _OverBudget
            kernels.update(new)

        with compiler.watched(admit):
            for number, case in enumerate(filter(self._wanted, self._cases.of(dtype))):
                if quick and not is_usual and case.is_one_of_many and (number + len(dtype)) % 3:
                    continue
                try:
                    findings = self._findings(case, number)
                except _OverBudget:
                    continue
                if findings is not None:
                    report.compared.append(case.label)
                    known = {(finding.case, finding.excuse) for finding in report.findings}
                    report.findings += [
                        found for found in findings if (found.case, found.excuse) not in known
                    ]
                if len(report.failures) >= _MOST_FINDINGS:
                    break
        report.kernels = len(kernels)
        if not report.compared:
            report.findings.append(
                Finding("no case", "the op takes none of the calls tried; give it an example")
            )
        return report

    def _findings(self, case: Case, number: int) -> list[Finding] | None:
        """None for a call that the op refuses, as it may."""
        op, call = self._op, case.call
        special = "special values" if case.data == "special" else None

        def trouble(what: str, error: BaseException, excuse: str | None = None) -> list[Finding]:
            shown = tuple(arguments(op.signature, call, None, ()))
            return [Finding(case.label, f"{what} {type(error).__name__}: {error}", shown, excuse)]

        try:
            types = call._replace(out_quant=ANY_QUANT).types(op)
        except Exception as error:
            return trouble("infer raises", error)
        if isinstance(types, Error):
            return trouble("the op raises", types) if case.required else None
        if sum(math.prod(size or 1 for size in each.shape) for each in types) > _MOST_RESULTS:
            return None
        try:
            judge: Judge | Exception = Judge(op, call, case.data == "exact")
        except Exception as error:
            judge = error
        if quantized := [n for n, each in enumerate(types) if each.dtype in QUANTIZED]:
            # Where the op has a default, most cases take it.
            if number % 4 == 3 and case.stated is None or isinstance(call.types(op), Error):
                expected = judge.expected[quantized[0] :] if isinstance(judge, Judge) else []
                call = call._replace(out_quant=_fitted(expected[:1], types[quantized[0]].dtype))
        before = [stored(tensor).tobytes() for tensor in leaves(call.inputs)]
        try:
            results = self._results(call, case.out)
        except _OverBudget:
            raise
        except Exception as error:
            is_refusal = isinstance(error, Error) and not isinstance(error, ExecutionError)
            return None if is_refusal and not case.required else trouble("the op raises", error)
        if results is None:
            return None
        if isinstance(judge, Exception):
            if any(tensor.size == 0 for tensor in leaves([call.inputs, results])):
                return None  # NumPy has no maximum of nothing, and cannot reshape it to -1
            is_plain = case.required or case.label == "ordinary"
            return trouble(
                "the reference raises", judge, None if is_plain else "the op takes these arguments"
            )
        misses = [*_type_misses(results, types), *judge.misses(results)]
        if case.out != "input" and before != [stored(tensor).tobytes() for tensor in leaves(call.inputs)]:
            misses.append(Miss("was computed, but an input changed", 0))
        if case.stated is not None:
            misses += example_misses(op.signature, case.stated, results, judge.expected)
        if case.link is not None and not misses:
            misses += case.link.misses(op, results)
        return [
            self._finding(case.label, call, results, miss, miss.index is not None and special)
            for miss in misses
        ]

    def _results(self, call: Call, out: str | None) -> list[Any] | None:
        op, settings = self._op, {**call.attrs, **({"out_quant": call.out_quant} if call.out_quant else {})}
        if self._run is not None:
            return None if out else list(leaves(self._run(op, *call.inputs, **settings)))
        results = list(leaves(op(*call.inputs, **settings)))
        if out is None:
            return results
        targets = [_poisoned(result) for result in results]
        if out == "input":
            alike = [
                t for t in leaves(call.inputs) if (t.shape, t.dtype) == (results[0].shape, results[0].dtype)
            ]
            if not alike or isinstance(alike[0], QTensor):
                return None
            targets[0] = alike[0]
        op(*call.inputs, out=tuple(targets), **settings)
        return targets

    def _finding(self, label: str, call: Call, results: list[Any], miss: Miss, special: Any) -> Finding:
        outputs = self._op.signature.outputs
        name = f"{outputs[0].name}[{miss.output}]" if outputs[0].is_list else outputs[miss.output].name
        shape = results[miss.output].shape if miss.index else ()
        shown = tuple(arguments(self._op.signature, call, miss.index, shape))
        return Finding(
            label, f"{name}{list(miss.index or ()) or ''} {miss.text}", shown, special or miss.excuse
        )


def _type_misses(results: list[Any], types: list[TensorType]) -> Iterator[Miss]:
    for output, (result, inferred) in enumerate(zip(results, types)):
        sizes_agree = all(size in (None, own) for size, own in zip(inferred.shape, result.shape))
        if str(result.dtype) != inferred.dtype or result.ndim != len(inferred.shape) or not sizes_agree:
            yield Miss(f"is {result.dtype}{list(result.shape)}, but infer gives {inferred}", output)


def _fitted(expected: list[Array], dtype: str) -> tuple[float, int]:
    """A quantisation under which most results are in range, and a few saturate."""
    real = np.concatenate([[0.0], *(array[np.isfinite(array)].astype(np.float64) for array in expected)])
    low, high = np.clip(np.quantile(real, [0.02, 0.98]), -1e6, 1e6)
    low, high = min(low, 0), max(high, 0)
    scale = float(np.float32(max(high - low, 0.25) / 250))
    return scale, 0 if dtype == "qint32" else int(np.iinfo(STORAGE[dtype]).min + 2 - low / scale)


def _poisoned(result: Any) -> Any:
    array = np.full(result.shape, 77, stored(result).dtype)
    return (
        QTensor(array, result.scale, result.zero_point, result.axis) if isinstance(result, QTensor) else array
    )
