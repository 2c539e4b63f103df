"""Gathers op_declare macros into one declaration for each op."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import NamedTuple

from .._check.adapters.format import SYMBOL, WORD
from .._yaml.problems import Code, Problems, Source, Span
from .macros import Constant, CppTerm, Macro, Unreadable, statements
from .symbols import Symbols
from .traits import entry_type

_MAX_INDEX = 255
_PORT_MAPS = ("INPUT_MAP", "DYN_INPUT_MAP", "INPUT_ATTR_MAP", "OUTPUT_MAP", "DYN_OUTPUT_MAP")
# Our families' names, where MindSpore's files have others.
_FAMILIES = {"nonlinear_fuc": "activation", "nn_pooling": "pooling", "no": "no_op"}


class DeclaredPort(NamedTuple):
    name: str
    is_list: bool = False
    is_attr: bool = False  # an input that the backend takes as an attr
    type: str | None = None


class DeclaredAttr(NamedTuple):
    backend: str
    type: str | None  # as an entry's `types` has it; None if the C++ type has no counterpart


@dataclass
class DeclaredOp:
    op: str  # the backend's class: `CUST_INPUT_MAP(Op)` declares `CustOp`
    name: str  # for a spec
    family: str
    span: Span
    inputs: dict[int, DeclaredPort] = field(default_factory=dict)
    attrs: dict[str, DeclaredAttr] = field(default_factory=dict)
    outputs: dict[int, DeclaredPort] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)  # each registered name, with its C++ symbol
    choices: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by the backend's name for an attr
    left_out: list[str] = field(default_factory=list)  # what a spec cannot say, with its place
    guesses: list[str] = field(default_factory=list)  # what C++ does not say, and what stands in for it
    maps: dict[str, CppTerm] = field(default_factory=dict)
    is_readable: bool = True
    is_registered: bool = False  # if not, `names` holds a guess


class _Registration(NamedTuple):
    op: str
    symbol: str
    adapter: CppTerm


def read_declarations(sources: Iterable[Source], problems: Problems) -> list[DeclaredOp]:
    """The ops of all the files. One that cannot be read is left out, and `problems` has its place."""
    parsed = {source: list(statements(source)) for source in sources}
    constants = (each for found in parsed.values() for each in found if isinstance(each, Constant))
    reader = _MacroReader(Symbols(dict(constants)), problems)
    has_macros = any(not isinstance(each, Constant) for found in parsed.values() for each in found)
    for source, found in parsed.items():
        # A folder's headers may come along with its sources, and most of them only declare classes.
        if not (has_macros and (found or PurePath(source.path).suffix == ".h")):
            hint = "give a file with INPUT_MAP, ATTR_MAP, OUTPUT_MAP and REG_ADPT_DESC"
            problems.add(Code.UNREADABLE, Span(source), "the file declares no op", hint)
        reader.read((each for each in found if not isinstance(each, Constant)), _family(source))
    return reader.finish()


class _MacroReader:
    def __init__(self, symbols: Symbols, problems: Problems) -> None:
        self._symbols, self._problems = symbols, problems
        self._ops: dict[str, DeclaredOp] = {}
        self._registered: list[_Registration] = []

    def read(self, found: Iterable[Macro | Unreadable], family: str) -> None:
        """One file's macros."""
        ops: dict[str, DeclaredOp] = {}
        for each in found:
            try:
                if isinstance(each, Unreadable):
                    raise each
                if each.value is None:
                    self._registered.append(_registration(each.call))
                else:
                    self._add_map(_op_of(each.call, ops, family), each.call, each.value)
            except Unreadable as error:
                self._problems.add(Code.CODE_SYNTAX, error.span, error.message, error.hint)
                call = each.within if isinstance(each, Unreadable) else each.call
                # A registration's label is most often its op's name.
                if call and call.parts and _is_word(call.parts[0]):
                    _op_of(CppTerm(call.head, call.parts[:1], call.span), ops, family).is_readable = False
        for op in (op for op in ops.values() if op.maps or op.op not in self._ops):
            first = self._ops.setdefault(op.op, op)
            if op.is_readable and _signature(op) != _signature(first):
                message = f"`{op.op}` is declared in another way at {first.span}"
                self._problems.add(Code.REPEATED_OP, op.span, message, "give the files of one release")

    def finish(self) -> list[DeclaredOp]:
        names = self._symbols.registered_names({each.symbol for each in self._registered})
        # As in C++, the last registration of a name holds.
        holders = {names[each.symbol]: each for each in self._registered}
        for each in self._registered:
            name, op = names[each.symbol], self._ops.get(each.op)
            if op is None:
                message = f"`{each.op}` is registered, but has no maps"
                self._problems.add(Code.MISSING_KEY, each.adapter.span, message, "give its file too")
            elif holders[name].op != each.op:
                op.left_out.append(f"the name `{name}`, which {holders[name].adapter.span} registers again")
            else:
                op.names.setdefault(name, each.symbol)
                op.is_registered = True
                op.left_out += [f"{t.head} ({t.span})" for t in each.adapter.walk() if t.head == "ExtraAttr"][
                    :1
                ]
        for op in self._ops.values():
            if op.name != op.op and op.name in self._ops:
                op.name = op.op
            _guess_the_rest(op, op.name in holders)
        return [op for op in self._ops.values() if op.is_readable]

    def _add_map(self, op: DeclaredOp, call: CppTerm, value: CppTerm) -> None:
        kind = call.head.removeprefix("CUST_")
        if kind in op.maps:  # as in the two branches of an `#if`
            if str(value) != str(op.maps[kind]):
                op.left_out.append(f"a second {kind} ({call.span})")
            return
        op.maps[kind] = value
        if not value.parts and (value.parts == () or value.head.startswith("EMPTY_")):
            return
        if value.head:
            raise _misfit(value, f"{{...}} or EMPTY_{kind}")
        if kind not in (*_PORT_MAPS, "ATTR_MAP"):
            op.left_out.append(f"{kind} ({call.span})")
            return
        for item in value.parts or ():
            key, description = _parts(item, "{key, description}", 2)
            if kind == "ATTR_MAP":
                name = self._attr_name(key)
                is_repeated = name in op.attrs
                op.attrs.setdefault(name, self._attr(op, description))
            else:
                ports, first = (op.outputs, 0) if "OUTPUT" in kind else (op.inputs, 1)
                index = self._index(key, first)
                is_repeated = index in ports
                ports.setdefault(index, self._port(op, kind, description))
            if is_repeated:  # C++ keeps the first too
                op.left_out.append(f"a second `{key}` in {kind} ({key.span})")

    def _index(self, key: CppTerm, first: int) -> int:
        index = self._symbols.index(str(key))
        if index is None and re.search(r"\bk[A-Z]", str(key)):
            message = f"the value of `{str(key)[:80]}` is not known"
            raise Unreadable(key.span, message, "give the header that defines it too")
        if index is None or not first <= index <= _MAX_INDEX:
            raise _misfit(key, f"an index from {first} to {_MAX_INDEX}")
        return index

    def _attr_name(self, key: CppTerm) -> str:
        if not re.fullmatch(SYMBOL, str(key)):
            raise _misfit(key, "an attr's name in quotes")
        return self._symbols.attr_name(str(key))

    def _port(self, op: DeclaredOp, kind: str, description: CppTerm) -> DeclaredPort:
        if kind == "INPUT_ATTR_MAP":
            attr = self._attr(op, description)
            return DeclaredPort(attr.backend, is_attr=True, type=attr.type)
        name = _word(_parts(description, f"{kind.removesuffix('MAP')}DESC(name)", 1)[0])
        return DeclaredPort(name, is_list=kind.startswith("DYN_"))

    def _attr(self, op: DeclaredOp, description: CppTerm) -> DeclaredAttr:
        name, *rest = _parts(description, "ATTR_DESC(name, AnyTraits<type>())", 2, 3, 4)
        kind = entry_type([str(term) for term in rest if term.head.startswith("AnyTraits")])
        if kind is None:
            op.left_out.append(f"the type of `{_word(name)}` ({rest[0].span})")
        op.choices[_word(name)] = self._symbols.strings(str(rest[-1]))
        return DeclaredAttr(_word(name), kind)


def _op_of(call: CppTerm, ops: dict[str, DeclaredOp], family: str) -> DeclaredOp:
    term = _parts(call, f"{call.head}(Op)", 1)[0]
    backend = _backend_op(call, term)
    return ops.setdefault(backend, DeclaredOp(backend, _word(term), family, term.span))


def _signature(op: DeclaredOp) -> tuple[object, ...]:
    return op.inputs, op.attrs, op.outputs


def _backend_op(call: CppTerm, term: CppTerm) -> str:
    return f"Cust{_word(term)}" if call.head.startswith("CUST_") else _word(term)


def _registration(call: CppTerm) -> _Registration:
    """Of an adapter for training and one for inference, the second counts."""
    _, symbol, adapter = _parts(call, "REG_ADPT_DESC(label, name, ADPT_DESC(Op))", 3)
    if spelt_out := re.findall(rf"\bOpAdapter<(?:\w+::)*({WORD})>", str(adapter)):
        return _Registration(spelt_out[-1], _symbol(symbol), adapter)
    op = _backend_op(adapter, _parts(adapter, "ADPT_DESC(Op)", 1, 2)[-1])
    return _Registration(op, _symbol(symbol), adapter)


def _guess_the_rest(op: DeclaredOp, is_name_taken: bool) -> None:
    maps = {kind.removeprefix("DYN_") for kind in op.maps}
    op.guesses += [
        f"no {kind}, so none are assumed" for kind in ("INPUT_MAP", "ATTR_MAP") if kind not in maps
    ]
    if not op.outputs:
        op.guesses.append("no output is declared, so the entry names none")
    if not op.names and is_name_taken:
        op.guesses.append(f"it is not registered, and `{op.name}` names another op, so it gets no entry")
    elif not op.names:
        op.guesses.append(f"it is not registered, so the name `{op.name}` is assumed")
        op.names[op.name] = f'"{op.name}"'


def _parts(term: CppTerm, form: str, *counts: int) -> tuple[CppTerm, ...]:
    """The parts of a term that must have this form."""
    head = form.partition("(")[0] if form[0] != "{" else ""
    if term.head not in (head, f"CUST_{head}") or term.parts is None or len(term.parts) not in counts:
        raise _misfit(term, form)
    return term.parts


def _is_word(term: CppTerm) -> bool:
    return bool(re.fullmatch(f'{WORD}|"{WORD}"', str(term)))


def _word(term: CppTerm) -> str:
    if not _is_word(term):
        raise _misfit(term, "a name of up to 64 ASCII letters, digits and `_`")
    return term.head.strip('"')


def _symbol(term: CppTerm) -> str:
    if term.head in ("string", "std::string") and term.parts:
        term = term.parts[0]
    symbol = str(term).removeprefix("::")
    if not re.fullmatch(SYMBOL, symbol):
        raise _misfit(term, 'kNameOp, prim::kPrimOp->name() or "Op"')
    return symbol


def _misfit(term: CppTerm, wanted: str) -> Unreadable:
    return Unreadable(term.span, f"`{str(term)[:60]}` cannot be read", f"expected {wanted}")


def _family(source: Source) -> str:
    """The name that the file, or the header that it includes, has before `_ops_declare`."""
    includes = (line[:200] for line in source.lines if line.startswith("#include"))
    for text in (PurePath(source.path).name, *includes):
        if found := re.search(r"\b(?!op_declare)([a-z][a-z0-9_]*?)(_ops?)?_declare\.", text):
            return _FAMILIES.get(found[1], found[1])
    return "imported"
