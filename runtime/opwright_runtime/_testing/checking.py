"""Runs an op's cases and compares each with the reference."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from .._calls.op import Op
from .._compiler import compiler
from .._dtypes import FLOATS
from .._gradients.derived import derived_backward
from .._ir.kernel import Kernel
from .cases import Case, Cases
from .derived import derived_findings
from .findings import Finding, Report
from .forms import usual_dtype
from .trial import Trial

_QUICK_KERNELS = {"usual": 10, "float16": 2, "bfloat16": 2, "qint8": 3}  # any other dtype has one
_MOST_FINDINGS = 5

_Findings = Callable[[], list[Finding] | None]  # runs a case; None if it does not apply


class _OverBudget(BaseException):
    """The case needs too many kernels. No `Exception`, so that it is not taken for a fault of the op."""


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
        is_usual = self._is_usual(dtype)
        most_kernels = _QUICK_KERNELS.get("usual" if is_usual else dtype, 1) if quick else math.inf
        trials = (
            (case, Trial(self._op, case, self._run, requantizes=number % 4 == 3).findings)
            for number, case in enumerate(filter(self._wanted, self._cases.of(dtype)))
            if not (quick and not is_usual and case.is_one_of_many and (number + len(dtype)) % 3)
        )
        report = self._report(dtype, trials, most_kernels)
        if not report.compared:
            reason = f" ({self._cases.refusal})" if self._cases.refusal else ""
            message = f"the op takes none of the calls tried{reason}; give it an example"
            report.findings.append(Finding("no case", message))
        return report

    def check_gradient(self, dtype: str, quick: bool = False) -> Report:
        """The gradient derived from the op's equations, on the CPU. `quick` keeps to the usual dtype."""
        if dtype not in FLOATS or not derived_backward(self._op) or quick and not self._is_usual(dtype):
            return Report(self._op.name, dtype)
        cases = self._cases.for_gradient(dtype)
        trials = ((case, partial(derived_findings, self._op, case)) for case in cases)
        return self._report(dtype, trials, _QUICK_KERNELS["usual"] if quick else math.inf)

    def _is_usual(self, dtype: str) -> bool:
        return dtype == usual_dtype(self._op.dtypes.get("cpu", (dtype,)))

    def _report(self, dtype: str, trials: Iterable[tuple[Case, _Findings]], most_kernels: float) -> Report:
        report, kernels = Report(self._op.name, dtype), set[Kernel]()

        def admit(needed: list[Kernel]) -> None:
            new = {kernel for kernel in needed if not kernel.module.startswith("opwright_runtime.")} - kernels
            if new and len(kernels) + len(new) > most_kernels and report.compared and case.stated is None:
                raise _OverBudget
            kernels.update(new)

        with compiler.watched(admit):
            for case, run in trials:
                try:
                    findings = run()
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
        return report
