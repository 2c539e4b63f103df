"""A planner that keeps each piece of work as a task, for the passes to rewrite before it gets a kernel."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from .._dtypes import STORAGE, Array, is_real
from .._ir.computation import Computation
from .._ir.recurrence import Recurrence
from .._ir.sizes import Size, as_image, is_open
from .._ir.views import View, fresh, integers
from .._ir.work import Work
from .._plan.device import Device, cpu
from .._plan.memo import Memo
from .._plan.planner import Planner, ValueNeeded
from .._plan.quantization import is_per_channel
from .graph import Node
from .passes.layout import channels_last
from .scheduling import run_now
from .shape_arithmetic import filling, known_integers
from .tasks import Copy, Task, Tasks


class Recorder(Planner):
    def __init__(self, registry: Any, passes: Collection[str], memo: Memo, device: Device) -> None:
        super().__init__(registry, device)
        self.free_layout = "views" in passes
        self.memo = self.shared = memo
        self.tasks = Tasks(self.device)
        self.node = Node("", "", (), (), {})
        self.find_op: Callable[[str], Any] = registry.__getitem__
        self.passes = passes

    def nested(self) -> "Recorder":
        """For the body of a loop."""
        return Recorder(self.registry, self.passes, self.shared, self.device)

    def add(self, launch: Any) -> None:
        self.tasks.append(Task(launch, (self.node,)))

    def copy(self, source: View, target: View) -> None:
        self.tasks.append(Task(Copy(source, target), (self.node,)))

    def compute(self, computation: Computation) -> None:
        links = computation.links
        if len(links) > 1 and any(link.tap.extent > link.stride for link in links):
            as_image(*(link.cell.extent for link in links))
        self.tasks.append(Task(computation, (self.node,)))

    def compute_all(
        self, computations: Sequence[Computation], temporaries: Sequence[View], is_end: bool
    ) -> None:
        with self._on_cpu(self._makes_chains(computations) and self._are_known(computations)):
            super().compute_all(computations, temporaries, is_end)

    @contextmanager
    def _on_cpu(self, is_wanted: bool) -> Iterator[None]:
        """For work that is scheduled at once, and that will be folded or refused."""
        device = self.device
        self.device = cpu() if is_wanted else device
        try:
            yield
        finally:
            self.device = device

    def _are_known(self, computations: Sequence[Computation]) -> bool:
        if self.device is cpu():
            return False  # it would change nothing
        reads = [buffer for each in computations for buffer in Work.of(each).reads]
        numbers, unknown = self.tasks.behind(reads)
        own = [Task(each, ()) for each in computations]
        return not unknown and not any(
            task.open_sizes for task in (*own, *map(self.tasks.__getitem__, numbers))
        )

    def _makes_chains(self, computations: Sequence[Computation]) -> bool:
        """A pass makes the others, but it knows nothing of masks."""
        return any(each.live for each in computations)

    def repeat(self, recurrence: Recurrence) -> None:
        """No pass looks into a loop, so it gets its kernels at once."""
        with self._on_cpu(self._are_known([part for part, _ in recurrence.parts])):
            (planner := self.plain()).repeat(recurrence)
        for launch in planner.launches:
            self.add(launch)

    def call(self, op: str, /, *inputs: Any, **attrs: Any) -> Any:
        found, start = self.find_op(op), len(self.tasks)
        if found.signature.kind == "algorithm" and "constants" in self.passes:
            # It schedules itself at once, and can pack only those weights that are known by then.
            for view in inputs:
                if isinstance(view, View) and self.is_known(view):
                    self.computed(view)
        # An op may be of another library, and the ops that it calls are then that library's.
        outer, library = (self.registry, self.find_op), found.registry
        self.registry, self.find_op = library, library.__getitem__
        try:
            with self._on_cpu(self.device.name not in found.signature.dtypes):
                result = super().call(op, *inputs, **attrs)
        finally:
            self.registry, self.find_op = outer
        if isinstance(result, View) and "layout" in self.passes:
            return channels_last(self.tasks, result, start)
        return result

    def reshaped(self, view: View, shape: Iterable[int]) -> View:
        """Where that takes a copy, the axis that is fastest in memory stays so, as in a channel shuffle."""
        sizes = super().reshaped(fresh(view.shape, "uint8"), shape).shape
        if "layout" in self.passes and view.reshaped(sizes) is None and not is_per_channel(view):
            fastest = next(
                axis for axis in reversed(view.order) if view.shape[axis] > 1 and view.strides[axis]
            )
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
        if view.value is None and (values := known_integers(self.tasks, view)) is not None:
            if is_open(*values):
                typed = [
                    float(each) if is_real(view.dtype) and not is_open(each) else each for each in values
                ]
                return np.array(typed, object).reshape(view.shape)
            if not is_real(view.dtype):  # a zero may have a sign
                return np.array(values, STORAGE[view.dtype]).reshape(view.shape)
        return self.computed(view)

    def computed(self, view: View) -> Array:
        """Runs the kernels behind it, so that its buffer is constant."""
        numbers, unknown = self.tasks.behind([view.buffer])
        if unknown:
            raise ValueNeeded(view)
        for size in self._open_sizes(view, numbers):
            size.fix()
        if numbers:
            run_now([self.tasks[number] for number in numbers], self.plain())
        return super().read(view)

    def is_known(self, view: View) -> bool:
        """Whether its values follow from constants alone."""
        numbers, unknown = self.tasks.behind([view.buffer])
        return not unknown and not self._open_sizes(view, numbers)

    def settled(self, view: View) -> View:
        """A node's result, with its values in place of its tasks where it is arithmetic on shapes."""
        is_pending = view.buffer.constant is None and view.buffer.sizes is None and not is_real(view.dtype)
        values = known_integers(self.tasks, view) if is_pending and "constants" in self.passes else None
        return view if values is None else integers(values, view.shape, view.dtype)

    def with_sizes_filled(self) -> Tasks:
        """The tasks, after those that write the open sizes which they read."""
        tasks = [task for _, task in self.tasks.numbered()]
        dtypes = {view.buffer: view.dtype for task in tasks for view in task.reads if view.buffer.sizes}
        fills = [task for buffer, dtype in dtypes.items() for task in filling(buffer, dtype)]
        return Tasks(self.device, fills + tasks, self.tasks.arguments) if fills else self.tasks

    def _open_sizes(self, view: View, numbers: Iterable[int]) -> list[Size]:
        tasks = [Task(Copy(view, view), ()), *(self.tasks[number] for number in numbers)]
        return [size for task in tasks for size in task.open_sizes]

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
        planner = super().plain()
        planner.memo = self.shared
        return planner
