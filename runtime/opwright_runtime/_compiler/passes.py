"""The Numba passes that kernels need.

With no reference counts there is nothing to delete, so the lifetimes of variables, which Numba works out
again after most passes, are never used. Passes for features that a function does not use are left out.
"""

from collections.abc import Iterator
from types import CodeType
from typing import Any

from numba.core import compiler, ssa
from numba.core import typed_passes as typed
from numba.core import untyped_passes as untyped
from numba.core.compiler_machinery import FunctionPass, PassManager, register_pass
from numba.core.ir_utils import build_definitions


def _function_pass(name: str, rewrite: Any) -> Any:
    def run_pass(self: Any, state: Any) -> bool:
        state.func_ir = rewrite(state.func_ir)
        state.func_ir._definitions = build_definitions(state.func_ir.blocks)
        return True

    members = {"_name": f"opwright_{name}", "__init__": lambda self: FunctionPass.__init__(self)}
    kind = type(name, (FunctionPass,), members | {"run_pass": run_pass})
    return register_pass(mutates_CFG=False, analysis_only=False)(kind)


_ToSSA = _function_pass("to_ssa", ssa.reconstruct_ssa)
_FromSSA = _function_pass("from_ssa", typed.PreLowerStripPhis()._strip_phi_nodes)


def _passes(function: Any) -> Iterator[Any]:
    code = function.__code__
    has_closures = any(isinstance(constant, CodeType) for constant in code.co_consts)
    used = [function.__globals__.get(name) for name in code.co_names]
    used += [cell.cell_contents for cell in function.__closure__ or ()]
    inlines = any(getattr(value, "targetoptions", {}).get("inline") == "always" for value in used)
    inspects = {"isinstance", "hasattr", "literally", "literal_unroll"}.intersection(code.co_names)
    general = has_closures or inlines or inspects

    yield from (untyped.TranslateByteCode, untyped.FixupArgs, untyped.IRProcessing)
    if general:
        yield untyped.InlineClosureLikes
    yield from (untyped.RewriteSemanticConstants, untyped.DeadBranchPrune, untyped.GenericRewrites)
    if general:
        yield from (untyped.MakeFunctionToJitFunction, untyped.InlineInlinables, untyped.DeadBranchPrune)
        yield from (untyped.FindLiterallyCalls, untyped.LiteralUnroll)
    yield from (_ToSSA, untyped.DeadBranchPrune)
    if general:
        yield untyped.LiteralPropagationSubPipelinePass
    yield from (typed.NopythonTypeInference, _FromSSA, typed.InlineOverloads)
    yield from (typed.NativeLowering, typed.NoPythonBackend)


class Pipeline(compiler.CompilerBase):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        self.state.type_annotation = None
        manager = PassManager("kernel")
        for step in _passes(self.state.func_id.func):
            manager.add_pass(step, step.name())
        manager.finalize()
        return [manager]
