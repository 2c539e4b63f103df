"""A generated package's ops as PyTorch operators. Importing this imports PyTorch."""

from typing import TypeAlias

from numpy.typing import ArrayLike

from ..._critical import critical_section
from ..._errors import MissingExtraError

try:
    with critical_section():
        import torch._dynamo  # noqa: F401  (or else an operator's first call would, outside any section)
        from torch import Tensor
except ImportError as error:
    raise MissingExtraError('this needs PyTorch: pip install "opwright[torch]"', name="torch") from error

from .operators import operators

TensorLike: TypeAlias = Tensor | ArrayLike

__all__ = ["Tensor", "TensorLike", "operators"]
