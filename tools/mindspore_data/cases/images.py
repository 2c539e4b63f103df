"""Resizing."""

from typing import Any

from ..case import i32, primitive, reals, run


def _bilinear(x: Any, size: tuple[int, int], align_corners: bool = False) -> Any:
    return primitive("ResizeBilinearV2", align_corners=align_corners)(x, size)


# From 3 to 5 with aligned corners, two positions lie half way between elements.
_SIZES: tuple[tuple[tuple[int, int], dict[str, bool]], ...] = (
    ((5, 3), {}),
    ((5, 3), {"align_corners": True}),
    ((1, 8), {"align_corners": True}),
)

CASES = [
    *(run("ResizeNearestNeighbor", reals(1, 2, 3, 4), size=size, **attrs) for size, attrs in _SIZES),
    *(
        run("ResizeNearestNeighborV2", reals(1, 2, 3, 4), i32(size), **attrs)
        for size, attrs in (*_SIZES, ((5, 2), {"half_pixel_centers": True}))
    ),
    *(run("ResizeNearestNeighborGrad", reals(1, 2, *size), (3, 4), **attrs) for size, attrs in _SIZES),
    *(run("ResizeBilinear", reals(1, 2, 3, 4), via=_bilinear, size=size, **attrs) for size, attrs in _SIZES),
]
