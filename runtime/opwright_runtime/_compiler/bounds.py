"""Puts a check before every memory access of an optimised kernel, for the bounds-checked mode.

Working on LLVM's text covers raw pointers, vector intrinsics and copies alike. An access outside the ranges
of the launch's guard (see checked.py), the stack and the kernel's constants is recorded, and not made.
"""

import itertools
import re
from collections.abc import Iterator
from typing import Any

from . import backend, loader

_SPARE_BYTES = 4096
_ACCESS = re.compile(r"(\s*(?:\S+ = load|store) (?:volatile )?)(.*)")
_CALL = re.compile(r"(.*\bcall .*@llvm\.([\w.]+)\()(.*)(\)[^()]*)")
_HARMLESS = ("lifetime.", "prefetch", "experimental.noalias", "assume", "invariant.")

# The guard's words: the first bad address, its size, the number of ranges, the top of the outermost kernel's
# stack, then each range's start and end.
_SUPPORT = """
@{guard} = external global ptr
@opwright.spare = internal global [{spare} x i8] zeroinitializer, align 64

define internal i1 @opwright.within(ptr %p, i64 %n, ptr %start, ptr %end) alwaysinline {{
  %a = ptrtoint ptr %p to i64
  %s = ptrtoint ptr %start to i64
  %e = ptrtoint ptr %end to i64
  %room = sub i64 %e, %a
  %above = icmp uge i64 %a, %s
  %below = icmp ule i64 %a, %e
  %fits = icmp ule i64 %n, %room
  %inside = and i1 %above, %below
  %ok = and i1 %inside, %fits
  ret i1 %ok
}}

define internal i1 @opwright.check(ptr %p, i64 %n, ptr %low, ptr %frame) noinline {{
start:
  %guard = load ptr, ptr @{guard}
  %size.at = getelementptr i64, ptr %guard, i64 1
  %count.at = getelementptr i64, ptr %guard, i64 2
  %top.at = getelementptr i64, ptr %guard, i64 3
  %ranges = getelementptr i64, ptr %guard, i64 4
  %top = load ptr, ptr %top.at
  %outer = icmp ugt ptr %frame, %top
  %high = select i1 %outer, ptr %frame, ptr %top
  store ptr %high, ptr %top.at
  %count = load i64, ptr %count.at
  %empty = icmp eq i64 %n, 0
  br i1 %empty, label %fine, label %range
range:
  %i = phi i64 [0, %start], [%next, %more]
  %from.at = getelementptr [2 x ptr], ptr %ranges, i64 %i, i64 0
  %to.at = getelementptr [2 x ptr], ptr %ranges, i64 %i, i64 1
  %from = load ptr, ptr %from.at
  %to = load ptr, ptr %to.at
  %hit = call i1 @opwright.within(ptr %p, i64 %n, ptr %from, ptr %to)
  br i1 %hit, label %fine, label %more
more:
  %next = add i64 %i, 1
  %again = icmp slt i64 %next, %count
  br i1 %again, label %range, label %own
own:
  %own.0 = call i1 @opwright.within(ptr %p, i64 %n, ptr %low, ptr %high)
{constants}
  br i1 %own.{last}, label %fine, label %outside
outside:
  %earlier = load i64, ptr %size.at
  %first = icmp eq i64 %earlier, 0
  br i1 %first, label %record, label %refuse
record:
  store ptr %p, ptr %guard
  store i64 %n, ptr %size.at
  br label %refuse
refuse:
  ret i1 false
fine:
  ret i1 true
}}
"""


def instrument(module: Any) -> Any:
    sizes = backend.machine().target_data
    constants = []
    for n, variable in enumerate(module.global_variables, 1):
        name, size = f'@"{variable.name}"', sizes.get_abi_size(variable.global_value_type)
        span = f"ptr {name}, ptr getelementptr (i8, ptr {name}, i64 {size})"
        constants.append(f"  %in.{n} = call i1 @opwright.within(ptr %p, i64 %n, {span})")
        constants[-1] += f"\n  %own.{n} = or i1 %own.{n - 1}, %in.{n}"
    text = "\n".join(_Rewriter().rewrite(str(module).splitlines()))
    text += _SUPPORT.format(
        guard=loader.GUARD_SYMBOL, spare=_SPARE_BYTES, constants="\n".join(constants), last=len(constants)
    )
    return backend.parse(text)


class _Rewriter:
    def __init__(self) -> None:
        self._numbers = itertools.count()
        self._before: list[str] = []

    def rewrite(self, lines: list[str]) -> Iterator[str]:
        for line in lines:
            if access := _ACCESS.fullmatch(line):
                line = access[1] + ", ".join(self._access(_split(access[2]), "store" in access[1].split()))
            elif (call := _CALL.fullmatch(line)) and "ptr" in call[3] and not call[2].startswith(_HARMLESS):
                line = call[1] + ", ".join(self._intrinsic(call[2], _split(call[3]))) + call[4]
            yield from self._before
            yield line
            self._before.clear()

    def _emit(self, instruction: str) -> str:
        name = f"%opwright.{next(self._numbers)}"
        self._before.append(f"  {name} = {instruction}")
        return name

    def _check(self, pointer: str, nbytes: str) -> str:
        low = self._emit("call ptr @llvm.stacksave.p0()")
        high = self._emit("call ptr @llvm.frameaddress.p0(i32 0)")
        return self._emit(f"call i1 @opwright.check(ptr {pointer}, i64 {nbytes}, ptr {low}, ptr {high})")

    def _access(self, parts: list[str], store: bool) -> list[str]:
        kind, pointer = _type(parts[0]) if store else parts[0], _value(parts[1])
        ok = self._check(pointer, _size(kind))
        safe = self._emit(f"select i1 {ok}, ptr {pointer}, ptr @opwright.spare")
        return [parts[0], f"ptr {safe}", *(part for part in parts[2:] if part.startswith("align"))]

    def _intrinsic(self, name: str, parts: list[str]) -> list[str]:
        if name.startswith(("memcpy", "memmove", "memset")):
            length = _value(parts[2])
            for part in parts[:2]:
                if part.startswith("ptr"):
                    ok = self._check(_value(part), _value(parts[2]))
                    length = self._emit(f"select i1 {ok}, i64 {length}, i64 0")
            return [*parts[:2], f"i64 {length}", *parts[3:]]
        masked = re.match(r"masked\.(load|store|gather|scatter)\.v(\d+)[a-z]+(\d+)", name)
        if masked is None:
            raise ValueError(f"llvm.{name} cannot be checked for bounds")
        lanes, item = int(masked[2]), int(masked[3]) // 8
        kind = f"<{lanes} x i1>"
        at = next(i for i, part in enumerate(parts) if part.startswith(kind))
        mask, where = _value(parts[at]), _value(parts[masked[1] in ("store", "scatter")])
        if masked[1] in ("load", "store"):
            ok = self._check_span(where, mask, lanes, item)
        else:
            ok = self._check_lanes(where, mask, lanes, item)
        kept = self._emit(f"select i1 {ok}, {kind} {mask}, {kind} zeroinitializer")
        return [*parts[:at], f"{kind} {kept}", *parts[at + 1 :]]

    def _check_span(self, pointer: str, mask: str, lanes: int, item: int) -> str:
        """From the first lane that is on to the last."""
        width = max(lanes, 64)
        word = f"i{width}"
        bits = self._emit(f"bitcast <{lanes} x i1> {mask} to i{lanes}")
        if lanes < width:
            bits = self._emit(f"zext i{lanes} {bits} to {word}")
        first = self._emit(f"call {word} @llvm.cttz.{word}({word} {bits}, i1 false)")
        after = self._emit(f"call {word} @llvm.ctlz.{word}({word} {bits}, i1 false)")
        end = self._emit(f"sub {word} {width}, {after}")
        count = self._emit(f"call {word} @llvm.usub.sat.{word}({word} {end}, {word} {first})")
        if width > 64:
            count = self._emit(f"trunc {word} {count} to i64")
        start = self._emit(f"getelementptr [{item} x i8], ptr {pointer}, {word} {first}")
        return self._check(start, self._emit(f"mul i64 {count}, {item}"))

    def _check_lanes(self, pointers: str, mask: str, lanes: int, item: int) -> str:
        ok = "true"
        for lane in range(lanes):
            on = self._emit(f"extractelement <{lanes} x i1> {mask}, i64 {lane}")
            pointer = self._emit(f"extractelement <{lanes} x ptr> {pointers}, i64 {lane}")
            good = self._check(pointer, self._emit(f"select i1 {on}, i64 {item}, i64 0"))
            ok = self._emit(f"and i1 {ok}, {good}")
        return ok


def _split(text: str, separator: str = ",") -> list[str]:
    """Split at the separators that are outside brackets and quotes."""
    parts, depth, quoted = [""], 0, False
    for character in text:
        quoted ^= character == '"'
        depth += 0 if quoted else (character in "([{<") - (character in ")]}>")
        if character == separator and depth == 0 and not quoted:
            parts.append("")
        else:
            parts[-1] += character
    return [part.strip() for part in parts]


def _type(operand: str) -> str:
    return _split(operand, " ")[0]


def _value(operand: str) -> str:
    """An operand without its type and attributes."""
    words = _split(operand, " ")
    openers = [i for i, word in enumerate(words) if word in ("getelementptr", "inttoptr", "splat")]
    return " ".join(words[openers[0] if openers else -1 :])


def _size(kind: str) -> str:
    if vector := re.fullmatch(r"<(\d+) x (\w+)>", kind):  # these are padded to a power of two in arrays
        kind = f"[{vector[1]} x {vector[2]}]"
    return f"ptrtoint (ptr getelementptr ({kind}, ptr null, i64 1) to i64)"
