"""Parts of optimisers' steps in plain NumPy, for references."""

from typing import Any

import numpy as np


def mixed(old: Any, new: Any, kept: float) -> Any:
    return kept * old + (1 - kept) * new


def shrunk(x: Any, by: Any) -> Any:
    return np.sign(x) * np.maximum(np.abs(x) - by, 0)
