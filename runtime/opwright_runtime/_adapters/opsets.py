"""The newest versions of ONNX whose meaning the adapters follow, whichever `onnx` package is installed."""

NEWEST_IR = 14
NEWEST_OPSETS = {"": 29, "com.microsoft": 1}  # by domain


def newest_opset(op: str) -> int | None:
    """For an op such as `Relu` or `com.microsoft:Gelu`. A domain of the user's own has no limit."""
    return NEWEST_OPSETS.get(op.rpartition(":")[0])
