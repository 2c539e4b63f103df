"""Errors that name the node which caused them."""

from collections.abc import Iterator
from contextlib import contextmanager

from .._errors import Error, TooLargeError
from .._plan.planner import ValueNeeded
from .graph import ModelError, Node

# What the values in a damaged file can raise on their way through plan code.
_MISFITS = (TypeError, ValueError, LookupError, ArithmeticError)


@contextmanager
def blaming(node: Node) -> Iterator[None]:
    """Put the node's name into the errors that planning it raises."""
    try:
        yield
    except ValueNeeded:
        raise
    except Error as error:
        raise type(error)(f"{node}: {error}") from None
    except MemoryError:
        raise TooLargeError(f"{node}: its tensors are too large to allocate") from None
    except _MISFITS as error:
        raise ModelError(f"{node}: its inputs and attrs do not fit ({error})") from error
