"""A task as a stack of lines: the steps along the axis that is slowest in its result's memory."""

from dataclasses import replace
from typing import NamedTuple

from ...._dtypes import itemsize
from ...._ir.computation import Access, Axis, Computation
from ...._ir.placement import Misfit, spread
from ...._ir.views import Buffer
from ...._plan.quantization import is_per_channel
from ...tasks import Copy, Task


class Use(NamedTuple):
    """How a task's lines lie in a buffer."""

    pitch: int  # bytes from line to line; 0 if every line uses the same ones
    is_windowed: bool
    is_tidy: bool  # line n lies within the buffer's bytes from n * pitch to (n + 1) * pitch


class Lined:
    """Raises Misfit for a task whose lines cannot be run apart by moving its operands' addresses."""

    def __init__(self, task: Task) -> None:
        self.task, work = task, task.work
        if isinstance(work, Copy) and not any(map(is_per_channel, work)):
            self._outer = tuple(map(Axis, work.target.shape))
            load, store = (Access(view, 0, dict(zip(self._outer, view.strides))) for view in work)
            self._loads: tuple[Access, ...] = (load,)
        elif isinstance(work, Computation) and len(work.stores) == 1 and not work.stage.checks:
            self._outer, self._loads, (store,) = work.outer, work.loads, work.stores
        else:
            raise Misfit
        axes = [axis for axis in self._outer if axis.extent > 1]
        if not axes or store.view is None or any(view.size == 0 for view in task.reads + task.writes):
            raise Misfit
        self._store, self._axis = store, max(axes, key=lambda axis: abs(store.strides.get(axis, 0)))
        self.extent, self.target = self._axis.extent, store.view.buffer
        links, maps = (work.links, work.maps) if isinstance(work, Computation) else ((), ())
        self.link = next((k for k in links if self._axis is k.source), None)
        self._derived = self.link and self.link.derived
        if any(mapped.source is self._axis for mapped in maps) or self._varies_in_epilogue():
            raise Misfit
        self.written = self._use(store)
        self.reads: dict[Buffer, Use] = {}
        for access in (*self._loads, task.residual):
            if access is not None:
                self._add_read(access)
        # A buffer's address moves once for the whole task.
        if not self.written.is_tidy or self.reads.get(self.target, self.written)[:2] != self.written[:2]:
            raise Misfit

    def reach(self, use: Use, lines: range) -> range:
        """The lines of a buffer that these lines of the task use."""
        if (link := self.link) is None or not use.is_windowed:
            return lines
        back = (link.tap.extent - 1) * link.dilation
        if link.inverse:
            first, last = (
                -((back - lines.start - link.pad) // link.stride),
                (lines[-1] + link.pad) // link.stride,
            )
            return range(max(first, 0), min(last + 1, link.position.extent))
        first, last = lines.start * link.stride - link.pad, lines[-1] * link.stride - link.pad + back
        return range(max(first, 0), min(last + 1, link.cell.extent))

    def window(self, lines: range) -> tuple[range, int]:
        """What the window reaches from these lines, and its padding once both start from 0."""
        if (link := self.link) is None:
            return range(0), 0
        reached = self.reach(Use(0, True, False), lines)
        positions, cells = (reached, lines) if link.inverse else (lines, reached)
        return reached, link.pad + cells.start - positions.start * link.stride

    def narrowed(self, lines: range) -> Task:
        """The task for these lines alone."""
        (reached, pad), work = self.window(lines), self.task.work
        parts = {self._axis: lines} | ({self._derived: reached} if self._derived else {})
        if not all(parts.values()):
            raise Misfit
        new = {axis: Axis(len(part)) for axis, part in parts.items()}

        def access(old: Access) -> Access:
            offset = old.offset + sum(old.strides.get(axis, 0) * part.start for axis, part in parts.items())
            return replace(old, offset=offset, strides={new.get(a, a): n for a, n in old.strides.items()})

        outer = tuple(new.get(axis, axis) for axis in self._outer)
        loads, store = tuple(map(access, self._loads)), access(self._store)
        if not isinstance(work, Computation):
            return replace(self.task, work=Copy(spread(loads[0], outer), spread(store, outer)))
        links = tuple(
            k._replace(position=new[k.position], cell=new[k.cell], pad=pad) if k is self.link else k
            for k in work.links
        )
        epilogue = self.task.epilogue
        if epilogue is not None and epilogue.residual is not None:
            epilogue = replace(epilogue, residual=access(epilogue.residual))
        return Task(
            replace(work, outer=outer, loads=loads, stores=(store,), links=links), self.task.nodes, epilogue
        )

    def _varies_in_epilogue(self) -> bool:
        epilogue, place = self.task.epilogue, self._outer.index(self._axis)
        return epilogue is not None and any(array.shape[place] > 1 for array in epilogue.arrays)

    def _add_read(self, access: Access) -> None:
        use = self._use(access)
        if access.view is None or access.view.buffer.constant is not None:
            # A schedule may build such values into its frame or its tables.
            if use.pitch:
                raise Misfit
        elif self.reads.setdefault(access.view.buffer, use) != use:
            raise Misfit

    def _use(self, access: Access) -> Use:
        direct, windowed = (access.strides.get(a, 0) if a else 0 for a in (self._axis, self._derived))
        varying_outside = access.outside and access.outside.view and access.outside.view.value is None
        if access.pieces or access.depends is not None or varying_outside or (direct and windowed):
            raise Misfit
        pitch = direct or windowed
        if access.view is None:
            return Use(pitch, bool(windowed), False)
        others = (axis for axis in access.strides if axis not in (self._axis, self._derived))
        spans = [access.strides[axis] * (axis.extent - 1) for axis in others]
        start = access.view.offset + access.offset
        low, high = start + sum(min(span, 0) for span in spans), start + sum(max(span, 0) for span in spans)
        return Use(pitch * itemsize(access.view.dtype), bool(windowed), 0 <= low <= high < pitch)
