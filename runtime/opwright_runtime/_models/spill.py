"""Keeps a large model's own weights out of memory. Runs use packed copies; only a new plan needs these."""

import mmap
import tempfile
from collections.abc import Iterable

import numpy as np

from .._host.memory import ALIGNMENT
from .._ir.views import View
from .._rounding import round_up

_LEAST_BYTES = 4 << 20
_SMALL_BYTES = 16 << 10  # such as a bias, which runs read as it is


class Spill:
    """Moves the weights to a nameless temporary file. They stay where they are if that cannot be written.

    The model's own file would not do: it may be overwritten while the model is in use.
    """

    def __init__(self, weights: Iterable[View]) -> None:
        self._mapping: mmap.mmap | None = None
        arrays = {view.buffer: view.buffer.constant for view in weights if view.buffer.constant is not None}
        large = [array for array in arrays.values() if array.nbytes > _SMALL_BYTES]
        if sum(array.nbytes for array in large) < _LEAST_BYTES or not hasattr(mmap, "MADV_DONTNEED"):
            return
        starts = {}
        try:
            with tempfile.TemporaryFile() as file:
                for array in large:
                    starts[id(array)] = file.seek(round_up(file.tell(), ALIGNMENT))
                    file.write(array.data)
                file.flush()
                self._mapping = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        except OSError:
            return
        for buffer, array in arrays.items():
            if id(array) in starts:
                buffer.constant = np.frombuffer(self._mapping, array.dtype, array.size, starts[id(array)])
            else:
                buffer.constant = array.copy()  # it may be a view that keeps the whole file alive

    def release(self) -> None:
        """Give back the pages that have been read. They return by themselves when they are read again."""
        if self._mapping is not None:
            self._mapping.madvise(mmap.MADV_DONTNEED)
