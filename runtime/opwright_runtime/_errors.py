"""Every error is an `Error` and also the built-in exception that fits. Only a fault of our own is not."""

import traceback
from typing import Any

from ._pickles import pickled_as


class _Picklable(Exception):
    def __reduce__(self) -> Any:
        default: Any = super().__reduce__()
        kind, args, *state = default
        is_ours = kind.__module__.startswith(f"{__package__}.")
        return (*pickled_as(kind.__name__, *args), *state) if is_ours else default


class Error(_Picklable):
    """The base of every error that Opwright raises."""


class ArgumentError(Error, ValueError):
    """A shape or a value that is not allowed."""


class ArgumentTypeError(Error, TypeError):
    """A dtype or a kind of argument that is not allowed."""


class OutOfRangeError(Error, IndexError, ValueError):
    """An axis or an index outside its range. Like NumPy's AxisError, it is of both kinds."""


class UnknownNameError(Error, KeyError):
    """No op, adapter or tensor has this name."""

    def __str__(self) -> str:
        # KeyError would show the message in quotes.
        return str(self.args[0])


class TooLargeError(Error, MemoryError, ValueError):
    """A result that cannot be allocated."""


class UnsupportedError(Error, NotImplementedError, ValueError):
    """Something valid that Opwright does not implement."""


class MissingExtraError(Error, ImportError):
    """An optional dependency that is not installed."""


class ExecutionError(Error, RuntimeError):
    """A kernel that could not be compiled or launched."""


class InternalError(_Picklable, RuntimeError):
    """A fault of Opwright's own. It is no `Error`, so that nothing takes it for a refusal."""


def internal_error(owner: str, cause: Exception) -> InternalError:
    return InternalError(f"{owner}: a fault in Opwright, not in the call; please report it: {cause!r}")


def raising_module(error: Exception) -> str:
    """The module whose code raised the error, or called the library that did."""
    modules = [frame.f_globals["__name__"] for frame, _ in traceback.walk_tb(error.__traceback__)]
    return next(str(name) for name in reversed(modules) if name.partition(".")[0] != "numpy")
