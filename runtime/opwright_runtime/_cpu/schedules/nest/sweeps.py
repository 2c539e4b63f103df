"""A recurrence over wide rows, a row at a time, since memory is read far more quickly in that order."""

from dataclasses import replace

from ...._ir.sizes import at_most, hint, sameness
from ...._rounding import ceil_div, round_up
from ...frames.nest import STRIDED
from ..loops import Loop, size
from .launches import NestLaunch

_FEWEST_COLUMNS, _MOST_COLUMNS = 64, 2048  # of a band, whose states stay in the first cache
_NARROW_BAND, _ENOUGH_UNITS = 256, 2
_LINE = 16  # elements


def swept(launch: NestLaunch) -> NestLaunch:
    """The launch itself where that does not pay."""
    variant, (*slow, columns), inner = launch.variant, launch.box.outer, launch.box.inner
    usual = hint(columns.extent)
    if not variant.lags or variant.rows or usual < _FEWEST_COLUMNS:
        return launch
    # What does not move with the step is read before the loop, so it must be the same for all columns.
    strides = zip(sameness(*columns.strides), sameness(*inner[0].strides))
    if any(port.mode == STRIDED for port in variant.ports) or any(a != 0 and b == 0 for a, b in strides):
        return launch
    for_threads = min(ceil_div(_ENOUGH_UNITS, hint(size(slow))), usual // _NARROW_BAND)
    bands = max(ceil_div(usual, _MOST_COLUMNS), for_threads)
    # Bands overlap a little, so that all are equally wide. Both of a pair then store the same values.
    pitch = columns.extent // (bands * _LINE) * _LINE if bands > 1 else 0
    band = columns._replace(extent=columns.extent - (bands - 1) * pitch)
    outer = [*slow, Loop(bands, tuple(stride * pitch for stride in columns.strides))]
    return replace(
        launch,
        variant=variant._replace(rows=True, flat=False, sweeps=True, terms=0),
        box=launch.box._replace(outer=outer, inner=[*inner, band]),
        kept_bytes=8 * round_up(at_most(band.extent), variant.lanes),
    )
