"""Numba as a front end only: a Python function in, LLVM modules out.

Numba's CPU target builds its reference-counting runtime, imports all of its NumPy support, and optimises and
links every helper three times. Kernels need none of that, so they have a target of their own, which also
leaves the user's Numba as it was.
"""

import functools
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from llvmlite import binding as llvm
from llvmlite import ir
from numba.core import cpu, dispatcher, registry, target_extension, types, typing
from numba.core.compiler_lock import global_compiler_lock

from .._host import target
from . import backend
from .passes import Pipeline

_TARGET = "opwright"
_WORDS = types.CPointer(types.int64)
_KERNEL = (_WORDS, _WORDS, types.int64, types.int64, _WORDS)


class _CodeLibrary:
    """Stands in for Numba's code library: it keeps one function's IR, and the libraries that it calls."""

    has_dynamic_globals = False
    recorded_timings = None

    def __init__(self, name: str) -> None:
        self.name = name
        self.modules: list[Any] = []
        self.callees: dict[_CodeLibrary, None] = {}
        self._reload_init: set[Any] = set()

    @staticmethod
    def create_ir_module(name: str) -> Any:
        module = ir.Module("kernel")
        module.triple, module.data_layout = target.TRIPLE, str(backend.machine().target_data)
        return module

    def add_ir_module(self, module: Any) -> None:
        self.modules.append(backend.parse(str(module)))

    def add_linking_library(self, library: "_CodeLibrary") -> None:
        self.callees[library] = None

    def enable_object_caching(self) -> None:
        pass

    def finalize(self) -> None:
        pass

    def reachable(self) -> "dict[_CodeLibrary, None]":
        found = {self: None}
        for callee in self.callees:
            found |= callee.reachable()
        return found


class _Typing(typing.Context):  # type: ignore[misc]
    def init(self) -> None:
        self._resolved: dict[Any, Any] = {}

    def load_additional_registries(self) -> None:
        from numba.core.typing import mathdecl, npydecl

        self.install_registry(mathdecl.registry)
        self.install_registry(npydecl.registry)

    def resolve_function_type(self, func: Any, args: Any, kws: Any) -> Any:
        if type(func) is not types.Function or kws:
            return super().resolve_function_type(_retarget(func), args, kws)
        # Numba would try every template of an operator again, for each use and each round of inference.
        call = (func, tuple(args))
        if call not in self._resolved:
            signature = super().resolve_function_type(func, args, kws)
            if signature is None:
                return None
            self._resolved[call] = signature, func.get_impl_key(signature)
        signature, func._impl_keys[signature.args] = self._resolved[call]
        return signature


class _Lowering(cpu.CPUContext):  # type: ignore[misc]
    def init(self) -> None:
        self.is32bit = False
        self._sizes: dict[str, int] = {}
        self._internal_codegen = SimpleNamespace(
            create_library=_CodeLibrary,
            target_data=backend.machine().target_data,
            _create_empty_module=_CodeLibrary.create_ir_module,
        )

    def load_additional_registries(self) -> None:
        from numba.core import optional  # noqa: F401
        from numba.cpython import builtins, iterators, mathimpl, numbers, rangeobj, tupleobj  # noqa: F401
        from numba.misc import literal  # noqa: F401
        from numba.np import arrayobj, npyimpl  # noqa: F401

        self.install_registry(mathimpl.registry)
        self.install_registry(npyimpl.registry)

    def get_function(self, fn: Any, sig: Any, _firstcall: bool = True) -> Any:
        return super().get_function(_retarget(fn), sig, _firstcall)

    def get_abi_sizeof(self, kind: Any) -> int:
        if str(kind) not in self._sizes:  # Numba asks for each variable, and LLVM parses a module to answer
            self._sizes[str(kind)] = super().get_abi_sizeof(kind)
        return self._sizes[str(kind)]

    def post_lowering(self, mod: Any, library: _CodeLibrary) -> None:
        if self.fastmath:
            cpu.fastmathpass.rewrite_module(mod, self.fastmath)

    def get_executable(self, library: _CodeLibrary, fndesc: Any, env: Any) -> Any:
        return library  # Numba only uses it as the key of a compiled helper.


class _NumbaTarget(target_extension.CPU):  # type: ignore[misc]
    pass


class _Descriptor(registry.CPUTarget):  # type: ignore[misc]
    @functools.cached_property
    def _toplevel_typing_context(self) -> Any:
        return _Typing()

    @functools.cached_property
    def _toplevel_target_context(self) -> Any:
        return _Lowering(self.typing_context, _TARGET)


class _Dispatcher(dispatcher.Dispatcher):  # type: ignore[misc]
    targetdescr = _Descriptor(_TARGET)

    def add_overload(self, result: Any) -> None:
        self.overloads[tuple(result.signature.args)] = result  # and nothing for Python to call

    def _make_finalizer(self) -> Callable[[], None]:
        return lambda: None


def _jit(**options: Any) -> Callable[[Any], Any]:
    options = {name: options[name] for name in ("fastmath", "inline") if name in options}
    options |= {"nopython": True, "error_model": "numpy", "_nrt": False, "boundscheck": False}
    options |= {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return lambda function: _Dispatcher(function, {}, options, Pipeline)


@functools.cache
def _twin(helper: Any) -> Any:
    return _jit(**helper.targetoptions)(helper.py_func)


def _retarget(callee: Any) -> Any:
    """An `@njit` helper belongs to Numba's CPU target; kernels call its twin on ours."""
    if type(callee) is types.Dispatcher and not isinstance(callee.dispatcher, _Dispatcher):
        return types.Dispatcher(_twin(callee.dispatcher))
    return callee


target_extension.target_registry[_TARGET] = _NumbaTarget
target_extension.dispatcher_registry[_NumbaTarget] = _Dispatcher
target_extension.jit_registry[_NumbaTarget] = _jit


def _entry(result: Any) -> Any:
    """The C function around Numba's own calling convention. An exception gives 0."""
    context, description = result.target_context, result.fndesc
    module = _CodeLibrary.create_ir_module("entry")
    word = ir.IntType(64)
    kind = ir.FunctionType(word, [context.get_value_type(argument) for argument in _KERNEL])
    entry = ir.Function(module, kind, backend.ENTRY)
    entry.attributes.add("nounwind")
    for read_only in entry.args[:2]:
        read_only.add_attribute("noalias")
    builder = ir.IRBuilder(entry.append_basic_block())
    callee = context.declare_function(module, description)
    status, value = context.call_conv.call_function(builder, callee, types.int64, _KERNEL, entry.args)
    builder.ret(builder.select(status.is_ok, value, word(0)))
    return backend.parse(str(module))


def translate(function: Any) -> Any:
    """One unoptimised LLVM module that holds the kernel, its helpers and the entry point."""
    with global_compiler_lock, target_extension.target_override(_TARGET):
        kernel = _jit(**getattr(function, "targetoptions", {}))(getattr(function, "py_func", function))
        kernel.compile(types.int64(*_KERNEL))
        result = kernel.overloads[_KERNEL]
        linked = _entry(result)
        for library in result.library.reachable():
            for module in library.modules:
                llvm.link_modules(linked, module.clone())
        # Numba never forgets a function's types, so the kernel's modules would stay for good.
        result.library.modules.clear()
        return linked
