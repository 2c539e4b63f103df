"""A generated package's ops by name. Each is loaded when it is first asked for."""

import functools
import importlib
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from numpy import ndarray

from .._critical import critical_section
from .._errors import Error, UnknownNameError
from .._pickles import pickled_as

if TYPE_CHECKING:
    from .op import Op

_Function = TypeVar("_Function", bound=Callable[..., Any])


class Registry(Mapping[str, "Op"]):
    """Iterates over the ops' own names. Their aliases are found too."""

    def __init__(
        self,
        package: str,
        modules: Mapping[str, str],
        aliases: Mapping[str, str],
        borrowed: Mapping[str, str],
    ) -> None:
        self.package = package
        self._borrowed = borrowed  # ops that its own call, each with the package that has it
        self._modules, self._aliases = modules, aliases
        self._loaded: dict[str, Op] = {}
        self._shortcuts: dict[str, dict[Any, Callable[..., Any]]] = {name: {} for name in modules}

    def __getitem__(self, name: str) -> "Op":
        try:
            return self._loaded[name]
        except (KeyError, TypeError):
            pass  # so that an error below does not seem to stem from this one
        return self._load(name)

    @critical_section()
    def _load(self, name: str) -> "Op":
        if name not in self:
            if isinstance(name, str) and name in self._borrowed:
                return registry_of(self._borrowed[name])[name]
            import difflib

            known = {key.lower(): key for key in (*self._aliases, *self._modules)}
            close = difflib.get_close_matches(str(name).lower(), known, n=1)
            hint = f"; did you mean {known[close[0]]}?" if close else ""
            raise UnknownNameError(f"{self.package} has no op named {name}{hint}")
        name = self._aliases.get(name, name)
        if name not in self._loaded:
            from .op import Op

            module = importlib.import_module(f"{self.package}._ops.{self._modules[name]}")
            self._loaded.setdefault(name, Op(self, module, self._shortcuts[name]))
        return self._loaded[name]

    def _function_of(self, name: str) -> Callable[[_Function], _Function]:
        """Arguments that do not fit the typed function go to the op, whose error says what is allowed."""

        def decorate(function: _Function) -> _Function:
            @functools.wraps(function)
            def checked(*inputs: Any, **attrs: Any) -> Any:
                try:
                    return function(*inputs, **attrs) if attrs else function(*inputs)
                except TypeError as error:
                    if isinstance(error, Error) or _is_from_within(error):
                        raise
                return self[name](*inputs, **attrs)

            checked.__module__ = self.package  # so that a pickle holds its public name
            return cast(_Function, checked)

        return decorate

    @property
    def lenders(self) -> set[str]:
        """The other packages whose ops its own call."""
        return set(self._borrowed.values())

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and (name in self._modules or name in self._aliases)

    def __iter__(self) -> Iterator[str]:
        return iter(self._modules)

    def __len__(self) -> int:
        return len(self._modules)

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return hash(self.package)

    def __reduce__(self) -> tuple[Any, ...]:
        return pickled_as("registry", self.package)

    def __repr__(self) -> str:
        return f"<registry of {self.package}: {len(self)} ops>"


def _is_from_within(error: TypeError) -> bool:
    """Arguments that do not fit a function fail before it has a frame."""
    return error.__traceback__ is not None and error.__traceback__.tb_next is not None


@critical_section()
def registry_of(package: str) -> Registry:
    registry: Registry = importlib.import_module(package).registry
    return registry


def restore_op(package: str, name: str) -> "Op":
    return registry_of(package)[name]


def array_key(array: Any) -> Any:
    """An input's part of the key of a shortcut, which only NumPy arrays and None have."""
    return (array.dtype, array.shape, array.strides) if type(array) is ndarray else type(array)
