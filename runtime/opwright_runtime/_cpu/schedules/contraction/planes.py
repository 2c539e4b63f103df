"""Images with few channels, whose vectors do better along a row: a run of pixels stands in for channels."""

from dataclasses import replace

from ...._dtypes import itemsize
from ...._host import target
from .product import NAxis, Product


def along_rows(product: Product) -> list[Product]:
    """The product in whole runs of pixels, and then the run that ends each row; none where that cannot be."""
    *others, axis = product.m_axes
    lanes = target.VECTOR_BYTES // itemsize(product.total)
    is_contiguous = axis.x == axis.y == axis.stride == 1 and (
        product.epilogue.residual is None or axis.residual == 1
    )
    if not is_contiguous or axis.extent < lanes or product.summand is not None or product.y.quant is not None:
        return []

    def runs(start: int, count: int) -> Product:
        steps = {"stride": lanes, "y": lanes, "residual": axis.residual * lanes}
        m_axis = axis._replace(extent=count, first=axis.first + start, run=lanes, **steps)
        y, residual = product.y, product.epilogue.residual
        return replace(
            product,
            y=replace(y, offset=y.offset + start),
            m_axes=(*others, m_axis),
            n_axes=(*product.n_axes, NAxis(lanes, x=1, y=1, residual=axis.residual)),
            epilogue=replace(
                product.epilogue, residual=residual and replace(residual, offset=residual.offset + start)
            ),
        )

    ragged = [runs(axis.extent - lanes, 1)] if axis.extent % lanes else []
    return [runs(0, axis.extent // lanes), *ragged]
