"""What the planner does about quantised operands before a schedule sees them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from .._dtypes import is_real
from .._ir.computation import Access, Computation
from .._ir.views import View

if TYPE_CHECKING:
    from .planner import Planner


def views_of(accesses: Sequence[Access]) -> Iterator[View]:
    """The tensors behind these accesses, less the values that stand in outside them."""
    for access in accesses:
        if access.pieces:
            yield from views_of([member for _, _, member in access.pieces])
        elif access.view is not None:
            yield access.view


def is_per_channel(view: View) -> bool:
    return view.quant is not None and view.quant.axis is not None


def per_tensor(planner: "Planner", computation: Computation) -> Computation:
    """With each load that is quantised per channel taken from a float32 copy."""
    copies = {view: planner.dequantized(view) for view in views_of(computation.loads) if is_per_channel(view)}
    if not copies:
        return computation
    return replace(
        computation, loads=_change_views(computation.loads, lambda view, _: copies.get(view, view))
    )


def on_stored_integers(planner: "Planner", computation: Computation) -> Computation:
    """A stage that only selects among values of one quantisation need not look at their scale."""
    target = computation.stores[0].view
    if not computation.stage.selects or target is None or target.quant is None:
        return computation
    reals = [view for view in views_of(computation.loads + computation.stores) if is_real(view.dtype)]
    if any((view.dtype, view.quant) != (target.dtype, target.quant) for view in reals):
        return computation

    def stored(view: View, is_outside: bool) -> View:
        return (planner.converted(view, target.dtype, target.quant) if is_outside else view).raw()

    types = list(computation.types)
    types[computation.stage.carried] = target.raw().dtype
    loads, stores = _change_views(computation.loads, stored), _change_views(computation.stores, stored)
    return replace(computation, loads=loads, stores=stores, types=tuple(types))


def _change_views(accesses: Sequence[Access], change: Callable[[View, bool], View]) -> tuple[Access, ...]:
    def changed(access: Access, is_outside: bool = False) -> Access:
        return replace(
            access,
            view=access.view and change(access.view, is_outside),
            outside=access.outside and changed(access.outside, True),
            pieces=tuple((start, length, changed(member)) for start, length, member in access.pieces),
        )

    return tuple(map(changed, accesses))
