"""The types in the signatures of generated functions."""

from numpy.typing import ArrayLike

from .._tensors import QTensor

TensorLike = ArrayLike | QTensor
OutQuant = tuple[float, int] | None
