"""Moves all that a task does in one buffer to another."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..._ir.computation import Access, Computation
from ..._ir.launch import Launch
from ..._ir.placement import Misfit, Placement
from ..._ir.views import Buffer, View
from ..tasks import Copy, Task


def relocated(task: Task, buffer: Buffer, placement: Placement) -> Task:
    """The task with all that it does to one buffer done to another. Raises Misfit."""

    def view(old: View) -> View:
        return placement.view(old) if old.buffer is buffer else old

    def access(old: Access) -> Access:
        if old.pieces:
            if any(piece.view and piece.view.buffer is buffer for _, _, piece in old.pieces):
                raise Misfit
            return old
        new = placement.access(old) if old.view and old.view.buffer is buffer else old
        return replace(new, outside=access(old.outside)) if old.outside else new

    def each(change: Callable[[Any], Any], items: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(map(change, items))

    work = task.work
    if task.epilogue is not None and task.epilogue.residual is not None:
        task = replace(task, epilogue=replace(task.epilogue, residual=access(task.epilogue.residual)))
    if isinstance(work, Copy):
        return replace(task, work=Copy(*each(view, work)))
    if isinstance(work, Computation):
        return replace(
            task, work=replace(work, loads=each(access, work.loads), stores=each(access, work.stores))
        )
    # A launch's strides are already in its frame, and a loop's own launches name the buffer too.
    if not (placement.is_shift and isinstance(work, Launch)) or work.body:
        raise Misfit
    return replace(task, work=replace(work, reads=each(view, work.reads), writes=each(view, work.writes)))
