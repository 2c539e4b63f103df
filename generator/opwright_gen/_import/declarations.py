"""Gathers op_declare macros into one declaration for each op."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import NamedTuple

from .._check.adapters.format import SYMBOL, WORD
from .._model.frameworks import CPP_TRAITS
from .._yaml.problems import Code, Problems, Source, Span
from .macros import CppTerm, Macro, Unreadable, macros
from .symbols import registered_name

_MAX_INDEX = 255
_TYPES = {traits: name for name, traits in CPP_TRAITS.items()}
# Our families' names, where MindSpore's files have others.
_FAMILIES = {"nonlinear_fuc": "activation", "nn_pooling": "pooling"}


class DeclaredPort(NamedTuple):
    name: str
    is_list: bool = False
    is_attr: bool = False  # an input that the backend takes as an attr
    type: str | None = None


class DeclaredAttr(NamedTuple):
    backend: str
    type: str | None  # None if the C++ type has no counterpart


@dataclass
class DeclaredOp:
    op: str
    family: str
    span: Span
    inputs: dict[int, DeclaredPort] = field(default_factory=dict)
    attrs: dict[str, DeclaredAttr] = field(default_factory=dict)
    outputs: dict[int, DeclaredPort] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)  # each registered name, with its C++ symbol
    left_out: list[str] = field(default_factory=list)  # what a spec cannot say, with its place
    maps: dict[str, Span] = field(default_factory=dict)


def read_declarations(sources: Iterable[Source], problems: Problems) -> list[DeclaredOp]:
    """The ops of all the files. They are whole only if no error was added to `problems`."""
    reader = _MacroReader()
    for source in sources:
        errors, family = problems.errors, _family(source)
        found = list(macros(source, problems))
        if not found and problems.errors == errors:
            hint = "give a file with INPUT_MAP, ATTR_MAP, OUTPUT_MAP and REG_ADPT_DESC"
            problems.add(Code.UNREADABLE, Span(source), "the file declares no op", hint)
        for macro in found:
            try:
                reader.add(macro, family)
            except Unreadable as error:
                error.report(problems)
    if problems.errors:
        return []  # a macro that is lost would be reported again as missing
    return reader.finish(problems)


class _MacroReader:
    def __init__(self) -> None:
        self._ops: dict[str, DeclaredOp] = {}
        self._constants: dict[str, str] = {}
        self._registered: list[tuple[DeclaredOp, str]] = []

    def add(self, macro: Macro, family: str) -> None:
        call, value = macro
        if value is None:
            _, symbol, adapter = _parts(call, "REG_ADPT_DESC(label, name, ADPT_DESC(Op))", 3)
            op = self._op(_parts(adapter, "ADPT_DESC(Op)", 1, 2)[-1], family)
            self._registered.append((op, _symbol(symbol)))
        elif call.parts is None:
            self._constants[call.head] = value.head.strip('"')
        else:
            op = self._op(_parts(call, f"{call.head}(Op)", 1)[0], family)
            kind = call.head.removeprefix("CUST_")
            if kind in op.maps:
                message = f"`{kind}({op.op})` is also declared at {op.maps[kind]}"
                raise Unreadable(call.span, message, "keep one")
            op.maps[kind] = call.span
            _add_map(op, kind, value)

    def finish(self, problems: Problems) -> list[DeclaredOp]:
        for op, symbol in self._registered:
            op.names.setdefault(registered_name(symbol, self._constants), symbol)
        for op in self._ops.values():
            maps = {kind.removeprefix("DYN_") for kind in op.maps}
            missing = [kind for kind in ("INPUT_MAP", "ATTR_MAP", "OUTPUT_MAP") if kind not in maps]
            if not op.names:
                missing.append("REG_ADPT_DESC")
            if missing:
                hint = "copy the whole declaration, or give its file too"
                problems.add(Code.MISSING_KEY, op.span, f"`{op.op}` has no {', '.join(missing)}", hint)
        return list(self._ops.values())

    def _op(self, term: CppTerm, family: str) -> DeclaredOp:
        name = _word(term)
        return self._ops.setdefault(name, DeclaredOp(name, family, term.span))


def _add_map(op: DeclaredOp, kind: str, value: CppTerm) -> None:
    if value.parts is None and value.head.startswith("EMPTY_"):
        return
    if value.head:
        raise _misfit(value, f"{{...}} or EMPTY_{kind}")
    if kind.removeprefix("DYN_") not in ("INPUT_MAP", "OUTPUT_MAP", "ATTR_MAP", "INPUT_ATTR_MAP"):
        op.left_out.append(f"{kind} ({op.maps[kind]})")
        return
    for item in value.parts or ():
        key, description = _parts(item, "{key, description}", 2)
        if kind == "ATTR_MAP":
            if not key.head.startswith('"') or (name := _word(key)) in op.attrs:
                raise _misfit(key, "an attr's name in quotes, once")
            op.attrs[name] = _attr(op, description)
            continue
        ports, first = (op.outputs, 0) if "OUTPUT" in kind else (op.inputs, 1)
        index = int(key.head) if re.fullmatch("[0-9]{1,3}", str(key)) else -1
        if not first <= index <= _MAX_INDEX or index in ports:
            raise _misfit(key, f"an index from {first} to {_MAX_INDEX} that is not used yet")
        if kind == "INPUT_ATTR_MAP":
            attr = _attr(op, description)
            ports[index] = DeclaredPort(attr.backend, is_attr=True, type=attr.type)
        else:
            name = _word(_parts(description, f"{kind.removesuffix('MAP')}DESC(name)", 1)[0])
            ports[index] = DeclaredPort(name, is_list=kind.startswith("DYN_"))


def _attr(op: DeclaredOp, description: CppTerm) -> DeclaredAttr:
    name, *traits = _parts(description, "ATTR_DESC(name, AnyTraits<type>())", 2, 3, 4)
    spelt = (re.sub(r"\bu?int(32|64)_t\b|\bint\b", "int64_t", str(trait)) for trait in traits)
    found = _TYPES.get(tuple(re.sub(r"(?<!:)\b(?=string|vector)", "std::", trait) for trait in spelt))
    if found is None:
        op.left_out.append(f"the type of `{_word(name)}` ({traits[0].span})")
    return DeclaredAttr(_word(name), found)


def _parts(term: CppTerm, form: str, *counts: int) -> tuple[CppTerm, ...]:
    """The parts of a term that must have this form."""
    head = form.partition("(")[0] if form[0] != "{" else ""
    if term.head not in (head, f"CUST_{head}") or term.parts is None or len(term.parts) not in counts:
        raise _misfit(term, form)
    return term.parts


def _word(term: CppTerm) -> str:
    if term.parts is not None or not re.fullmatch(f'{WORD}|"{WORD}"', term.head):
        raise _misfit(term, "a name of up to 64 ASCII letters, digits and `_`")
    return term.head.strip('"')


def _symbol(term: CppTerm) -> str:
    if term.head in ("string", "std::string") and term.parts:
        term = term.parts[0]
    if not re.fullmatch(SYMBOL, str(term)):
        raise _misfit(term, 'kNameOp, prim::kPrimOp->name() or "Op"')
    return str(term)


def _misfit(term: CppTerm, wanted: str) -> Unreadable:
    return Unreadable(term.span, f"`{str(term)[:60]}` cannot be read", f"expected {wanted}")


def _family(source: Source) -> str:
    """The name that the file, or the header that it includes, has before `_ops_declare`."""
    includes = (line[:200] for line in source.lines if line.startswith("#include"))
    for text in (PurePath(source.path).name, *includes):
        if found := re.search(r"([a-z][a-z0-9_]*)_ops_declare\.", text):
            return _FAMILIES.get(found[1], found[1])
    return "imported"
