"""What planning a model leaves for the passes: work that has its sizes, but no kernels yet."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from .._ir.computation import Access, Computation
from .._ir.epilogue import Epilogue
from .._ir.launch import Launch, kernel_launches
from .._ir.sizes import Size, open_sizes
from .._ir.views import Buffer, View
from .._plan.device import Device
from .graph import Node


class Copy(NamedTuple):
    source: View
    target: View

    @property
    def is_plain(self) -> bool:
        """Whether the bytes stay as they are."""
        return (self.source.dtype, self.source.quant) == (self.target.dtype, self.target.quant)


@dataclass(frozen=True, eq=False)
class Task:
    """Work that has scheduled itself is a launch, of any device. `nodes` are those that it came from."""

    work: Computation | Copy | Launch
    nodes: tuple[Node, ...]
    epilogue: Epilogue | None = None

    @property
    def residual(self) -> Access | None:
        return None if self.epilogue is None else self.epilogue.residual

    @cached_property
    def reads(self) -> tuple[View, ...]:
        if isinstance(self.work, Computation):
            return tuple(_views([*self.work.loads, self.residual]))
        return (self.work.source,) if isinstance(self.work, Copy) else self.work.reads

    @cached_property
    def writes(self) -> tuple[View, ...]:
        if isinstance(self.work, Computation):
            return tuple(_views(self.work.stores))
        return (self.work.target,) if isinstance(self.work, Copy) else self.work.writes

    @cached_property
    def open_sizes(self) -> list[Size]:
        """Those that its work or its values depend on."""
        numbers: list[Any] = []
        for view in self.reads + self.writes:
            numbers += view.offset, *view.shape, *view.strides, *(view.buffer.sizes or ())
        if isinstance(work := self.work, Computation):
            numbers += *work.scalars, *(axis.extent for axis in work.outer + work.inner)
            numbers += (number for each in work.loads for number in (each.offset, *each.strides.values()))
            numbers += (number for mapped in work.maps for run in mapped.runs for number in run)
            numbers += (number for link in work.links for number in link)
        elif isinstance(work, Launch) and work.is_open:
            numbers += (
                work.units,
                *(word for each in kernel_launches([work]) for word in (each.units, *each.frame)),
            )
        elif not isinstance(work, Copy | Launch):
            numbers += open_sizes(work)
        return [number for number in numbers if type(number) is Size]

    @property
    def is_done(self) -> bool:
        """Whether it has been folded, so that its results are known."""
        return bool(self.writes) and all(view.buffer.constant is not None for view in self.writes)


class Tasks:
    """Tasks in running order, each under a number that stays, and who reads and writes each buffer."""

    def __init__(
        self, device: Device, tasks: Iterable[Task] = (), arguments: Collection[Buffer] = ()
    ) -> None:
        self.device = device
        self.arguments = set(arguments)  # the model's inputs and outputs
        self.readers: defaultdict[Buffer, set[int]] = defaultdict(set)
        self.writers: defaultdict[Buffer, set[int]] = defaultdict(set)
        self._tasks: list[Task | None] = []
        for task in tasks:
            self.append(task)

    def __len__(self) -> int:
        """The next number."""
        return len(self._tasks)

    def __getitem__(self, number: int) -> Task:
        task = self._tasks[number]
        assert task is not None
        return task

    def __setitem__(self, number: int, task: Task | None) -> None:
        if (old := self._tasks[number]) is not None:
            for views, users in ((old.reads, self.readers), (old.writes, self.writers)):
                for view in views:
                    users[view.buffer].discard(number)
        self._tasks[number] = task
        if task is not None:
            for views, users in ((task.reads, self.readers), (task.writes, self.writers)):
                for view in views:
                    users[view.buffer].add(number)

    def append(self, task: Task) -> None:
        self._tasks.append(None)
        self[len(self._tasks) - 1] = task

    def numbered(self, start: int = 0) -> Iterator[tuple[int, Task]]:
        """Sees changes that are made on the way."""
        for number in range(start, len(self._tasks)):
            if (task := self._tasks[number]) is not None:
                yield number, task

    def sole_writer(self, buffer: Buffer) -> Task | None:
        numbers = self.writers[buffer]
        return self[next(iter(numbers))] if len(numbers) == 1 else None

    def is_private(self, buffer: Buffer) -> bool:
        """Whether it is a temporary that one task writes."""
        return buffer not in self.arguments and len(self.writers[buffer]) == 1

    def behind(self, buffers: Iterable[Buffer], start: int = 0) -> tuple[list[int], set[Buffer]]:
        """The tasks from `start` on that these buffers depend on, and the unknown buffers that those need."""
        numbers: set[int] = set()
        roots = set()
        pending = list(buffers)
        seen = set(pending)
        while pending:
            buffer = pending.pop()
            if buffer.constant is not None:
                continue
            writers = {number for number in self.writers[buffer] if number >= start}
            if len(writers) < len(self.writers[buffer]) or (not writers and buffer in self.arguments):
                roots.add(buffer)
            for number in writers - numbers:
                further = {view.buffer for view in self[number].reads + self[number].writes} - seen
                seen |= further
                pending += further
            numbers |= writers
        return sorted(numbers), roots


def _views(accesses: Iterable[Access | None]) -> Iterator[View]:
    for access in accesses:
        if access is not None:
            if access.view is not None and not access.pieces:
                yield access.view
            yield from _views([access.outside, *(piece for _, _, piece in access.pieces)])
