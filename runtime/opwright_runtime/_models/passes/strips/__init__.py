"""Runs a chain of tasks strip by strip, so that the tensors between them never leave a core's own cache."""

from collections.abc import Callable
from contextlib import suppress

from ...._ir.placement import Misfit
from ...._plan.planner import Planner
from ...tasks import Task, Tasks
from .launch import chain_launch
from .search import best_chains


def run_in_strips(tasks: Tasks, planner: Callable[[], Planner]) -> None:
    for chain in best_chains(tasks):
        with suppress(Misfit):
            nodes = tuple(node for number in chain.numbers for node in tasks[number].nodes)
            task = Task(chain_launch(chain, planner), nodes)
            for number in chain.numbers:
                tasks[number] = None
            tasks[chain.numbers[-1]] = task
