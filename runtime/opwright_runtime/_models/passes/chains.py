"""Runs tasks that feed each other block by block, as the stages of one op do."""

from collections.abc import Callable
from dataclasses import replace

from ..._ir.computation import Computation
from ..._ir.work import Work
from ..._plan.planner import Planner
from ..tasks import Task, Tasks


def run_in_chains(tasks: Tasks, planner: Callable[[], Planner]) -> Tasks:
    listed = [task for _, task in tasks.numbered()]
    replacements: dict[int, list[Task]] = {}
    chains, remarks = tasks.device.chain(planner, [*map(_work, listed)], tasks.arguments, True)
    for number, remark in remarks.items():
        if isinstance(work := listed[number].work, Computation):
            listed[number] = replace(listed[number], work=replace(work, remarks=(remark,)))
    for numbers, launches, _ in chains:
        nodes = tuple(node for number in numbers for node in listed[number].nodes)
        replacements |= dict.fromkeys(numbers, [])
        replacements[numbers[-1]] = [Task(launch, nodes) for launch in launches]
    rewritten = (new for number, task in enumerate(listed) for new in replacements.get(number, [task]))
    return Tasks(tasks.device, rewritten, tasks.arguments)


def _work(task: Task) -> Work:
    reads, writes = (frozenset(view.buffer for view in views) for views in (task.reads, task.writes))
    return Work(task.work if isinstance(task.work, Computation) else None, task.epilogue, reads, writes)
