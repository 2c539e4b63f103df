# Generated: a copy of detection/regions.py among the specs. Do not edit.
"""Pooling regions of images, for references."""

from typing import Any

import numpy as np


def pooled_regions(
    x: Any, regions: Any, images: Any, height: int, width: int, mode: str, ratio: int, aligned: bool
) -> Any:
    y = np.zeros((len(regions), x.shape[1], height, width), x.dtype)
    for r, (left, top, right, bottom) in enumerate(regions - 0.5 * aligned):
        rows = _bins(top, bottom, height, x.shape[2], ratio, aligned)
        columns = _bins(left, right, width, x.shape[3], ratio, aligned)
        for p, q in np.ndindex(len(rows), len(columns)):
            (row_cells, row_weights), (column_cells, column_weights) = rows[p], columns[q]
            cells = x[images[r]][:, row_cells][:, :, column_cells]
            weights = row_weights[:, None, :, None] * column_weights[:, None, None, :]
            terms = np.where(weights == 0, 0, weights * cells)
            y[r, :, p, q] = terms[0].sum((1, 2)) if mode == "avg" else terms[1:].max((0, 2, 3))
    return y


def _bins(start: Any, end: Any, bins: int, size: int, ratio: int, aligned: bool) -> list[tuple[Any, Any]]:
    """Along one axis: the cells that each bin reads, with the mean, least and greatest of their weights."""
    side = (end - start if aligned else max(end - start, 1)) / bins
    count, found = ratio or int(np.ceil(side)), []
    for number in range(bins if count > 0 else 0):
        points = start + number * side + (np.arange(count) + 0.5) * side / count
        below, part = np.divmod(points.clip(0, size - 1), 1)
        cells = np.minimum([below, below + 1], size - 1).astype(int)
        weights = np.where((points >= -1) & (points <= size), [1 - part, part], 0)
        each = [weights[cells == cell] for cell in np.unique(cells)]
        found.append((np.unique(cells), np.array([(w.sum() / count, w.min(), w.max()) for w in each]).T))
    return found
