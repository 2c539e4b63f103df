"""The errors that kernels report, each from three words. A stored plan names these functions."""

from collections.abc import Callable, Sequence

from .._errors import Error, OutOfRangeError


def index_out_of_range(op: str, checks: Sequence[str], check: int, index: int, extent: int) -> Error:
    return OutOfRangeError(
        f"{op}: the index {index} is out of range for {checks[check]}, with length {extent}"
    )


def failure_of_call(
    per_call: int, failures: Sequence[Callable[[int, int, int], Error] | None], check: int, *details: int
) -> Error:
    """For a launch that makes several calls."""
    failure = failures[check // per_call]
    assert failure is not None
    return failure(check % per_call, *details)
