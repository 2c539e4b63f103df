"""The machine behind tiles while Numba compiles: each operation emits LLVM IR or inline PTX."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from llvmlite import ir

from ..._dtypes import Array
from ..launch import INDEX
from .tile import COMPARISONS, DTYPES, Plain, Tile

_WORD, _SHORT = ir.IntType(32), ir.IntType(16)
_CONSTRAINTS = {"i1": "b", "i16": "h", "i32": "r", "i64": "l", "float": "f", "double": "d"}
_BITWISE = {"and": "and_", "or": "or_", "xor": "xor", "left_shift": "shl"}
_UNSIGNED = {"unsigned_quotient": "udiv", "unsigned_remainder": "urem"}
_ARITHMETIC = {"add": "add", "subtract": "sub", "multiply": "mul", "divide": "div"}
_SIGNED = {"quotient": ("udiv", "sdiv"), "right_shift": ("lshr", "ashr")}
_FLOAT32_PTX = {
    "maximum": "max.NaN.f32",
    "minimum": "min.NaN.f32",
    "rough_exp2": "ex2.approx.ftz.f32",
    "rough_reciprocal": "rcp.approx.ftz.f32",
}


def llvm_type(dtype: str) -> Any:
    """A float16 is only ever moved or converted, so its bits stand for it."""
    if dtype in ("float32", "float64"):
        return ir.FloatType() if dtype == "float32" else ir.DoubleType()
    return ir.IntType(1 if dtype == "bool" else 8 * DTYPES[dtype].itemsize)


def gathered(values: Sequence[Any], shape: Sequence[int]) -> Array:
    cells = np.empty(len(values), object)
    for number, value in enumerate(values):
        cells[number] = value
    return cells.reshape(shape)


def _each(function: Callable[..., Any], *cells: Array) -> Array:
    together = np.broadcast(*cells)
    return gathered([function(*values) for values in together], together.shape)


class Emitter:
    def __init__(self, builder: Any, exact: bool) -> None:
        self.builder = builder
        self.exact = exact

    def ptx(self, text: str, results: Sequence[Any], *values: Any, pure: bool = False) -> list[Any]:
        """Inline PTX, whose `$0`... are the results and then the values."""
        constraints = [f"={_CONSTRAINTS[str(kind)]}" for kind in results]
        constraints += [_CONSTRAINTS[str(value.type)] for value in values]
        return self._assembly(text, results, constraints, values, pure)

    def _assembly(
        self, text: str, results: Sequence[Any], constraints: list[str], values: Sequence[Any], pure: bool
    ) -> list[Any]:
        several = len(results) > 1
        result = ir.LiteralStructType(results) if several else results[0] if results else ir.VoidType()
        signature = ir.FunctionType(result, [value.type for value in values])
        assembly = ir.InlineAsm(signature, text, ",".join(constraints + ["~{memory}"] * (not pure)), not pure)
        call = self.builder.call(assembly, values, attrs=("nounwind", "readnone" if pure else "convergent"))
        return [self.builder.extract_value(call, n) if several else call for n in range(len(results))]

    def _call(self, name: str, result: Any, *values: Any) -> Any:
        module = self.builder.module
        signature = ir.FunctionType(result, [value.type for value in values])
        return self.builder.call(module.globals.get(name) or ir.Function(module, signature, name), values)

    def constant(self, values: Array, dtype: str) -> Array:
        stored = values.view(np.uint16) if dtype == "float16" else values
        return gathered([llvm_type(dtype)(value) for value in stored.ravel().tolist()], values.shape)

    def plain(self, value: Tile) -> Plain:
        return Plain(value)

    def apply(self, name: str, dtype: str, cells: Sequence[Array]) -> Array:
        if DTYPES[dtype].kind == "f":
            return _each(lambda *values: self._float(name, dtype, *values), *cells)
        return _each(lambda *values: self._integer(name, dtype, *values), *cells)

    def _float(self, name: str, dtype: str, *values: Any) -> Any:
        builder, kind = self.builder, llvm_type(dtype)
        if name in COMPARISONS:
            compare = builder.fcmp_unordered if name == "not_equal" else builder.fcmp_ordered
            return compare(COMPARISONS[name], *values)
        if name == "multiply" and self.exact:  # neither compiler fuses a product that names its rounding
            return self.ptx(f"mul.rn.f{dtype[-2:]} $0, $1, $2;", [kind], *values, pure=True)[0]
        if name in _ARITHMETIC:
            return getattr(builder, "f" + _ARITHMETIC[name])(*values)
        if name == "negative":
            return builder.fsub(kind(-0.0), *values)
        if name in _FLOAT32_PTX:
            operands = ", ".join(f"${n}" for n in range(len(values) + 1))
            return self.ptx(f"{_FLOAT32_PTX[name]} {operands};", [kind], *values, pure=True)[0]
        return self._call(f"__nv_{name}{'f' * (dtype == 'float32')}", kind, *values)

    def _integer(self, name: str, dtype: str, a: Any, b: Any) -> Any:
        builder, signed = self.builder, DTYPES[dtype].kind == "i"
        if name in COMPARISONS:
            return (builder.icmp_signed if signed else builder.icmp_unsigned)(COMPARISONS[name], a, b)
        if name in _ARITHMETIC:
            return getattr(builder, _ARITHMETIC[name])(a, b, flags=["nsw"] * (dtype == INDEX))
        return getattr(builder, _BITWISE.get(name) or _UNSIGNED.get(name) or _SIGNED[name][signed])(a, b)

    def select(self, mask: Array, then: Array, otherwise: Array) -> Array:
        return _each(self.builder.select, mask, then, otherwise)

    def bits(self, cells: Array, dtype: str) -> Array:
        return _each(lambda value: self.builder.bitcast(value, llvm_type(dtype)), cells)

    def cast(self, cells: Array, source: str, dtype: str) -> Array:
        return _each(lambda value: self._cast(value, source, dtype), cells)

    def _cast(self, value: Any, source: str, dtype: str) -> Any:
        builder, old, new, kind = self.builder, DTYPES[source], DTYPES[dtype], llvm_type(dtype)
        if "float16" in (source, dtype):
            rounding = ".rn" * (dtype == "float16")
            return self.ptx(f"cvt{rounding}.f{dtype[-2:]}.f{source[-2:]} $0, $1;", [kind], value, pure=True)[
                0
            ]
        if old.kind == new.kind == "f":
            return (builder.fpext if new.itemsize > old.itemsize else builder.fptrunc)(value, kind)
        if new.kind == "f":
            return (builder.sitofp if old.kind == "i" else builder.uitofp)(value, kind)
        if old.kind == "f":
            text = f"cvt.rzi.{'s' if new.kind == 'i' else 'u'}{kind.width}.f{source[-2:]} $0, $1;"
            whole = self.ptx(text, [ir.IntType(max(kind.width, 32))], value, pure=True)[0]
            return builder.select(
                builder.fcmp_ordered("==", value, value), builder.trunc(whole, kind), kind(0)
            )
        if kind.width <= value.type.width:
            return builder.trunc(value, kind)
        return (builder.sext if old.kind == "i" else builder.zext)(value, kind)

    def branch(self, needed: Array, usual: Array, special: Callable[[], Array]) -> Array:
        before = self.builder.block
        with self.builder.if_then(needed.item(), likely=False):
            cells, within = special(), self.builder.block

        def merged(old: Any, new: Any) -> Any:
            phi = self.builder.phi(old.type)
            phi.add_incoming(old, before)
            phi.add_incoming(new, within)
            return phi

        return _each(merged, usual, cells)

    def register(self, name: str) -> Array:
        return gathered([self._call(f"llvm.nvvm.read.ptx.sreg.{name}.x", _WORD)], (1, 1))

    def shared_base(self) -> Array:
        module = self.builder.module
        if "shared" not in module.globals:
            variable = ir.GlobalVariable(module, ir.ArrayType(ir.IntType(8), 0), "shared", addrspace=3)
            variable.linkage, variable.align = "external", 1024
        return gathered([self.builder.ptrtoint(module.globals["shared"], _WORD)], (1, 1))

    def read(self, space: str, dtype: str, addresses: Array, width: int, mask: Array | None) -> Array:
        """`width` elements at each address, or zeros where masked. `global.nc` memory must not change."""
        suffix, kinds = _transfer(dtype, width)
        count, values = len(kinds), []
        text = f"ld.{space}.{suffix} {_vector(0, count)}, [${count}];"
        if mask is not None:
            zeros = "".join(f"mov.b{kind.width} ${n}, 0; " for n, kind in enumerate(kinds))
            text = f"{zeros}@${count + 1} {text}"
        # Results are written before the address is read, so they must not share its register.
        constraints = [f"=&{_CONSTRAINTS[str(kind)]}" for kind in kinds]
        for operands in np.broadcast(addresses, *([] if mask is None else [mask])):
            inputs = [_CONSTRAINTS[str(operand.type)] for operand in operands]
            words = self._assembly(text, kinds, constraints + inputs, operands, space == "global.nc")
            values += self._unpacked(words, dtype, width)
        return gathered(values, (len(addresses), -1))

    def write(self, space: str, dtype: str, addresses: Array, cells: Array, mask: Array | None) -> None:
        rows = cells.reshape(addresses.size, -1)
        suffix, kinds = _transfer(dtype, rows.shape[1])
        guard = "" if mask is None else f"@${len(kinds) + 1} "
        text = f"{guard}st.{space}.{suffix} [$0], {_vector(1, len(kinds))};"
        for row, (address, *valid) in zip(rows, np.broadcast(addresses, *([] if mask is None else [mask]))):
            self.ptx(text, [], address, *self._packed(list(row), kinds), *valid)

    def _unpacked(self, words: list[Any], dtype: str, width: int) -> list[Any]:
        builder, kind = self.builder, llvm_type(dtype)
        if width == len(words):
            return [(builder.trunc if str(kind) == "i8" else builder.bitcast)(word, kind) for word in words]
        count = width // len(words)
        vectors = [builder.bitcast(word, ir.VectorType(kind, count)) for word in words]
        return [builder.extract_element(vector, _WORD(n)) for vector in vectors for n in range(count)]

    def _packed(self, values: list[Any], kinds: list[Any]) -> list[Any]:
        builder, count = self.builder, len(values) // len(kinds)
        if count == 1:
            return [(builder.zext if str(v.type) == "i8" else builder.bitcast)(v, kinds[0]) for v in values]
        words = []
        for start in range(0, len(values), count):
            vector = ir.VectorType(values[0].type, count)(ir.Undefined)
            for n in range(count):
                vector = builder.insert_element(vector, values[start + n], _WORD(n))
            words.append(builder.bitcast(vector, kinds[0]))
        return words

    def claim(self, address: Array, mask: Array) -> Array:
        """Sets the int64 at the address; true for the one thread that found it 0."""
        text = "mov.b64 $0, 1; @$2 atom.global.exch.b64 $0, [$1], 1;"
        kind = ir.IntType(64)
        (old,) = self._assembly(text, [kind], ["=&l", "l", "b"], [address.item(), mask.item()], False)
        return gathered([self.builder.icmp_signed("==", old, kind(0))], (1, 1))

    def barrier(self) -> None:
        self.ptx("bar.sync 0;", [])

    def warp_barrier(self) -> None:
        self.ptx("bar.warp.sync 0xffffffff;", [])

    def shuffle(self, words: Array, distance: int) -> Array:
        """The 32-bit words of the lane whose number differs in the bit `distance`."""
        text = f"shfl.sync.bfly.b32 $0, $1, {distance}, 31, 0xffffffff;"
        return _each(lambda word: self.ptx(text, [_WORD], word)[0], words)

    def earlier_equals(self, key: Array) -> Array:
        """How many lower lanes of the warp hold the same int64."""
        text = "{ .reg .b32 lower; match.any.sync.b64 $0, $1, 0xffffffff; mov.b32 lower, %lanemask_lt;"
        return _each(
            lambda value: self.ptx(text + " and.b32 $0, $0, lower; popc.b32 $0, $0; }", [_WORD], value)[0],
            key,
        )

    def warp_maximum(self, word: Array) -> Array:
        return _each(
            lambda value: self.ptx("redux.sync.max.s32 $0, $1, 0xffffffff;", [_WORD], value)[0], word
        )

    def copy_async(self, targets: Array, sources: Array, size: int, used: Array) -> None:
        """Starts copying `used` bytes from global to shared memory, and zeros up to `size`."""
        text = f"cp.async.{'cg' if size == 16 else 'ca'}.shared.global [$0], [$1], {size}, $2;"
        for operands in np.broadcast(targets, sources, used):
            self.ptx(text, [], *operands)

    def commit_copies(self) -> None:
        self.ptx("cp.async.commit_group;", [])

    def await_copies(self, pending: int, for_warpgroups: bool) -> None:
        self.ptx(f"cp.async.wait_group {pending};" + " fence.proxy.async.shared::cta;" * for_warpgroups, [])

    def load_matrices(self, addresses: Array, transposed: bool) -> Array:
        """For each address, a row of four words: this lane's share of four 8x8 float16 matrices."""
        text = f"ldmatrix.sync.aligned.m8n8.x4{'.trans' * transposed}.shared.b16 {_vector(0, 4)}, [$4];"
        return gathered([w for at in addresses.flat for w in self.ptx(text, [_WORD] * 4, at)], (-1, 4))

    def multiply_matrices(self, sums: Array, left: Array, right: Array) -> Array:
        """Adds the warp's product of each 16x16 fragment of `left` and each 16x8 one of `right`."""
        operands = ", ".join((_vector(0, 4), _vector(4, 4), _vector(8, 2), _vector(10, 4)))
        text, values = f"mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {operands};", []
        for a, row in zip(left, sums):
            for b, old in zip(right, row.reshape(-1, 4)):
                values += self.ptx(text, [ir.FloatType()] * 4, *a, *b, *old)
        return gathered(values, sums.shape)

    def multiply_panels(self, sums: Array, left: Array, right: Array, transposed: tuple[bool, bool]) -> Array:
        """Starts adding a warpgroup's products of 64x16 by 16xN panels, which descriptors point to."""
        count = sums.size
        product = f"wgmma.mma_async.sync.aligned.m64n{2 * count}k16.f32.f16.f16 {_vector(0, count)}"
        options = f"1, 1, 1, {transposed[0]:d}, {transposed[1]:d}"
        first, lines = 2 * count, ["wgmma.fence.sync.aligned;"]
        for n in range(left.size):
            lines.append(f"{product}, ${first + n}, ${first + left.size + n}, {options};")
        return self._updated(
            " ".join([*lines, "wgmma.commit_group.sync.aligned;"]), sums, *left.flat, *right.flat
        )

    def await_panels(self, sums: Array, pending: int) -> Array:
        return self._updated(f"wgmma.wait_group.sync.aligned {pending};", sums)

    def _updated(self, text: str, sums: Array, *descriptors: Any) -> Array:
        constraints = ["=f"] * sums.size + [str(n) for n in range(sums.size)] + ["l"] * len(descriptors)
        values = self._assembly(
            text, [ir.FloatType()] * sums.size, constraints, [*sums.flat, *descriptors], False
        )
        return gathered(values, sums.shape)


def _transfer(dtype: str, width: int) -> tuple[str, list[Any]]:
    """How PTX spells an access of `width` elements, and the registers that it moves."""
    size = DTYPES[dtype].itemsize
    if size * width < 4:
        return f"u{8 * size * width}", [_SHORT]
    bits = max(32, 8 * size)
    count = 8 * size * width // bits
    return f"v{count}.b{bits}" if count > 1 else f"b{bits}", [ir.IntType(bits)] * count


def _vector(first: int, count: int) -> str:
    return f"${first}" if count == 1 else "{" + ", ".join(f"${first + n}" for n in range(count)) + "}"
