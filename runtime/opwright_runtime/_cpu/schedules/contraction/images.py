"""For methods that walk a batch of images themselves, and so read x in place even where it is padded."""

from ...._ir.sizes import hint, is_open
from ...frames.contraction import ImageAxes, ImageAxis
from .choice import Choice, column_axis
from .layout import BlockLayout
from .product import MAxis, Product

_ABSENT = MAxis(1, 0, 0, 0, 1)
_EVERYWHERE = 1 << 60


def image_axes(product: Product) -> tuple[MAxis, ...] | None:
    """The batch, the height and the width, if the M axes are no more than those."""
    axes = (_ABSENT, _ABSENT, *product.m_axes)[-3:]
    return axes if len(product.m_axes) <= 3 and axes[0].is_plain and not product.has_runs else None


def on_open_image(product: Product, typical: Choice, shares_x: bool) -> Choice | None:
    """The choice that was made for `product.typical`, if only the image's sizes and strides are open."""
    columns, batches = column_axis(product, shares_x)
    fixed = [(axis.extent, axis.w) for axis in product.n_axes] + [(k.extent, k.w) for k in product.k_axes]
    if image_axes(product) is None or any(is_open(*each) for each in fixed):
        return None
    # A stride that is typically 1 may not always be.
    strides = (columns.x, columns.y, columns.residual, *(axis.x for axis in product.k_axes))
    if any(is_open(stride) and hint(stride) in (0, 1) for stride in strides):
        return None
    return typical._replace(columns=columns, batches=batches)


def image_words(layout: BlockLayout) -> ImageAxes:
    m_axes, is_staged = layout.product.m_axes, layout.choice.stages_x
    absent = ImageAxis(layout.grid_axes, 1, 0, 0, _EVERYWHERE, x=0, y=0, residual=0, stride=1, dilation=1)
    axes = [absent] * (3 - len(m_axes))
    for number, axis in enumerate(m_axes):
        slot = layout.slot(number)
        words = ImageAxis(
            slot=layout.grid_axes if slot is None else slot,
            length_factor=axis.extent if slot is None else 1,
            first=axis.first,
            cell_stride=axis.stride,
            cells=axis.cells,
            x=layout.x_strides[number],
            y=layout.y_strides[number],
            residual=axis.residual,
            stride=axis.stride,
            dilation=layout.gaps[number],
        )
        # A staged block holds its own padding.
        axes.append(words._replace(first=0, cell_stride=0, cells=_EVERYWHERE) if is_staged else words)
    return ImageAxes(*axes)
