"""Gives tasks their kernels."""

from collections.abc import Iterable

from .._cpu import contraction
from .._native import compiler
from .._native.folding import fold
from .._native.program import kernels
from .._plan.planner import Planner
from .._plan.rows import Row
from .._plan.views import Buffer
from .blame import blaming
from .graph import Node
from .tasks import Copy, Task, Tasks


def schedule(tasks: Iterable[Task], planner: Planner) -> dict[int, tuple[Node, ...]]:
    """Add the tasks' rows to the planner. Returns the nodes behind each row, by the row's id."""
    origins: dict[int, tuple[Node, ...]] = {}
    for task in tasks:
        start, work = len(planner.rows), task.work
        with blaming(task.nodes[0]):
            if isinstance(work, Row):
                planner.add(work)
            elif isinstance(work, Copy):
                planner.copy(*work)
            elif task.epilogue is None:
                planner.compute(work)
            elif not contraction.schedule(planner, work, task.epilogue):
                raise AssertionError("a contraction declined an epilogue that it had accepted")
        origins |= {id(row): task.nodes for row in planner.rows[start:]}
    return origins


def run_now(tasks: Iterable[Task], planner: Planner) -> None:
    """Run tasks that need only constants, so that the buffers which they write become constant."""
    schedule(tasks, planner)
    compiler.prepare(kernels(planner.rows))
    fold(planner.rows)


def fold_constants(tasks: Tasks, planner: Planner) -> None:
    varying: set[Buffer] = set(tasks.arguments)
    pending = list(varying)
    touched: set[int] = set()
    while pending:
        buffer = pending.pop()
        for number in (tasks.readers[buffer] | tasks.writers[buffer]) - touched:
            touched.add(number)
            written = {view.buffer for view in tasks[number].writes} - varying
            varying |= written
            pending += written
    fixed = {number: task for number, task in tasks.numbered() if number not in touched}
    run_now((task for task in fixed.values() if not task.is_done), planner)
    for number in fixed:
        tasks[number] = None
