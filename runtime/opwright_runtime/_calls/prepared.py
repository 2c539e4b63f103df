"""One call of an op, planned for the layout of its arguments, on any device."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from .._critical import critical_section
from .._errors import ArgumentError
from .._ir.signature import Tensor
from .._ir.sizes import fix
from .._ir.views import Buffer, Trimmed, View, fresh
from .._plan.device import Device
from .._plan.memo import Memo, Shared
from .._plan.planner import Planner, ValueNeeded
from .._plan.updates import Updates
from .inputs import regrouped

if TYPE_CHECKING:
    from .op import Op

_SHARED = Shared()


class ArgumentsRead(Exception):
    """The plan depends on the values of these arguments, by number."""

    def __init__(self, numbers: Collection[int], through_launches: bool) -> None:
        self.numbers, self.through_launches = numbers, through_launches


class Prepared:
    """`taken` numbers the arguments that each run is given; the plan holds the others as constants.

    `updated` gives, for a result, the argument in whose memory the caller wants it.
    """

    @critical_section()
    def __init__(
        self,
        op: "Op",
        device: Device,
        given: Sequence[tuple[Tensor, Any]],
        taken: Sequence[int],
        attrs: Mapping[str, Any],
        out_quant: Any = None,
        updated: Mapping[int, int] = {},
    ) -> None:
        self.taken, self.views = taken, [given[number][1] for number in taken]
        self._planner = planner = Planner(op.registry, device)
        planner.memo = Memo(_SHARED)
        if updated:
            planner.updates = Updates({result: given[number][1] for result, number in updated.items()})
        arguments = regrouped(op.signature, [tensor for tensor, _ in given], [value for _, value in given])
        try:
            result = op.plan(planner, arguments, attrs, out_quant)
        except ValueNeeded as needed:
            launches = planner.launches_behind(needed.view)
            read = {needed.view.buffer, *(view.buffer for launch in launches for view in launch.reads)}
            numbers = [number for number, view in zip(taken, self.views) if view.buffer in read]
            raise ArgumentsRead(numbers or taken, through_launches=bool(launches)) from None
        self.is_tuple = isinstance(result, tuple)
        results = list(result) if self.is_tuple else [result]
        self.trims = [(n, each.axis) for n, each in enumerate(results) if isinstance(each, Trimmed)]
        wholes = [each.view if isinstance(each, Trimmed) else each for each in results]
        if out_quant is not None and not any(view.quant for view in wholes):
            raise ArgumentError(f"out_quant is {out_quant}, but no result is quantised")
        self.aliases = (
            op.signature.kind == "reshape" and bool(taken) and _is_reshaped(self.views[0], wholes[0])
        )
        counts = [results[number].count for number, _ in self.trims]
        self.in_place = planner.updates.finish(planner, wholes) if planner.updates else set()
        inputs = [view.buffer for view in self.views]
        self.results = exported(planner, wholes + counts, inputs, [wholes[n].buffer for n in self.in_place])
        planner.memo.publish()
        self.launches = planner.launches
        # Only a model can fill a tensor with open sizes.
        fix([view.buffer.sizes for each in self.launches for view in each.reads])
        fix([view.buffer.sizes for view in self.results])
        self.can_fail = any(launch.failure for launch in self.launches)
        is_one_kernel = len(self.launches) == 1 and not getattr(self.launches[0], "steps", ())
        self.is_one_pass = op.signature.is_elementwise and is_one_kernel

    @critical_section()
    def link(self) -> Any:
        """A `Program` of the device's own kind."""
        device = self._planner.device
        inputs, outputs = ([view.buffer for view in views] for views in (self.views, self.results))
        return device.link(
            [*map(self._as_linked, device.fold(self.launches, inputs + outputs))], inputs, outputs
        )

    def _as_linked(self, launch: Any) -> Any:
        return launch


def exported(
    planner: Planner, views: Sequence[View], arguments: Collection[Buffer], in_place: Collection[Buffer] = ()
) -> list[View]:
    """Each result in a dense buffer of its own, but for those that stay in an argument's memory."""
    taken, found = set(arguments), []
    for view in views:
        whole = fresh(view.shape, view.dtype).buffer.nbytes == view.buffer.nbytes and view.is_dense
        is_own = whole and not view.offset and view.buffer not in taken and view.buffer.constant is None
        if not is_own and view.buffer not in in_place:
            source, view = view, planner.allocate(view.shape, view.dtype, view.quant)
            planner.copy(source, view)
        taken.add(view.buffer)
        found.append(view)
    return found


def _is_reshaped(source: View, result: View) -> bool:
    """A plan may have turned or cut the input first, and then NumPy's `reshape` is not the same."""
    return (
        result.buffer is source.buffer
        and result.size == source.size
        and result == source.reshaped(result.shape)
    )
