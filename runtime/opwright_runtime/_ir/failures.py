"""The errors that kernels report, each from three words. A stored plan names these functions."""

from collections.abc import Sequence

from .._errors import Error, OutOfRangeError


def index_out_of_range(op: str, checks: Sequence[str], check: int, index: int, extent: int) -> Error:
    return OutOfRangeError(
        f"{op}: the index {index} is out of range for {checks[check]}, with length {extent}"
    )
