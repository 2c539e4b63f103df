"""What a table of cases is written with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import mindspore
import numpy as np
from mindspore.ops import auto_generate, operations
from mindspore.ops.operations import _grad_ops, _inner_ops, array_ops, image_ops, math_ops, nn_ops

_HOMES = (operations, _grad_ops, _inner_ops, array_ops, image_ops, math_ops, nn_ops, auto_generate)
_random = np.random.default_rng(0)


@dataclass(frozen=True)
class Case:
    name: str
    inputs: tuple[Any, ...]  # arrays, Python values, or a list of arrays for a dynamic input
    attrs: Mapping[str, Any]
    via: Callable[..., Any] | None = None
    formula: Callable[..., Any] | None = None
    updates: tuple[int, ...] = ()


def run(name: str, /, *inputs: Any, via: Any = None, updates: Any = (), **attrs: Any) -> Case:
    """A case that MindSpore's primitive of this name computes.

    Where today's primitive has another name or signature, `via(*tensors, **attrs)` calls it. The inputs at
    the positions `updates` are Parameters. Their new values are recorded, and are the results too, unless
    `via` gives others.
    """
    return Case(name, inputs, attrs, via=via, updates=updates)


def documented(name: str, /, *inputs: Any, formula: Any, updates: Any = (), **attrs: Any) -> Case:
    """A case with no CPU kernel. `formula(*arrays, **attrs)` is what the documentation says, in NumPy.

    It overwrites the arrays at the positions `updates`.
    """
    return Case(name, inputs, attrs, formula=formula, updates=updates)


def primitive(name: str, /, **attrs: Any) -> Any:
    """Public or not. It takes attrs as a node has them: `format`, and a dtype by its name."""
    found = next((getattr(home, name) for home in _HOMES if hasattr(home, name)), None)
    if found is None:
        raise LookupError(f"MindSpore {mindspore.__version__} has no primitive {name}")
    return found(**{"data_format" if key == "format" else key: dtype(value) for key, value in attrs.items()})


def dtype(value: Any) -> Any:
    """MindSpore's dtype for the name of one. Any other value stays."""
    is_dtype = isinstance(value, str) and value.rstrip("0123456789") in ("float", "int", "uint", "bool")
    return getattr(mindspore, value) if is_dtype else value


def restart_draws() -> None:
    """So that a family's inputs do not depend on which others are recorded."""
    _random.bit_generator.state = np.random.default_rng(0).bit_generator.state


def reals(*shape: int, low: float = -3, high: float = 3) -> Any:
    """Random float32 with two decimals, which keeps the data short."""
    return np.asarray(_random.uniform(low, high, shape).round(2), np.float32)


def integers(*shape: int, low: int = -9, high: int = 9) -> Any:
    """Random int32, ends included."""
    return np.asarray(_random.integers(low, high, shape, endpoint=True), np.int32)


def truths(*shape: int) -> Any:
    return integers(*shape, low=0, high=1).astype(bool)


def f32(values: Any) -> Any:
    return np.array(values, np.float32)


def i32(values: Any) -> Any:
    return np.array(values, np.int32)
