"""The names that a spec gives to Python."""

import keyword
import re

# What a generated package offers besides its ops.
PACKAGE_NAMES = frozenset(
    [
        "Error",
        "QTensor",
        "TensorType",
        "adapter",
        "constant",
        "get_num_threads",
        "load",
        "onnx_backend",
        "quantize",
        "registry",
        "set_num_threads",
        "torch",
    ]
)


def snake_case(name: str) -> str:
    """As people write it: PRelu is prelu, MaxPool3DGrad is max_pool3d_grad, SwiGLU is swiglu."""
    name = re.sub(r"(?<=[0-9])D(?![a-z])", "d", name)
    name = re.sub(r"(Re|Ge|Si|Se|Ce|Swi)G?LU|RoPE", lambda word: word[0].capitalize(), name)
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z])", "_", name).lower()


def function_fault(name: str) -> str | None:
    """Why a function cannot have this name."""
    if keyword.iskeyword(name):
        return f"the function would be `{name}`, a Python keyword"
    if name in PACKAGE_NAMES:
        return f"the function would be `{name}`, which every generated package already has"
    return None
