"""Errors that name the node which caused them."""

from collections.abc import Iterator
from contextlib import contextmanager

from .._errors import Error, TooLargeError
from .graph import Node


@contextmanager
def blaming(node: Node) -> Iterator[None]:
    """Put the node's name into the errors that planning it raises."""
    try:
        yield
    except Error as error:
        raise type(error)(f"{node}: {error}") from None
    except MemoryError:
        raise TooLargeError(f"{node}: its tensors are too large to allocate") from None
