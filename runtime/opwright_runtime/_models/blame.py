"""Errors that name the node which caused them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from .._errors import Error, TooLargeError
from .._ir.launch import Launch
from .graph import Node

_MOST_NAMED = 3
_OUR_NAMES = re.compile(r"^((onnx|tflite|caffe) \S+: )?([A-Z]\w*: )*")  # of the adapter, and of ops


@contextmanager
def blaming(node: Node) -> Iterator[None]:
    """Put the node's name into the errors that planning it raises."""
    try:
        yield
    except Error as error:
        raise type(error)(f"{node}: {_cause(error)}") from None
    except MemoryError:
        raise TooLargeError(f"{node}: its tensors are too large to allocate") from None


def blamed(launch: Launch, nodes: Sequence[Node], inputs_behind: Mapping[str, frozenset[str]]) -> Launch:
    """The launch, with its nodes and the model's inputs behind them in the errors that running it raises."""
    if getattr(launch, "body", ()):
        return replace(launch, body=tuple(blamed(each, nodes, inputs_behind) for each in launch.body))
    if launch.failure is None or getattr(launch.failure, "func", None) is _failure:
        return launch
    named = [*dict.fromkeys(str(node) for node in nodes if node.inputs)][:_MOST_NAMED]
    inputs = {name for node in nodes for read in node.reads for name in inputs_behind.get(read, ())}
    return replace(launch, failure=partial(_failure, " or ".join(named), sorted(inputs), launch.failure))


def _cause(error: Error) -> str:
    return _OUR_NAMES.sub("", str(error))


def _failure(nodes: str, inputs: Sequence[str], failure: Callable[..., Error], *details: int) -> Error:
    error = failure(*details)
    listed = ", ".join(f"`{name}`" for name in inputs)
    return type(error)(
        f"{nodes}: {_cause(error)}" + (f"; it depends on the input {listed}" if inputs else "")
    )
