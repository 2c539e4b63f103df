"""A planner that keeps each piece of work as a task, for the passes to rewrite before it gets a kernel."""

import math
from collections.abc import Callable, Collection, Iterable
from typing import Any

from .._dtypes import Array
from .._ir.computation import Computation
from .._ir.launch import Launch
from .._ir.views import View, fresh
from .._plan.planner import Planner, ValueNeeded
from .._plan.quantization import is_per_channel
from .graph import Node
from .memo import Memo
from .passes.layout import channels_last
from .scheduling import run_now
from .tasks import Copy, Task, Tasks


class Recorder(Planner):
    def __init__(self, registry: Any, passes: Collection[str], memo: Memo) -> None:
        super().__init__(registry)
        self.free_layout = "views" in passes
        self.memo = self.shared = memo
        self.tasks = Tasks(self.device)
        self.node = Node("", "", (), (), {})
        self.find_op: Callable[[str], Any] = registry.__getitem__
        self._passes = passes

    def add(self, launch: Launch) -> None:
        self.tasks.append(Task(launch, (self.node,)))

    def copy(self, source: View, target: View) -> None:
        self.tasks.append(Task(Copy(source, target), (self.node,)))

    def compute(self, computation: Computation) -> None:
        self.tasks.append(Task(computation, (self.node,)))

    def call(self, op: str, /, *inputs: Any, **attrs: Any) -> Any:
        found, start = self.find_op(op), len(self.tasks)
        if found.signature.kind == "algorithm" and "constants" in self._passes:
            # It schedules itself at once, and can pack only those weights that are known by then.
            for view in inputs:
                if isinstance(view, View) and self.is_known(view):
                    self.read(view)
        # An op may be of another library, and the ops that it calls are then that library's.
        outer, library = (self.registry, self.find_op), found.registry
        self.registry, self.find_op = library, library.__getitem__
        try:
            result = super().call(op, *inputs, **attrs)
        finally:
            self.registry, self.find_op = outer
        if isinstance(result, View) and "layout" in self._passes:
            return channels_last(self.tasks, result, start)
        return result

    def reshaped(self, view: View, shape: Iterable[int]) -> View:
        """Where that takes a copy, the axis that is fastest in memory stays so, as in a channel shuffle."""
        sizes = super().reshaped(fresh(view.shape, "uint8"), shape).shape
        if "layout" in self._passes and view.reshaped(sizes) is None and not is_per_channel(view):
            fastest = next(axis for axis in reversed(view.order) if view.shape[axis] > 1)
            before = math.prod(view.shape[:fastest])
            kept = next(axis for axis in range(len(sizes)) if math.prod(sizes[: axis + 1]) > before)
            result = self.allocate(
                sizes, view.dtype, view.quant, sorted(range(len(sizes)), key=lambda a: a == kept)
            )
            if (target := result.reshaped(view.shape)) is not None:
                self.copy(view, target)
                return result
        return super().reshaped(view, sizes)

    def read(self, view: View) -> Array:
        numbers, unknown = self.tasks.behind([view.buffer])
        if unknown:
            raise ValueNeeded(view)
        if numbers:
            run_now([self.tasks[number] for number in numbers], self.plain())
        return super().read(view)

    def is_known(self, view: View) -> bool:
        """Whether its values follow from constants alone."""
        return not self.tasks.behind([view.buffer])[1]

    def exported(self, name: str, view: View) -> View:
        """A copy in C order, in a buffer that the caller supplies."""
        result = fresh(view.shape, view.dtype, view.quant)
        self.tasks.arguments.add(result.buffer)
        self.tasks.append(Task(Copy(view, result), (Node(name, "output", (), (), {}),)))
        return result

    def replay(self, tasks: Iterable[Task]) -> None:
        for task in tasks:
            self.tasks.append(task)

    def forget(self, start: int) -> None:
        """Drop the tasks from this number on."""
        for number, _ in self.tasks.numbered(start):
            self.tasks[number] = None

    def plain(self) -> Planner:
        """A planner that gives tasks their kernels."""
        planner = Planner(self.registry, self.device)
        planner.memo = self.shared
        return planner
