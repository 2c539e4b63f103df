"""For methods that walk a batch of images themselves, and so read x in place even where it is padded."""

from .layout import Layout
from .product import Position, Product

_ABSENT = Position(1, 0, 0, 0, 1)
_EVERYWHERE = 1 << 60


def image_axes(product: Product) -> tuple[Position, ...] | None:
    """The batch, the height and the width, if the positions are no more than those."""
    axes = (_ABSENT, _ABSENT, *product.positions)[-3:]
    return axes if len(product.positions) <= 3 and axes[0].is_plain and not product.has_runs else None


def geometry_words(layout: Layout) -> list[int]:
    """Ten words for each of the three axes, as `block_axis` and the kernels read them."""
    positions = layout.product.positions
    words = [layout.grid_axes, 1, 0, 0, _EVERYWHERE, 0, 0, 0, 1, 1] * (3 - len(positions))
    for number, axis in enumerate(positions):
        slot = layout.slot(number)
        words += [layout.grid_axes, axis.extent] if slot is None else [slot, 1]
        words += [0, 0, _EVERYWHERE] if layout.choice.stages_x else [axis.first, axis.stride, axis.cells]
        words += [layout.x_strides[number], layout.y_strides[number], axis.residual]
        words += [axis.stride, layout.gaps[number]]
    return words
