"""The limit of a memory-bound case: moving its bytes, with nothing allocated."""

from collections.abc import Callable
from functools import partial

import numpy as np


def plain_copy(moved: int, threads: int) -> Callable[[], object]:
    """A copy that reads and writes `moved` bytes in all."""
    source, target = np.ones(moved // 8, np.float32), np.ones(moved // 8, np.float32)
    if threads == 1:
        return partial(np.copyto, target, source)
    import torch  # NumPy's copy has no threads

    torch.set_num_threads(threads)
    return partial(torch.from_numpy(target).copy_, torch.from_numpy(source))
