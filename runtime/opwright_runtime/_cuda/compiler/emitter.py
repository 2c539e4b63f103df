"""The machine whose instructions become LLVM IR and inline PTX. Its arrays hold LLVM values."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir

from ..._dtypes import Array, is_float, itemsize
from ..emit.machine import Memory
from ..frames.launch import Precision
from . import scalars
from .scalars import F32, I1, I16, I32, assembly, type_of

_SPACES = {"input": "global.nc", "global": "global", "shared": "shared"}
_SHARED_SPACE = 3
_HALVES = {"float16": "f16", "bfloat16": "bf16"}


class Uniform(NamedTuple):
    """An ordinary int32 of the kernel."""

    value: Any


def as_values(items: Sequence[Any], shape: Sequence[int]) -> Array:
    values = np.empty(len(items), object)
    values[:] = items
    return values.reshape(*shape[:2], 1)


def _each(function: Callable[..., Any], *operands: Array) -> Array:
    cells = np.broadcast(*operands)
    return as_values([function(*cell) for cell in cells], cells.shape)


def _register_list(first: int, count: int) -> str:
    return "{" + ", ".join(f"${n}" for n in range(first, first + count)) + "}"


def _accesses(addresses: Array, mask: Array | None, rows: int = 1) -> tuple[tuple[int, int], Iterator[Any]]:
    """The shape of the accesses, and for each its address and its predicate, if any."""
    operands = [addresses, *([] if mask is None else [mask])]
    shape = np.broadcast_shapes((rows, 1, 1), *(operand.shape for operand in operands))
    return (shape[0], shape[1]), zip(*(np.broadcast_to(operand, shape).ravel() for operand in operands))


class _VectorAccess:
    """`width` elements as the registers of one access."""

    def __init__(self, builder: Any, dtype: str, width: int) -> None:
        self._builder, self._element, self._width = builder, type_of(dtype), width
        bits = 8 * itemsize(dtype) * width
        self._word = ir.IntType(min(bits, max(32, 8 * itemsize(dtype))))
        self.count = bits // self._word.width
        self.register = I16 if bits == 8 else self._word
        self.suffix = (f".v{self.count}" if self.count > 1 else "") + (
            ".u8" if bits == 8 else f".b{self._word.width}"
        )
        self._packing = ir.VectorType(self._element, width // self.count)

    def unpack(self, registers: Sequence[Any]) -> list[Any]:
        builder = self._builder
        words = [builder.trunc(register, self._word) for register in registers]
        if self._packing.count == 1:
            return [builder.bitcast(word, self._element) for word in words]
        vectors = [builder.bitcast(word, self._packing) for word in words]
        return [
            builder.extract_element(vector, I32(n)) for vector in vectors for n in range(self._packing.count)
        ]

    def pack(self, elements: Sequence[Any]) -> list[Any]:
        builder, count, registers = self._builder, self._packing.count, []
        for first in range(0, self._width, count):
            word = elements[first] if count == 1 else self._packing(ir.Undefined)
            for n in range(count if count > 1 else 0):
                word = builder.insert_element(word, elements[first + n], I32(n))
            registers.append(builder.zext(builder.bitcast(word, self._word), self.register))
        return registers


class Emitter:
    def __init__(self, builder: Any, precision: Precision) -> None:
        self._builder, self.precision = builder, precision

    def _instruction(self, text: str, *arguments: Any) -> None:
        assembly(self._builder, text, [], arguments)

    def constant(self, numbers: Array, dtype: str) -> Array:
        return _each(lambda number: scalars.constant(number, dtype), numbers)

    def special(self, name: str) -> Array:
        builder, module = self._builder, self._builder.module
        if name != "shared":
            register = "tid" if name == "thread" else "ctaid"
            return as_values(
                [scalars.external(builder, f"llvm.nvvm.read.ptx.sreg.{register}.x", I32)], (1, 1)
            )
        if "shared" not in module.globals:
            memory = ir.GlobalVariable(module, ir.ArrayType(ir.IntType(8), 0), "shared", _SHARED_SPACE)
            memory.linkage, memory.align = "external", 1024  # the period of a panel's permutation
        return as_values([builder.ptrtoint(module.globals["shared"], I32)], (1, 1))

    def apply(self, name: str, dtype: str, *operands: Array) -> Array:
        exact = self.precision == "exact"
        return _each(lambda *cell: scalars.apply(self._builder, name, dtype, exact, *cell), *operands)

    def cast(self, values: Array, source: str, target: str) -> Array:
        return _each(lambda value: scalars.convert(self._builder, value, source, target), values)

    def bitcast(self, values: Array, source: str, target: str) -> Array:
        return _each(lambda value: self._builder.bitcast(value, type_of(target)), values)

    def uniform(self, values: Array) -> Uniform:
        return Uniform(values.item())

    def fork(
        self, condition: Array, then: Callable[[], Array | None], otherwise: Callable[[], Array | None]
    ) -> Array | None:
        builder, results, ends = self._builder, [], []
        with builder.if_else(condition.item()) as sides:
            for side, function in zip(sides, (then, otherwise)):
                with side:
                    results.append(function())
                    ends.append(builder.block)

        def merge(*values: Any) -> Any:
            phi = builder.phi(values[0].type)
            for value, end in zip(values, ends):
                phi.add_incoming(value, end)
            return phi

        return None if results[0] is None or results[1] is None else _each(merge, results[0], results[1])

    def load(self, memory: Memory, addresses: Array, dtype: str, width: int, mask: Array | None) -> Array:
        vector = _VectorAccess(self._builder, dtype, width)
        count, elements = vector.count, []
        text = f"ld.{_SPACES[memory]}{vector.suffix} {_register_list(0, count)}, [${count}];"
        if mask is not None:
            zeros = "".join(f"mov.b{vector.register.width} ${n}, 0; " for n in range(count))
            text = f"{zeros}@p {text}"
        (rows, lanes), accesses = _accesses(addresses, mask)
        for access in accesses:
            registers = assembly(self._builder, text, [vector.register] * count, access, memory == "input")
            elements += vector.unpack(registers)
        return as_values(elements, (rows, lanes * width))

    def store(self, memory: Memory, addresses: Array, values: Array, dtype: str, mask: Array | None) -> None:
        (rows, lanes), accesses = _accesses(addresses, mask, values.shape[0])
        width = values.shape[1] // lanes
        vector = _VectorAccess(self._builder, dtype, width)
        guard = "" if mask is None else "@p "
        text = f"{guard}st.{memory}{vector.suffix} [${vector.count}], {_register_list(0, vector.count)};"
        for elements, access in zip(
            np.broadcast_to(values, (rows, *values.shape[1:])).reshape(-1, width), accesses
        ):
            self._instruction(text, *vector.pack(list(elements)), *access)

    def add_atomically(self, addresses: Array, values: Array, dtype: str, mask: Array | None) -> None:
        kind = f"{'f' if is_float(dtype) else 'u'}{8 * itemsize(dtype)}"
        for cell in np.broadcast(addresses, values, as_values([I1(1)], (1, 1)) if mask is None else mask):
            self._instruction(f"@p red.global.add.{kind} [$0], $1;", *cell)

    def barrier(self) -> None:
        self._instruction("bar.sync 0;")

    def shuffle(self, values: Array, distance: int) -> Array:
        text = f"shfl.sync.bfly.b32 $0, $1, {distance}, 31, -1;"
        return _each(lambda value: assembly(self._builder, text, [I32], [value])[0], values)

    def first_in_warp(self, values: Array) -> Array:
        text = "shfl.sync.idx.b32 $0, $1, 0, 31, -1;"
        return _each(lambda value: assembly(self._builder, text, [I32], [value])[0], values)

    def start_copy(self, shared: Array, addresses: Array, sizes: Array, cached: bool) -> None:
        for cell in np.broadcast(shared, addresses, sizes):
            self._instruction(f"cp.async.{'ca' if cached else 'cg'}.shared.global [$0], [$1], 16, $2;", *cell)

    def commit_copies(self) -> None:
        self._instruction("cp.async.commit_group;")

    def await_copies(self, pending: int, for_warpgroups: bool) -> None:
        self._instruction(f"cp.async.wait_group {pending};")
        if for_warpgroups:
            self._instruction("fence.proxy.async.shared::cta;")

    def load_matrices(self, addresses: Array, transposed: bool) -> Array:
        modifier = ".trans" if transposed else ""
        text = f"ldmatrix.sync.aligned.m8n8.x4{modifier}.shared.b16 {_register_list(0, 4)}, [$4];"
        words = [word for a in addresses.ravel() for word in assembly(self._builder, text, [I32] * 4, [a])]
        return as_values(words, (addresses.shape[0], 4))

    def pack(self, low: Array, high: Array, dtype: str) -> Array:
        text = f"cvt.rn.{_HALVES[dtype]}x2.f32 $0, $1, $2;"
        return _each(lambda *pair: assembly(self._builder, text, [I32], pair, pure=True)[0], high, low)

    def multiply_warp(self, dtype: str, total: Array, left: Array, right: Array) -> Array:
        operands = ", ".join(_register_list(*registers) for registers in ((0, 4), (8, 4), (12, 2), (0, 4)))
        text = f"mma.sync.aligned.m16n8k16.row.col.f32.{_HALVES[dtype]}.{_HALVES[dtype]}.f32 {operands};"
        arguments = [*total.ravel(), *left.ravel(), *right.ravel()]
        return as_values(assembly(self._builder, text, [F32] * 4, arguments, tied=4), (2, 2))

    def _with_totals(self, text: str, total: Array, *others: Any, reads: bool = True) -> Array:
        """A warpgroup's registers hold each 8 columns of both rows in turn."""
        order = np.arange(total.size).reshape(2, -1, 2).swapaxes(0, 1).ravel()
        tied = total.ravel()[order if reads else order[:0]]
        results = assembly(self._builder, text, [F32] * total.size, [*tied, *others], tied=len(tied))
        return as_values([results[n] for n in np.argsort(order)], total.shape)

    def multiply_warpgroup(
        self, dtype: str, total: Array, left: Array, right: Array, transposed: Sequence[bool], adds: bool
    ) -> Array:
        count, words, kind = total.size, left.shape[1], _HALVES[dtype]
        first, lines = count * (1 + adds), ["wgmma.fence.sync.aligned;"]
        turns = ", ".join(f"{each:d}" for each in (transposed if words == 1 else transposed[1:]))
        for row in range(len(left)):
            own = f"${first + row}" if words == 1 else _register_list(first + row * words, words)
            lines.append(
                f"wgmma.mma_async.sync.aligned.m64n{2 * count}k16.f32.{kind}.{kind} "
                f"{_register_list(0, count)}, {own}, "
                f"${first + left.size + row}, {adds or row > 0:d}, 1, 1, {turns};"
            )
        lines.append("wgmma.commit_group.sync.aligned;")
        return self._with_totals("\n\t".join(lines), total, *left.ravel(), *right.ravel(), reads=adds)

    def await_warpgroup(self, total: Array, pending: int) -> Array:
        return self._with_totals(f"wgmma.wait_group.sync.aligned {pending};", total)
