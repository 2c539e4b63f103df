"""Where the elements of one buffer lie in another, and accesses carried over from the one to the other."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from .._dtypes import itemsize
from .computation import Access, Axis
from .sizes import hint
from .views import View


class Misfit(Exception):
    """An access cannot be written with strides in the other buffer."""


class _Digit(NamedTuple):
    extent: int
    old: int
    new: int


@dataclass(frozen=True)
class Placement:
    """An element's position in the old buffer is a number in mixed radix, and each digit has a new stride."""

    digits: tuple[_Digit, ...]
    target: View
    origin: int  # the position of the old buffer's first element in the target's

    @classmethod
    def between(cls, old: View, new: View) -> "Placement":
        """`old` is all of its buffer, and `new`, of the same shape, has each element's new place."""
        digits: list[_Digit] = []
        size, axes = 1, zip(old.strides, old.shape, new.strides)
        for old_stride, extent, new_stride in sorted(axes, key=lambda axis: hint(axis[0])):
            if extent == 1:
                continue
            if old_stride != size:
                raise Misfit
            if digits and new_stride == digits[-1].new * digits[-1].extent:
                digits[-1] = digits[-1]._replace(extent=digits[-1].extent * extent)
            else:
                digits.append(_Digit(extent, old_stride, new_stride))
            size *= extent
        if old.offset or not size or size * itemsize(old.dtype) != old.buffer.nbytes:
            raise Misfit
        return cls(tuple(digits), new, new.offset)

    @property
    def run(self) -> int:
        """How many neighbouring elements stay side by side."""
        return self.digits[0].extent if self.digits and self.digits[0].new == 1 else 1

    @property
    def is_shift(self) -> bool:
        return len(self.digits) < 2 and all(digit.new == 1 for digit in self.digits)

    def view(self, view: View) -> View:
        offset, strides = self._moved(view.offset, zip(view.shape, view.strides))
        return replace(view, buffer=self.target.buffer, strides=tuple(strides), offset=offset)

    def access(self, access: Access, view: View | None = None) -> Access:
        """The same elements in the target's buffer, through `view` or else the access's own view, moved."""
        assert access.view is not None
        if access.depends is not None and not self.is_shift:
            raise Misfit
        view = view or self.view(access.view)
        steps = ((axis.extent, stride) for axis, stride in access.strides.items())
        offset, strides = self._moved(access.view.offset + access.offset, steps)
        return replace(
            access, view=view, offset=offset - view.offset, strides=dict(zip(access.strides, strides))
        )

    def _moved(self, offset: int, steps: Iterable[tuple[int, int]]) -> tuple[int, list[int]]:
        if self.is_shift:
            return self.origin + offset, [stride for _, stride in steps]
        values = [offset // digit.old % digit.extent for digit in self.digits]
        if offset != sum(value * digit.old for value, digit in zip(values, self.digits)):
            raise Misfit
        lowest, highest, strides = list(values), list(values), []
        for extent, stride in steps:
            place = next(
                (n for n, d in enumerate(self.digits) if d.old <= abs(stride) < d.old * d.extent), None
            )
            if place is None or stride % self.digits[place].old:
                if stride and extent > 1:
                    raise Misfit
                # Such a stride moves nothing, but it tells the physical order of the axes.
                strides.append(stride and max(abs(d.new) * d.extent for d in self.digits))
                continue
            step = stride // self.digits[place].old
            (highest if step > 0 else lowest)[place] += step * max(extent - 1, 0)
            strides.append(step * self.digits[place].new)
        # A carry from one digit into the next would need a stride that changes on the way.
        if any(low < 0 or high >= digit.extent for low, high, digit in zip(lowest, highest, self.digits)):
            raise Misfit
        return self.origin + sum(value * digit.new for value, digit in zip(values, self.digits)), strides


def spread(access: Access, axes: Sequence[Axis]) -> View:
    """What an affine access reaches, as a view with one axis for each of `axes`."""
    if access.view is None or access.depends is not None or access.pieces or access.outside is not None:
        raise Misfit
    if any(stride and axis.extent > 1 and axis not in axes for axis, stride in access.strides.items()):
        raise Misfit
    shape, strides = tuple(axis.extent for axis in axes), tuple(access.strides.get(axis, 0) for axis in axes)
    return replace(access.view, shape=shape, strides=strides, offset=access.view.offset + access.offset)
