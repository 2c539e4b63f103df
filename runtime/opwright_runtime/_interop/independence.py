"""Along which axes a call can be cut into blocks, read from the computations that its plan makes.

An axis of a dense buffer is a stride and a length. It is independent if every computation that touches the
buffer walks it with one outer loop and does not use that loop's index as a value. Whatever else the loop
walks is then cut too, and so the axis is followed through temporaries to the other inputs and the results.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from .._calls.inputs import regrouped
from .._calls.op import Op
from .._ir.computation import Access, Axis, Computation
from .._ir.launch import Launch
from .._ir.recurrence import Recurrence
from .._ir.signature import Tensor
from .._ir.views import Buffer, Trimmed, View
from .._plan.planner import Planner


class AxisCut(NamedTuple):
    """For each argument, the axis that is cut, or None; and that axis in each result."""

    arguments: tuple[int | None, ...]
    results: tuple[int, ...]


class Dataflow(Planner):
    """The plan of one call, with no kernels. `arguments` are views, and whatever else the op takes."""

    def __init__(
        self, op: Op, tensors: Sequence[Tensor], arguments: Sequence[Any], attrs: Mapping[str, Any]
    ) -> None:
        super().__init__(op.registry)
        self.arguments = arguments
        self._computations: list[Computation] = []
        self._opaque: set[Buffer] = set()
        result = op.plan(self, regrouped(op.signature, tensors, arguments), attrs)
        self.is_tuple = isinstance(result, tuple)
        self.results: list[View | Trimmed] = list(result) if self.is_tuple else [result]

    def compute(self, computation: Computation) -> None:
        self._computations.append(computation)

    def repeat(self, recurrence: Recurrence) -> None:
        for computation, step in recurrence.parts:  # as an inner axis, it cannot be cut
            outer = tuple(axis for axis in computation.outer if axis is not step)
            self.compute(replace(computation, outer=outer, inner=(step, *computation.inner)))

    def add(self, launch: Launch) -> None:
        """An algorithm has no equations to read."""
        self._opaque.update(view.buffer for view in launch.reads + launch.writes)

    def _makes_chains(self, computations: Sequence[Computation]) -> bool:
        return False

    def _check_room(self, nbytes: int, purpose: str) -> None:
        """The whole need not fit on this machine."""

    def cut(self, argument: int, axis: int) -> AxisCut | None:
        start = self.arguments[argument]
        length = start.shape[axis]
        strides = self._follow_everywhere({start.buffer: start.strides[axis]}, length)
        own = {view.buffer for view in self.arguments if isinstance(view, View)}
        if strides is None or any(
            b in self._opaque or b.constant is not None and b not in own for b in strides
        ):
            return None

        def place(view: Any) -> int | None:
            if not isinstance(view, View) or view.buffer not in strides or view.quant is not None:
                return None
            steps = list(zip(view.strides, view.shape))
            return steps.index(step) if (step := (strides[view.buffer], length)) in steps else None

        arguments, results = tuple(map(place, self.arguments)), tuple(map(place, self.results))
        lost = [
            v for v, at in zip(self.arguments, arguments) if at is None and getattr(v, "buffer", 0) in strides
        ]
        return None if lost or None in results else AxisCut(arguments, tuple(at or 0 for at in results))

    def numbers(self) -> list[object]:
        """What the plan hands to the equations. It differs between sizes where a size is used as a value."""
        own = {view.buffer for view in self.arguments if isinstance(view, View)}
        found: list[object] = []
        for computation in self._computations:
            accesses = list(_accesses(computation))
            # The integers of a lookup are its strides.
            looks_up = any(access.depends is not None for access in accesses)
            found += [repr(n) for n in computation.scalars if isinstance(n, float) or not looks_up]
            buffers = [a.view.buffer for a in accesses if a.view is not None and a.view.buffer not in own]
            found += [
                computation.flags,
                computation.lags,
                *(b.constant.tobytes() for b in buffers if b.constant is not None),
            ]
        return found

    def loops(self) -> list[object]:
        """Equal for two plans that differ only in axes of length 1."""
        owners: dict[Buffer | None, int] = {
            v.buffer: n for n, v in enumerate(self.arguments) if isinstance(v, View)
        }

        def walk(view: View | None, offset: int, steps: Iterable[tuple[int, int]]) -> object:
            owner = owners.setdefault(view.buffer if view else None, len(self.arguments) + len(owners))
            return owner, offset + (view.offset if view else 0), [step for step in steps if step[0] != 1]

        found: list[object] = []
        for work in self._computations:
            derived = [*(link.derived for link in work.links), *(mapped.derived for mapped in work.maps)]
            found += [work.stage, [m.runs for m in work.maps], [link[3:] for link in work.links]]
            found += [
                walk(each.view, each.offset, ((axis.extent, each.strides.get(axis, 0)) for axis in axes))
                for each in _accesses(work)
                for axes in (work.outer, work.inner, derived)
            ]
        views = (result if isinstance(result, View) else result.view for result in self.results)
        return found + [walk(view, 0, zip(view.shape, view.strides)) for view in views]

    def _follow_everywhere(self, strides: dict[Buffer, int], length: int) -> dict[Buffer, int] | None:
        """The stride of the axis in every buffer that has it."""
        count = 0
        while count != len(strides):
            count = len(strides)
            for computation in self._computations:
                if not _follow(computation, strides, length):
                    return None
        return strides


def _follow(computation: Computation, strides: dict[Buffer, int], length: int) -> bool:
    accesses = list(_accesses(computation))
    loops = {
        _loop_along(computation, access, strides[access.view.buffer], length)
        for access in accesses
        if access.view is not None and access.view.buffer in strides
    }
    if not loops:
        return True
    if len(loops) > 1 or (found := loops.pop()) is None:
        return False
    loop, steps = found
    derived = [axis for link in computation.links for axis in (link.position, link.cell)]
    derived += [mapped.source for mapped in computation.maps]
    if loop in derived or any(access.along is loop for access in computation.loads + computation.stores):
        return False
    for access in accesses:
        stride = access.strides.get(loop, 0) * steps
        if stride and (
            access.view is None or stride < 0 or strides.setdefault(access.view.buffer, stride) != stride
        ):
            return False
    return True


def _loop_along(
    computation: Computation, access: Access, stride: int, length: int
) -> tuple[Axis, int] | None:
    """The outer loop that covers the axis, and its steps to one along the axis: a reshape may merge axes."""
    for loop in computation.outer:
        own = access.strides.get(loop, 0)
        if own > 0 and stride % own == 0 and own * loop.extent % (stride * length) == 0:
            return loop, stride // own
    return None


def _accesses(computation: Computation) -> Iterator[Access]:
    for access in computation.loads + computation.stores:
        yield from [piece for _, _, piece in access.pieces] or [access]
        if access.outside is not None:
            yield access.outside
