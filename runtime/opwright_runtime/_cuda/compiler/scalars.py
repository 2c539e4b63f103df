"""LLVM instructions on single values."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from llvmlite import ir

from ..._dtypes import HALVES, STORAGE, is_float, is_signed, itemsize

I1, I16, I32, I64 = map(ir.IntType, (1, 16, 32, 64))
F32, F64 = ir.FloatType(), ir.DoubleType()
_LETTERS = {I16: "h", I32: "r", I64: "l", F32: "f", F64: "d"}
_INTEGER = {
    **{"add": "add", "subtract": "sub", "multiply": "mul", "and": "and_", "or": "or_", "xor": "xor"},
    **{"unsigned_quotient": "udiv", "unsigned_remainder": "urem", "signed_quotient": "sdiv"},
    "shift_left": "shl",
}
_FLOAT = {"add": "fadd", "subtract": "fsub", "multiply": "fmul", "divide": "fdiv"}
_INSTRUCTIONS = {
    "max": "max.NaN.f32",
    "min": "min.NaN.f32",
    "rough_exp2": "ex2.approx.ftz.f32",
    "rough_reciprocal": "rcp.approx.ftz.f32",
}


def type_of(dtype: str) -> Any:
    """A 16-bit float is kept as its bits."""
    return {"bool": I1, "float32": F32, "float64": F64}.get(dtype) or ir.IntType(8 * itemsize(dtype))


def constant(number: Any, dtype: str) -> Any:
    if dtype in ("float32", "float64"):
        return type_of(dtype)(float(number))
    return type_of(dtype)(int(np.array(number, STORAGE[dtype]).view(np.int16) if dtype in HALVES else number))


def assembly(
    builder: Any,
    text: str,
    results: Sequence[Any],
    arguments: Sequence[Any],
    pure: bool = False,
    tied: int = 0,
) -> list[Any]:
    """Inline PTX. The first `tied` arguments share the results' registers. A last mask is predicate `p`."""
    if arguments and arguments[-1].type == I1:
        text = f"{{ .reg .pred p; setp.ne.b32 p, ${len(results) + len(arguments) - 1}, 0; {text} }}"
        arguments = [*arguments[:-1], builder.zext(arguments[-1], I32)]
    constraints = [f"={_LETTERS[kind]}" for kind in results] + [str(n) for n in range(tied)]
    constraints += [_LETTERS[argument.type] for argument in arguments[tied:]]
    if not pure:
        constraints.append("~{memory}")
    returned = ir.LiteralStructType(results) if len(results) > 1 else results[0] if results else ir.VoidType()
    signature = ir.FunctionType(returned, [argument.type for argument in arguments])
    code = ir.InlineAsm(signature, text, ",".join(constraints), side_effect=not pure)
    call = builder.call(code, arguments, attrs=("nounwind", "readnone" if pure else "convergent"))
    return [builder.extract_value(call, n) for n in range(len(results))] if len(results) > 1 else [call]


def external(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(
        builder.module.globals.get(name) or ir.Function(builder.module, signature, name), arguments
    )


def apply(builder: Any, name: str, dtype: str, exact: bool, *operands: Any) -> Any:
    if name == "select":
        return builder.select(*operands)
    signed = is_signed(dtype)
    if is_float(dtype):
        return _apply_to_floats(builder, name, exact, operands)
    if name == "shift_right":
        return (builder.ashr if signed else builder.lshr)(*operands)
    if name in _INTEGER:
        return getattr(builder, _INTEGER[name])(*operands)
    return (builder.icmp_signed if signed else builder.icmp_unsigned)(name, *operands)


def _apply_to_floats(builder: Any, name: str, exact: bool, operands: Sequence[Any]) -> Any:
    kind = operands[0].type
    if not name.isidentifier():
        return (builder.fcmp_unordered if name == "!=" else builder.fcmp_ordered)(name, *operands)
    if name == "negate":
        return builder.fsub(kind(-0.0), *operands)
    if name in _FLOAT and not exact:
        return getattr(builder, _FLOAT[name])(*operands)
    if name in _FLOAT or name in _INSTRUCTIONS:
        # An instruction that names its rounding is never fused.
        instruction = _INSTRUCTIONS.get(name) or f"{name[:3]}.rn.f{32 if kind == F32 else 64}"
        registers = ", ".join(f"${n}" for n in range(len(operands) + 1))
        return assembly(builder, f"{instruction} {registers};", [kind], operands, pure=True)[0]
    suffix = "f" if kind == F32 else ""
    return external(builder, f"__nv_{'fabs' if name == 'abs' else name}{suffix}", kind, *operands)


def convert(builder: Any, value: Any, source: str, target: str) -> Any:
    kind = type_of(target)
    if source == "bfloat16":
        wide = builder.bitcast(builder.shl(builder.zext(value, I32), I32(16)), F32)
        return wide if target == "float32" else convert(builder, wide, "float32", target)
    if target == "bfloat16":
        narrow = value if source == "float32" else convert(builder, value, source, "float32")
        return assembly(builder, "cvt.rn.bf16.f32 $0, $1;", [kind], [narrow], pure=True)[0]
    if "float16" in (source, target):
        rounding = ".rn" if target == "float16" else ""
        text = f"cvt{rounding}.f{8 * itemsize(target)}.f{8 * itemsize(source)} $0, $1;"
        return assembly(builder, text, [kind], [value], pure=True)[0]
    if is_float(source) and is_float(target):
        return (builder.fpext if kind == F64 else builder.fptrunc)(value, kind)
    if is_float(source):
        return (builder.fptosi if is_signed(target) else builder.fptoui)(value, kind)
    if is_float(target):
        return (builder.sitofp if is_signed(source) else builder.uitofp)(value, kind)
    if kind.width < value.type.width:
        return builder.trunc(value, kind)
    return (builder.sext if is_signed(source) else builder.zext)(value, kind)
