"""The arguments of one call, and what an op's plan and reference say of them."""

import warnings
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from .._calls.op import Op
from .._dtypes import Array
from .._errors import Error, ExecutionError
from .._tensors import TensorType
from .values import leaves

ANY_QUANT = (1.0, 0)


class SampleCall(NamedTuple):
    inputs: tuple[Any, ...]
    attrs: Mapping[str, Any]
    out_quant: tuple[float, int] | None = None

    @property
    def keywords(self) -> dict[str, Any]:
        return {**self.attrs, **({"out_quant": self.out_quant} if self.out_quant else {})}

    def reference(self, op: Op) -> list[Array]:
        """Unlike `op.reference`, it takes float64 or wider whatever the op's dtypes are."""
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            results = leaves(op._reference(self.inputs, self.attrs))
            return [each.astype(np.float64) if each.dtype == np.longdouble else each for each in results]

    def types(self, op: Op) -> list[TensorType] | Error:
        """The results' types, or why the op refuses the call."""
        try:
            return list(leaves(op.infer(*self.inputs, out_quant=self.out_quant, **self.attrs)))
        except ExecutionError:
            raise
        except Error as refusal:
            return refusal
