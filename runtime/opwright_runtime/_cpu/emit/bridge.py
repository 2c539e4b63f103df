"""How kernels reach code that emits IR: Numba types for its values, and the decorator `emitted`."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, TypeVar

from llvmlite import ir
from numba import types
from numba.core.datamodel import default_manager
from numba.core.imputils import RefType, iternext_impl, lower_builtin, lower_cast, lower_constant
from numba.core.typeconv import Conversion
from numba.core.typing.templates import AbstractTemplate, infer_global, signature
from numba.extending import models, register_model, typeof_impl

from .lanes import MASK, Lanes, Plain, from_scalar, unify, vector_type

Function = TypeVar("Function", bound=Callable[..., Any])


class Vector(types.Type):  # type: ignore[misc]
    """The type that `Lanes` have in a kernel."""

    def __init__(self, dtype: str, count: int) -> None:
        self.dtype, self.count = dtype, count
        super().__init__(f"{dtype}x{count}")

    def can_convert_to(self, context: Any, other: Any) -> Any:
        widens = isinstance(other, Vector) and other.dtype == self.dtype and self.count == 1
        return Conversion.safe if widens else None

    def unify(self, context: Any, other: Any) -> Any:
        return other if self.can_convert_to(context, other) else None


@dataclass(frozen=True)
class Static:
    """A Python object that a kernel hands to `emitted` functions. Make it in the kernel's factory."""

    value: Hashable


class _StaticType(types.Dummy):  # type: ignore[misc]
    def __init__(self, value: Hashable) -> None:
        self.value = value
        self._key = value, repr(value)  # the text tells 1 from True and 1.0
        super().__init__("static")

    @property
    def key(self) -> object:
        return self._key


class Steps(ABC):
    """A base for frozen dataclasses that a kernel can loop over. Each step yields the object itself."""

    @abstractmethod
    def advance(self, builder: Any) -> Any:
        """Emit the move to the next step, and return an LLVM boolean: whether there is one."""


class _StepsType(types.SimpleIteratorType):  # type: ignore[misc]
    def __init__(self, steps: Steps) -> None:
        self.steps = steps
        super().__init__(repr(steps), _StaticType(steps))


@lower_builtin("iternext", _StepsType)  # type: ignore[untyped-decorator]
@iternext_impl(RefType.UNTRACKED)  # type: ignore[untyped-decorator]
def _next_step(context: Any, builder: Any, call: Any, args: Any, result: Any) -> None:
    result.set_valid(call.args[0].steps.advance(builder))
    result.yield_(context.get_dummy_value())


@dataclass(frozen=True)
class Address:
    """An LLVM pointer to bytes."""

    builder: Any
    value: Any


class Record:
    """A base for dataclasses that pass through kernels. Fields hold whatever `emitted` functions return.

    A kernel cannot look inside: it gives the record to other `emitted` functions, or to `overloads`.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]


class RecordType(types.Type):  # type: ignore[misc]
    def __init__(self, kind: type[Record], members: tuple[Any, ...]) -> None:
        self.kind, self.members = kind, members
        super().__init__(kind.__name__)

    @property
    def key(self) -> object:
        return self.kind, self.members


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Vector) -> None:
        super().__init__(manager, kind, vector_type(kind.dtype, kind.count))


@register_model(RecordType)
class _RecordModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: RecordType) -> None:
        members = [manager[member].get_value_type() for member in kind.members]
        super().__init__(manager, kind, ir.LiteralStructType(members))


register_model(_StaticType)(models.OpaqueModel)
register_model(_StepsType)(models.OpaqueModel)
typeof_impl.register(Static)(lambda static, _: _StaticType(static.value))
lower_constant(_StaticType)(lambda context, *_: context.get_dummy_value())
lower_cast(Vector, Vector)(
    lambda _, builder, source, wanted, value: (
        Lanes(builder, value, source.dtype).broadcast(wanted.count).value
    )
)


def _static_value(kind: Any) -> Any:
    """The value, if the type alone tells it; else the type."""
    if isinstance(kind, _StaticType):
        return kind.value
    if isinstance(kind, types.Function):
        return kind.typing_key
    if isinstance(kind, types.NamedTupleClass):
        return kind.instance_class
    if isinstance(kind, types.Literal) and not isinstance(kind, types.BaseTuple):
        return kind.literal_value
    return None if isinstance(kind, types.NoneType) else kind


def _unpack(builder: Any, kind: Any, value: Any) -> Any:
    """A kernel's value as code that emits IR sees it."""
    if isinstance(kind, Vector):
        return Lanes(builder, value, kind.dtype)
    if (known := _static_value(kind)) is not kind:
        return known
    if kind == types.voidptr:
        return Address(builder, value)
    if isinstance(kind, types.Boolean | types.Integer | types.Float):
        return from_scalar(builder, value, MASK if isinstance(kind, types.Boolean) else kind.name, weak=True)
    if isinstance(kind, types.CPointer):
        return from_scalar(builder, builder.ptrtoint(value, ir.IntType(64)), "int64")
    if not isinstance(kind, RecordType | types.BaseTuple):
        raise TypeError(f"an emitted function cannot take {kind}")
    kinds = kind.members if isinstance(kind, RecordType) else kind.types
    members = [_unpack(builder, member, builder.extract_value(value, n)) for n, member in enumerate(kinds)]
    if isinstance(kind, types.BaseNamedTuple):
        return kind.instance_class(*members)
    return kind.kind(*members) if isinstance(kind, RecordType) else tuple(members)


def _has_words(result: Any) -> bool:
    """Tells a record that was read from a frame from a named tuple that is static."""
    return isinstance(result, Plain) or (isinstance(result, tuple) and any(map(_has_words, result)))


def _members(result: Any) -> list[Any]:
    if isinstance(result, Record):
        return [getattr(result, name) for name in result.__dataclass_fields__]
    return list(result)


def type_of(result: Any) -> Any:
    """The Numba type of what an emitted function returned."""
    if isinstance(result, Lanes):
        return Vector(result.dtype, result.count)
    if isinstance(result, Address):
        return types.voidptr
    if isinstance(result, Steps):
        return _StepsType(result)
    if isinstance(result, Plain):
        return types.boolean if result.dtype == MASK else getattr(types, result.dtype)
    if isinstance(result, Record):
        return RecordType(type(result), tuple(type_of(member) for member in _members(result)))
    if type(result) is tuple:
        return types.Tuple([type_of(member) for member in result])
    if _has_words(result):
        return types.BaseTuple.from_types([type_of(member) for member in result], type(result))
    return types.none if result is None else _StaticType(result)


def _pack(builder: Any, result: Any) -> Any:
    """The LLVM value of what an emitted function returned."""
    if isinstance(result, Lanes | Plain | Address):
        return result.value
    whole = ir.Constant(default_manager[type_of(result)].get_value_type(), None)
    if isinstance(result, Record) or type(result) is tuple or _has_words(result):
        for position, member in enumerate(_members(result)):
            whole = builder.insert_value(whole, _pack(builder, member), position)
    return whole


@cache
def result_type(function: Callable[..., Any], kinds: tuple[Any, ...]) -> Any:
    """Unless it is declared, found by emitting the code into a function that is thrown away."""
    if hasattr(function, "predict"):
        result = function.predict(*map(_static_value, kinds))
        return result if isinstance(result, types.Type) else type_of(result)
    if getattr(function, "__annotations__", {}).get("return", ...) is None:
        return types.none
    values = [default_manager[kind].get_value_type() for kind in kinds]
    trial = ir.Function(ir.Module(), ir.FunctionType(ir.VoidType(), values), "trial")
    builder = ir.IRBuilder(trial.append_basic_block())
    return type_of(_run(function, builder, kinds, trial.args))


def _run(function: Callable[..., Any], builder: Any, kinds: Any, values: Any) -> Any:
    arguments = [_unpack(builder, kind, value) for kind, value in zip(kinds, values)]
    return function(builder, *arguments) if hasattr(function, "takes_builder") else function(*arguments)


def _declare(name: Any, function: Callable[..., Any], accepts: Callable[[Any], bool], *patterns: Any) -> None:
    class Template(AbstractTemplate):  # type: ignore[misc]
        key = name
        prefer_literal = True

        def generic(self, args: Any, keywords: Any) -> Any:
            if keywords or not accepts(args):
                return None
            return signature(result_type(function, tuple(args)), *args)

    def lower(context: Any, builder: Any, call: Any, args: Any) -> Any:
        return _pack(builder, _run(function, builder, call.args, args))

    infer_global(name, types.Function(Template))
    for pattern in patterns:
        lower_builtin(name, *pattern)(lower)


def emitted(function: Function) -> Function:
    """Let kernels call, with positional arguments, a function over `Lanes`. Its code is emitted in place.

    It receives vectors as `Lanes`; literal integers, booleans and strings as they are; a `Static` as its
    object; other numbers as one weak lane; and a raw pointer as its int64 address. It returns `Lanes`, a
    `Plain`, a `Record`, None, a tuple of these, or any other object, which the kernel holds as a `Static`.
    Python code can still call it.
    """
    _declare(function, function, lambda _: True, [types.VarArg(types.Any)])
    return function


def emitted_with_builder(function: Callable[..., Any]) -> Callable[..., Any]:
    """As `emitted`, for a function whose arguments may all be literals: the IR builder comes first."""
    function.takes_builder = True  # type: ignore[attr-defined]
    return emitted(function)


def emitted_as(predict: Callable[..., Any]) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """As `emitted_with_builder`, with no trial run: `predict` gives the result's type, or a static result.

    It receives the static arguments as they are, and the Numba types of the others.
    """

    def declare(function: Callable[..., Any]) -> Callable[..., Any]:
        function.predict = predict  # type: ignore[attr-defined]
        return emitted_with_builder(function)

    return declare


def overloads(name: Any, kind: type[Record]) -> Callable[[Function], Function]:
    """Make a function over `Lanes` the meaning of an operator whose first operand is such a record."""

    def declare(function: Function) -> Function:
        _RECORD_OPERATORS.setdefault(name, {})[kind] = function
        if len(_RECORD_OPERATORS[name]) == 1:
            _declare(
                name,
                lambda record, *others: _RECORD_OPERATORS[name][type(record)](record, *others),
                lambda args: isinstance(args[0], RecordType) and args[0].kind in _RECORD_OPERATORS[name],
                [RecordType, types.VarArg(types.Any)],
            )
        return function

    return declare


_RECORD_OPERATORS: dict[Any, dict[type[Record], Callable[..., Any]]] = {}


@emitted_with_builder
def round_every_step(builder: Any) -> None:
    """At the top of a kernel, stops its own multiplications and additions from being fused."""
    builder.function.rounds_every_step = True


def is_exact(builder: Any) -> bool:
    return hasattr(builder.function, "rounds_every_step")


def _allow_contraction(name: str, strict: Callable[[Any, Any], Lanes]) -> Callable[[Any, Any], Lanes]:
    def function(left: Any, right: Any) -> Lanes:
        a, b = unify(left, right)
        if not a.is_float or is_exact(a.builder):
            return strict(a, b)
        return a.like(getattr(a.builder, name)(a.value, b.value, flags=("contract",)))

    return function


def _declare_operators() -> None:
    def has_vector(args: Any) -> bool:
        numbers = Vector | types.Number | types.Boolean
        return any(isinstance(arg, Vector) for arg in args) and all(isinstance(arg, numbers) for arg in args)

    pairs = [
        (Vector, Vector),
        *(p for n in (types.Number, types.Boolean) for p in ((Vector, n), (n, Vector))),
    ]
    for name in ("add", "sub", "mul", "truediv", "and", "or", "xor", "lshift", "rshift"):
        plain = getattr(operator, f"__{name}__")
        function = _allow_contraction(f"f{name}", plain) if name in ("add", "sub", "mul") else plain
        for spelling in (plain, getattr(operator, f"__i{name}__")):
            _declare(spelling, function, has_vector, *pairs)
    for comparison in (operator.lt, operator.le, operator.gt, operator.ge, operator.eq, operator.ne):
        _declare(comparison, comparison, has_vector, *pairs)
    for unary in (operator.neg, operator.invert, abs):
        _declare(unary, unary, has_vector, [Vector])


_declare_operators()
