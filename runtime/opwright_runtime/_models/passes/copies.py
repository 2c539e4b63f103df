"""Removes copies, by having a tensor written where it was to be copied to, or read where it came from."""

from contextlib import suppress
from dataclasses import replace

from ..._dtypes import itemsize
from ..._ir.boxes import nests
from ..._ir.computation import Computation
from ..._ir.placement import Misfit, Placement
from ..._ir.views import Buffer
from ..tasks import Copy, Task, Tasks
from .relocation import relocated

_MOST_BOXES = 64
_LEAST_RUN = 8  # neighbouring elements, for vectors to read


def as_copies(task: Task) -> list[Copy] | None:
    """The task as copies of boxes with their bytes unchanged, if it is no more than that."""
    work = task.work
    if not isinstance(work, Computation):
        return [work] if isinstance(work, Copy) and work.is_plain else None
    if work.links or (load := work.copied) is None:
        return None
    if any(view.quant and view.quant.axis is not None for view in task.reads + task.writes):
        return None
    boxes = nests(replace(work, loads=(load,)))
    if len(boxes) > _MOST_BOXES or any(box.loads[0].view is None for box in boxes):
        return None
    copies = [Copy(box.loads[0].as_view(box.outer), box.stores[0].as_view(box.outer)) for box in boxes]
    return copies if all(copy.is_plain for copy in copies) else None


def write_in_place(tasks: Tasks) -> Tasks:
    """Concatenations, paddings and the model's outputs are then written by the ops that come before."""
    boxes: list[Task] = []
    for _, task in tasks.numbered():
        copies = as_copies(task)
        if copies and any(_placement(copy, tasks) for copy in copies):
            boxes += [Task(copy, task.nodes) for copy in copies]
        else:
            boxes.append(task)
    tasks = Tasks(tasks.device, boxes, tasks.arguments)
    # A later write to the same element, as in a scatter, would spoil the source for its other readers.
    written_once = {buffer for buffer in list(tasks.writers) if _written_once(tasks, buffer)}
    for number, task in tasks.numbered():
        copy = task.work
        if not isinstance(copy, Copy) or copy.target.buffer not in written_once:
            continue
        if placement := _placement(copy, tasks):
            with suppress(Misfit):
                _relocate(tasks, {copy.source.buffer: placement}, number)
    return tasks


def read_in_place(tasks: Tasks) -> None:
    """The parts of a split, and tensors that are only passed on, are then read where they lie."""
    for number, task in tasks.numbered():
        copies = as_copies(task) or ()
        with suppress(Misfit):
            places = {copy.target.buffer: Placement.between(copy.target, copy.source) for copy in copies}
            if not places or not all(map(tasks.is_private, places)):
                continue
            if all(place.is_shift or place.run >= _LEAST_RUN for place in places.values()):
                _relocate(tasks, places, number)


def _placement(copy: Copy, tasks: Tasks) -> Placement | None:
    buffer = copy.source.buffer
    if not copy.is_plain or buffer.constant is not None or buffer in tasks.arguments:
        return None
    try:
        placement = Placement.between(*copy)
    except Misfit:
        return None
    # Kernels are slow to transpose as they store.
    return placement if placement.is_shift or placement.run > 1 else None


def _written_once(tasks: Tasks, buffer: Buffer) -> bool:
    works = [tasks[number].work for number in tasks.writers[buffer]]
    targets = [work.target for work in works if isinstance(work, Copy)]
    return len(targets) == len(works) and sum(t.size * itemsize(t.dtype) for t in targets) == buffer.nbytes


def _relocate(tasks: Tasks, places: dict[Buffer, Placement], copy: int) -> None:
    """Drop a copy and move the other users of these buffers; or raise Misfit, with nothing changed."""
    moved: dict[int, Task] = {}
    for buffer, placement in places.items():
        for number in (tasks.readers[buffer] | tasks.writers[buffer]) - {copy}:
            moved[number] = relocated(moved.get(number, tasks[number]), buffer, placement)
    for number, task in {**moved, copy: None}.items():
        tasks[number] = task
