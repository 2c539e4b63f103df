"""Questions about a computation's loads and stores."""

from dataclasses import replace

from ...._ir.computation import Access, Axis
from ...._ir.views import View


class Unsuited(Exception):
    """Another schedule has to take the computation."""


def require(condition: bool) -> None:
    if not condition:
        raise Unsuited


def view_of(access: Access) -> View:
    assert access.view is not None
    return access.view


def stride(access: Access | None, axis: Axis) -> int:
    return 0 if access is None or axis.extent == 1 else access.strides.get(axis, 0)


def view_from(access: Access, start: int = 0) -> View:
    """The view, moved to the access's first element and then by `start`."""
    view = view_of(access)
    return replace(view, offset=view.offset + access.offset + start)


def is_per_channel(access: Access | None) -> bool:
    return access is not None and (quant := view_of(access).quant) is not None and quant.axis is not None
