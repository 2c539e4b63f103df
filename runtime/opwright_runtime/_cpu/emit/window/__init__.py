"""The loops of window kernels. The equations run once, while a kernel is emitted, and call these."""

from ...frames.window import WindowVariant
from .cells import Cell
from .position import Position
from .walk import window_kernel
