"""What a kernel's cache key covers: an edit elsewhere must recompile nothing."""

import pkgutil

import opwright._cpu
from opwright_runtime._compiler.sources import Sources

ALLOWED = ("_cpu.emit", "_cpu.frames", "_cpu.run.machine", "_host", "_dtypes", "_errors", "_rounding")
ALLOWED += ("_critical",)
FORMULAS = ("_ir.expressions", "_ir.primitives", "_ir.random")


def test_kernels_are_compiled_from_no_schedule_and_no_view():
    sources = Sources("opwright")
    kernels = [each.name for each in pkgutil.iter_modules(opwright._cpu.__path__, "opwright._cpu.")]
    reached = {name for kernel in kernels for name in sources._closure(kernel)}
    runtime = {name.partition(".")[2] for name in reached if name.startswith("opwright_runtime.")}
    assert {"_cpu.emit.lanes", "_cpu.frames.contraction"} <= runtime
    assert {name for name in runtime if not name.startswith(ALLOWED + FORMULAS)} == set()
