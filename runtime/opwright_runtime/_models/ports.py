"""Checks the arrays that a caller gives a model."""

import difflib
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from .._arrays import as_array, is_on_gpu
from .._calls.numbers import held
from .._dtypes import STORAGE, Array, kind_of
from .._errors import ArgumentError, ArgumentTypeError, UnknownNameError
from .._tensors import QTensor
from .graph import SEED, Graph, Port

_MOST_NAMES = 12


class InputNameError(UnknownNameError, ValueError):
    """An input that is missing, or that the model does not have."""


def named(names: Sequence[str], inputs: Any) -> Any:
    """A model's only input needs no name."""
    return {names[0]: inputs} if len(names) == 1 and hasattr(inputs, "dtype") else inputs


def may_use_other_names(graph: Graph, inputs: Any, outputs: Any) -> bool:
    """For speed: most calls of a model with a signature do not."""
    if graph.naming.lists_outputs or outputs is not None:
        return True
    return isinstance(inputs, Mapping) and not graph.naming.inputs.keys().isdisjoint(inputs)


def by_own_names(graph: Graph, inputs: Any) -> Any:
    """An input may also go by its name in a signature, or by its tensor's."""
    if not isinstance(inputs, Mapping):
        return inputs
    renamed = {graph.naming.inputs.get(name, name): value for name, value in inputs.items()}
    if len(renamed) < len(inputs):
        raise InputNameError(f"run: {_listed(inputs)} name an input twice")
    return renamed


def named_tensors(graph: Graph, outputs: Any) -> Mapping[str, str]:
    """The tensor for each name that the caller wants."""
    if outputs is None:
        return graph.named_outputs
    return {name: graph.naming.outputs.get(name, name) for name in _names(outputs)}


def checked_arrays(graph: Graph, inputs: Any) -> dict[str, Array]:
    """C-ordered arrays for the model's inputs, any weights that the caller replaces, and a new seed."""
    if not isinstance(inputs, Mapping):
        raise ArgumentTypeError(
            f"run: inputs is a {type(inputs).__name__}, but must map names to arrays: {_listed(graph.inputs)}"
        )
    ports = graph.inputs | graph.overridable
    for name in inputs:
        if name not in ports:
            raise InputNameError(
                f"run: the model has no input `{name}`; its inputs are {_listed(graph.inputs)}"
            )
    if missing := [name for name in graph.inputs if name not in inputs]:
        raise InputNameError(
            f"run: input {_listed(missing)} is missing; the model takes {_listed(graph.inputs)}"
        )
    if SEED in ports:
        inputs = {SEED: np.frombuffer(os.urandom(8), np.int64).reshape(()), **inputs}
    return {name: _array(name, port, inputs[name]) for name, port in ports.items() if name in inputs}


@contextmanager
def blaming_shapes(graph: Graph, arrays: Mapping[str, Array]) -> Iterator[None]:
    """A node that refuses its sizes may owe them to an input whose shape is not the declared one."""
    try:
        yield
    except ArgumentError as error:
        for name, port in graph.inputs.items():
            if arrays[name].shape != port.type.shape:
                given = f"input `{name}` has shape {arrays[name].shape}, and is declared as {port.type.shape}"
                error.args = (f"{error}; {given}",)
        raise


def check_shape(name: str, port: Port, shape: tuple[int, ...]) -> None:
    if port.sizes is None:
        return
    if len(shape) != len(port.sizes) or any(size not in (None, n) for n, size in zip(shape, port.sizes)):
        allowed = ", ".join("any" if size is None else str(size) for size in port.sizes)
        declared = f", and is declared as {port.type.shape}" if None in port.sizes else ""
        raise ArgumentError(
            f"run: input `{name}` has shape {shape}, but must have shape ({allowed}){declared}"
        )


def checked_outputs(graph: Graph, outputs: Any) -> tuple[str, ...]:
    if outputs is None:
        return tuple(dict.fromkeys(graph.outputs))
    names, tensors = _names(outputs), graph.tensors
    for name in set(names).difference(tensors):
        close = difflib.get_close_matches(name, [*tensors, *graph.naming.outputs], n=1)
        hint = f"did you mean `{close[0]}`?" if close else f"its outputs are {_listed(graph.named_outputs)}"
        raise UnknownNameError(f"run: the model has no tensor `{name}`; {hint}")
    return tuple(dict.fromkeys(names))


def _names(outputs: Any) -> list[str]:
    names = list(outputs) if isinstance(outputs, Iterable) and not isinstance(outputs, str) else [outputs]
    if not all(isinstance(name, str) for name in names):
        raise ArgumentTypeError(f"run: outputs is {outputs!r}, but must be a list of tensors' names")
    return names


def _array(name: str, port: Port, value: Any) -> Array:
    declared, storage = port.type, STORAGE[port.type.dtype]
    if isinstance(value, QTensor):
        scale = np.float32(value.scale)
        if (
            declared.scale is None
            or np.any(scale != np.asarray(declared.scale, np.float32))
            or np.any(value.zero_point != declared.zero_point)
        ):
            raise ArgumentError(
                f"run: input `{name}` has scale {value.scale} and zero point {value.zero_point}, "
                f"but the model takes {declared}"
            )
        value = value.data
    if is_on_gpu(value):
        raise ArgumentTypeError(f"run: input `{name}` is on a GPU; load the model with device='cuda'")
    array = as_array(f"run: input `{name}`", value)
    # Python's own numbers have no dtype, so they take the model's if they fit.
    is_python = isinstance(value, list | tuple | int | float) and not isinstance(value, np.generic)
    if is_python and array.dtype.kind in {"b": "b", "f": "biuf"}.get(kind_of(storage), "biu"):
        array = held(f"run: input `{name}`", array, storage.name)
    if array.dtype != storage:
        raw = ", the raw quantised integers" if declared.scale is not None else ""
        raise ArgumentTypeError(f"run: input `{name}` has dtype {array.dtype}, but must be {storage}{raw}")
    check_shape(name, port, array.shape)
    return np.require(array, storage, ["C", "A", "E"])


def _listed(names: Iterable[str]) -> str:
    quoted = [f"`{name}`" for name in names]
    return ", ".join(quoted[:_MOST_NAMES]) + ", ..." * (len(quoted) > _MOST_NAMES) or "none"
