"""From LLVM IR to object code, with one run of the optimiser."""

import functools
from typing import Any

from llvmlite import binding as llvm

from .._host import target

ENTRY = "opwright_kernel"


@functools.cache
def machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    llvm.initialize_native_asmparser()
    # The small code model reads constants relative to the instruction pointer, which saves registers.
    return llvm.Target.from_triple(target.TRIPLE).create_target_machine(
        cpu=target.CPU_NAME, features=target.CPU_FEATURES, opt=2, reloc="pic", codemodel="small"
    )


def parse(text: str) -> Any:
    """A module whose variables are in registers already, so that a helper is tidied only once."""
    module = llvm.parse_assembly(text)
    module.verify()  # LLVM would end the process on bad IR
    passes = llvm.create_new_module_pass_manager()
    passes.add_sroa_pass()
    passes.add_simplify_cfg_pass()
    passes.run(module, _builder())
    return module


def optimise(module: Any) -> None:
    """Inline everything into the entry point and simplify that.

    Kernels are explicit vector code. LLVM's module pipeline would add its vectorisers and run-time
    unrolling, which take most of its time; loops of a small constant length are still unrolled.
    """
    for function in module.functions:
        if not function.is_declaration and function.name != ENTRY:
            function.linkage = "internal"
            function.add_function_attribute("alwaysinline")
    inlining = llvm.create_new_module_pass_manager()
    inlining.add_always_inliner_pass()
    inlining.add_sroa_pass()
    inlining.add_simplify_cfg_pass()
    inlining.add_jump_threading_pass()
    inlining.run(module, _builder())
    builder = _builder()
    builder.getFunctionPassManager().run(module.get_function(ENTRY), builder)
    for variable in module.global_variables:
        if not variable.is_declaration:
            variable.linkage = "internal"
    tidying = llvm.create_new_module_pass_manager()
    tidying.add_global_dead_code_eliminate_pass()
    tidying.run(module, _builder())
    if any(variable.name.startswith("numba.dynamic.globals") for variable in module.global_variables):
        raise ValueError("it holds the address of a Python object or of a large array")


def _builder() -> Any:
    # A builder keeps callbacks into the last run's stack, so it serves one run only.
    return llvm.create_pass_builder(machine(), llvm.create_pipeline_tuning_options(speed_level=2))
