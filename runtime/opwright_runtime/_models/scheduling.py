"""Gives tasks their kernels."""

from collections.abc import Iterable

from .._compiler import compiler
from .._cpu.run.folding import fold
from .._cpu.run.program import kernels
from .._errors import UnsupportedError
from .._ir.computation import Computation
from .._ir.launch import Launch
from .._ir.views import Buffer
from .._plan.device import Device, cpu
from .._plan.planner import Planner
from .blame import blamed, blaming
from .graph import Node
from .tasks import Copy, Task, Tasks


def schedule(tasks: Iterable[Task], planner: Planner) -> dict[int, tuple[Node, ...]]:
    """Add the tasks' launches to the planner. Returns the nodes behind each launch, by the launch's id."""
    origins: dict[int, tuple[Node, ...]] = {}
    for task in tasks:
        start, work = len(planner.launches), task.work
        with blaming(task.nodes[0]):
            if reason := obstacle(task, planner.device):
                raise UnsupportedError(reason)
            if isinstance(work, Copy):
                planner.copy(*work)
            elif not isinstance(work, Computation):
                planner.add(work)
            elif task.epilogue is None:
                planner.compute(work)
            else:
                planner.device.schedule(planner, work, task.epilogue)
        origins |= {id(launch): task.nodes for launch in planner.launches[start:]}
    return origins


def obstacle(task: Task, device: Device) -> str | None:
    """Why the device cannot run it, if so."""
    if device is cpu() or not isinstance(work := task.work, Computation | Copy | Launch):
        return None
    if any(view.quant for view in task.reads + task.writes):
        return f"quantised tensors have no {device.name} kernels"
    has_kernel = device.has_kernel(work) if isinstance(work, Computation) else isinstance(work, Copy)
    return None if has_kernel else f"it has no {device.name} kernel"


def run_now(tasks: Iterable[Task], planner: Planner) -> None:
    """Run on the CPU tasks that need only constants, so that the buffers which they write become constant."""
    planner.device = cpu()
    origins = schedule(tasks, planner)
    compiler.prepare(kernels(planner.launches))
    fold([blamed(launch, origins[id(launch)], {}) for launch in planner.launches])


def fold_constants(tasks: Tasks, planner: Planner) -> None:
    varying: set[Buffer] = set(tasks.arguments)
    varying |= {view.buffer for _, task in tasks.numbered() if task.open_sizes for view in task.writes}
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
