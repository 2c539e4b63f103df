"""A recurrence whose computations run in turn, once for each step."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from .computation import Access, Axis, Computation
from .views import Buffer


class Recurrence(NamedTuple):
    steps: int
    is_backwards: bool
    parts: Sequence[tuple[Computation, Axis]]  # each with the outer axis that counts the steps
    periods: Mapping[Buffer, int]  # a state keeps so many steps, and step t lies in slot t % period

    def period(self, access: Access) -> int:
        return self.periods.get(access.view.buffer, 0) if access.view else 0

    def unrolled(self) -> Iterator[Computation]:
        for count in range(self.steps):
            yield from self._at(self.steps - 1 - count if self.is_backwards else count)

    def _at(self, step: int) -> Iterator[Computation]:
        def placed(access: Access, stride: int | None) -> Access:
            slot = (step - access.lag) % period if (period := self.period(access)) else step
            return replace(access, offset=access.offset + (stride or 0) * slot, lag=0)

        return (one_step(computation, axis, placed) for computation, axis in self.parts)


def one_step(
    computation: Computation, step: Axis, placed: Callable[[Access, int | None], Access]
) -> Computation:
    """Without that axis. `placed` takes each access without it, and its stride there if it has one."""

    def changed(access: Access) -> Access:
        strides = {axis: stride for axis, stride in access.strides.items() if axis is not step}
        return placed(replace(access, strides=strides), access.strides.get(step))

    loads, stores = (tuple(map(changed, each)) for each in (computation.loads, computation.stores))
    outer = tuple(axis for axis in computation.outer if axis is not step)
    return replace(computation, outer=outer, loads=loads, stores=stores)


def turned(computation: Computation) -> Computation:
    """With its one inner axis running the other way."""
    [axis] = computation.inner

    def changed(access: Access) -> Access:
        stride = access.strides.get(axis, 0)
        offset = access.offset + stride * (axis.extent - 1) if axis.extent else access.offset
        return replace(access, offset=offset, strides={**access.strides, axis: -stride})

    loads, stores = (tuple(map(changed, each)) for each in (computation.loads, computation.stores))
    return replace(computation, loads=loads, stores=stores)
