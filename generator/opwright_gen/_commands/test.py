"""`opwright test`"""

import functools
import textwrap
import time
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from .._exits import counted
from . import _model_options as options
from ._op_options import Dtypes, chosen_ops, package_name
from ._spec_options import Package

if TYPE_CHECKING:
    from opwright_runtime._calls.op import Op
    from opwright_runtime._testing import Report

_MOST_SHOWN = 3  # errors of an op, and warnings
_OPS_PER_JOB = 3  # fewer are done before another process has started


def command(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[OP | FAMILY]...", help="What to test. Every op if none.")
    ] = None,
    package: Package = None,
    dtypes: Dtypes = None,
    quick: Annotated[bool, typer.Option("--quick", help="Compile few kernels for each dtype.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    seed: Annotated[int, typer.Option(help="Another number gives other shapes, attrs and values.")] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes; by default one for each core.")] = None,
) -> None:
    """Test ops against their references, examples and gradients, in every dtype."""
    from opwright_runtime._host.settings import usable_cores

    started, every = time.monotonic(), []
    with options.reporting_errors():
        ops = chosen_ops(
            options.library_registries(package_name(package), None)[0], names or (), dtypes or ()
        )
        check = functools.partial(_reports, dtypes=dtypes or (), quick=quick, seed=seed)
        for reports in _each(check, ops, jobs or min(usable_cores(), len(ops) // _OPS_PER_JOB)):
            _show(reports)
            every += reports
    failed = list(dict.fromkeys(report.op for report in every if report.failures))
    warned = list(dict.fromkeys(report.op for report in every if report.warnings))
    cases, kernels = sum(len(report.compared) for report in every), sum(report.kernels for report in every)
    counts = counted(len(ops), "op"), counted(cases, "case"), counted(kernels, "kernel")
    typer.echo(f"\n{', '.join(counts)}, {time.monotonic() - started:.1f} s")
    if warned:
        typer.echo(f"warnings: {', '.join(warned)}")
    typer.echo(f"FAILED: {', '.join(failed)}" if failed else "all passed")
    if failed or strict and warned:
        raise typer.Exit(1)


def _reports(op: "Op", dtypes: Sequence[str], quick: bool, seed: int) -> "list[Report]":
    from opwright_runtime._testing import Checker

    checker = Checker(op, seed)
    wanted = [dtype for dtype in op.dtypes.get("cpu", ()) if not dtypes or dtype in dtypes]
    reports = [checker.check(dtype, quick) for dtype in wanted]
    for report in reports:
        # The gradient of a wrong formula would only say the same again.
        if not report.failures:
            report.extend(checker.check_gradient(report.dtype, quick))
    return reports


def _each(check: "Callable[[Op], list[Report]]", ops: "list[Op]", jobs: int) -> "Iterator[list[Report]]":
    if jobs < 2:
        yield from map(check, ops)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        yield from pool.map(check, ops)


def _show(reports: "list[Report]") -> None:
    """A line for the op, and each finding in the first dtype that has it."""
    if not reports:
        return
    verdicts: dict[str, list[str]] = {}
    for report in reports:
        verdict = "FAILED" if report.failures else "ok with warnings" if report.warnings else "ok"
        verdicts.setdefault(verdict, []).append(report.dtype)
    listed = "; ".join(f"{verdict}: {' '.join(dtypes)}" for verdict, dtypes in verdicts.items())
    typer.echo(f"{reports[0].op}  {listed}  ({sum(len(report.compared) for report in reports)} cases)")
    shown: dict[tuple[str, str], str] = {}
    for report in sorted(reports, key=lambda report: report.dtype != "float32"):
        for finding in report.failures + report.warnings:
            kind = "warning" if finding.excuse else "error"
            shown.setdefault((kind, finding.case), f"{kind}: {report.dtype}, {finding}")
    for kind in ("error", "warning"):
        for text in [text for key, text in shown.items() if key[0] == kind][:_MOST_SHOWN]:
            typer.echo(textwrap.indent(text, "  "))
