"""What the launcher needs beyond Numba's own language: raw memory, atomics and calls into C."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.extending import intrinsic

from ..._host import target

STACK_WORDS = 16  # enough for a set of 1,024 cores

_WORD = ir.IntType(64)
_Emit = Callable[..., Any]


def _operation(result: Any = types.int64) -> Callable[[_Emit], Any]:
    """An intrinsic from `emit(builder, *words)`. Integers and pointers alike arrive as 64-bit words."""

    def define(emit: _Emit) -> Any:
        def codegen(context: Any, builder: Any, signature: Any, packed: Any) -> Any:
            values = cgutils.unpack_tuple(builder, packed[0])
            words = [builder.ptrtoint(v, _WORD) if isinstance(v.type, ir.PointerType) else v for v in values]
            return emit(builder, *words)

        def typer(context: Any, *arguments: Any) -> Any:
            return result(types.StarArgTuple.from_types([types.unliteral(a) for a in arguments])), codegen

        return intrinsic(typer)

    return define


def _pointer(builder: Any, address: Any, index: Any = None) -> Any:
    pointer = builder.inttoptr(address, _WORD.as_pointer())
    return pointer if index is None else builder.gep(pointer, [index])


words = _operation(types.CPointer(types.int64))(_pointer)
address_of = _operation()(lambda builder, pointer: pointer)


@_operation()
def atomic_read(builder: Any, base: Any, index: Any) -> Any:
    return builder.load_atomic(_pointer(builder, base, index), "seq_cst", 8)


@_operation()
def atomic_swap(builder: Any, base: Any, index: Any, value: Any) -> Any:
    return builder.atomic_rmw("xchg", _pointer(builder, base, index), value, "seq_cst")


@_operation()
def atomic_add(builder: Any, base: Any, index: Any, value: Any) -> Any:
    return builder.atomic_rmw("add", _pointer(builder, base, index), value, "seq_cst")


@_operation(types.boolean)
def atomic_replace(builder: Any, base: Any, index: Any, old: Any, new: Any) -> Any:
    """Write `new` if the word is still `old`, and say whether it was."""
    return builder.extract_value(builder.cmpxchg(_pointer(builder, base, index), old, new, "seq_cst"), 1)


@_operation()
def stack_words(builder: Any) -> Any:
    return builder.ptrtoint(cgutils.alloca_once(builder, _WORD, size=STACK_WORDS), _WORD)


@_operation()
def pause(builder: Any) -> Any:
    """Tell the core that this is a spin loop."""
    if target.X86 or target.ARM:
        builder.asm(ir.FunctionType(ir.VoidType(), []), "pause" if target.X86 else "yield", "", [], True)
    return _WORD(0)


@_operation()
def call_address(builder: Any, function: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(_WORD, [_WORD] * len(arguments))
    return builder.call(builder.inttoptr(function, kind.as_pointer()), arguments)


def c_function(name: str, returns_int: bool = False) -> Any:
    """A function of this process whose arguments are integers or pointers."""

    def emit(builder: Any, *arguments: Any) -> Any:
        kind = ir.FunctionType(ir.IntType(32) if returns_int else _WORD, [_WORD] * len(arguments))
        result = builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)
        return builder.sext(result, _WORD) if returns_int else result

    return _operation()(emit)


def python_method(name: str) -> Any:
    """`method(object, *integers)` gives a new reference, or 0 with an exception set."""

    def emit(builder: Any, owner: Any, *arguments: Any) -> Any:
        kind = ir.FunctionType(_WORD, [_WORD] * 3, var_arg=True)
        call = cgutils.get_or_insert_function(builder.module, kind, "PyObject_CallMethod")
        texts = [cgutils.make_bytearray(f"{text}\0".encode()) for text in (name, "L" * len(arguments))]
        module = builder.module
        stored = [cgutils.global_constant(module, module.get_unique_name("text"), text) for text in texts]
        return builder.call(call, [owner, *(builder.ptrtoint(text, _WORD) for text in stored), *arguments])

    return _operation()(emit)
