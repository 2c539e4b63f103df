"""Changes in a library's adapters. A framework's name may move from one spec to another."""

import ast
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace

from opwright_runtime._ir.signature import REQUIRED

from .._check.library import Library
from .._model.adapters import AdapterEntry
from .._model.spec import Spec
from .._model.syntax import structure
from .changes import Finding, membership, same, shown

_Entries = list[tuple[Spec, AdapterEntry]]
_NEWEST = 1 << 10  # stands for every later opset


def adapter_changes(
    old: Library, new: Library, names: Mapping[str, Mapping[str, str]]
) -> Iterator[tuple[Spec, Finding]]:
    """`names` gives, by new op, the old name of whatever has been renamed."""
    before, after = _by_name(old), _by_name(new)
    for key in sorted(before.keys() | after.keys()):
        title = "{} adapter `{}`".format(*key)
        if key not in after:
            spec = before[key][0][0]
            yield new.by_name.get(spec.name, spec), ("breaking", f"{title} removed")
        elif key not in before:
            if after[key][0][0].name in old.by_name:
                yield after[key][0][0], ("compatible", f"new {title}")
        else:
            for spec, (kind, message) in _entries(before[key], after[key], names):
                yield spec, (kind, f"{title}: {message}")


def _by_name(library: Library) -> dict[tuple[str, str], _Entries]:
    found: dict[tuple[str, str], _Entries] = {}
    for spec in library.specs:
        for adapter in spec.adapters:
            for name in adapter.names:
                found.setdefault((adapter.framework, name), []).append((spec, adapter))
    return found


def _opsets(entries: _Entries) -> set[int]:
    ranges = (range(a.first_opset or 1, min(a.last_opset or _NEWEST, _NEWEST) + 1) for _, a in entries)
    return {opset for each in ranges for opset in each}


def _entries(
    old: _Entries, new: _Entries, names: Mapping[str, Mapping[str, str]]
) -> Iterator[tuple[Spec, Finding]]:
    first = new[0][0]
    if lost := _opsets(old) - _opsets(new):
        yield first, ("breaking", f"no longer covers opset {_span(lost)}")
    if gained := _opsets(new) - _opsets(old):
        yield first, ("compatible", f"now covers opset {_span(gained)}")
    for old_spec, was in old:
        overlapping = [(spec, now) for spec, now in new if now.overlaps(was)]
        partners = [
            (spec, now) for spec, now in overlapping if now.condition(names[spec.name]) == was.condition({})
        ]
        if overlapping and not partners:
            partners = [(spec, now) for spec, now in overlapping if spec.name == old_spec.name][:1]
            yield (
                partners[0][0] if partners else first,
                ("results" if partners else "breaking", "`when` changed"),
            )
        for spec, now in partners:
            shared = _opsets([(old_spec, was)]) & _opsets([(spec, now)])
            where = f", at opset {_span(shared)}" if shared and shared != _opsets([(old_spec, was)]) else ""
            found = _entry(
                _with_own_defaults(was, old_spec, now), _with_own_defaults(now, spec, was), names[spec.name]
            )
            yield from ((spec, (kind, text + where)) for kind, text in found)
    for spec, now in new if len(new) > len(old) else ():
        rivals = [was for _, was in old if was.overlaps(now)]
        if rivals and all(now.condition(names[spec.name]) != was.condition({}) for was in rivals):
            takes_over = now.when is not None and any(was.when is None for was in rivals)
            yield spec, ("results" if takes_over else "compatible", "has a new entry")


def _with_own_defaults(entry: AdapterEntry, spec: Spec, other: AdapterEntry) -> AdapterEntry:
    """Where only the other entry states a default, this one has its op's, if it just hands the attr on."""
    own = {attr.name: attr.default for attr in spec.signature.attrs if attr.default is not REQUIRED}
    implied = {
        key: own[entry.attrs[key]]
        for key in other.defaults
        if entry.attrs.get(key) in own and _only_hands_on(entry, key, spec.name)
    }
    return replace(entry, defaults={**implied, **entry.defaults})


def _only_hands_on(entry: AdapterEntry, key: str, op: str) -> bool:
    variable, code = entry.attrs[key], (*entry.plan.body, *(entry.when.body if entry.when else ()))
    nodes = [node for statement in code for node in ast.walk(statement)]
    uses = [node for node in nodes if isinstance(node, ast.Name) and node.id in (key, variable)]
    handed = [node.value for node in nodes if isinstance(node, ast.keyword) and node.arg == variable]
    is_plain = key not in (*entry.required, *entry.values) and all(call.op == op for call in entry.calls)
    return is_plain and bool(uses) and uses == handed


def _span(opsets: set[int]) -> str:
    low, high = min(opsets), max(opsets)
    if high == _NEWEST:
        return f"{low} and later"
    return f"{low} to {high}" if high > low else str(low)


def _entry(old: AdapterEntry, new: AdapterEntry, names: Mapping[str, str]) -> Iterator[Finding]:
    findings = list(_declaration_changes(old, new, names))
    yield from findings
    mappings = [(old.attrs[key], new.attrs[key]) for key in old.attrs.keys() & new.attrs.keys()]
    is_remapped = any(was != now for was, now in mappings) or (old.values, old.then) != (new.values, new.then)
    if is_remapped or (not findings and _statements(old, {}) != _statements(new, names)):
        yield "results", "its conversion changed"


def _statements(adapter: AdapterEntry, names: Mapping[str, str]) -> Counter[Hashable]:
    """Their order follows that of the spec's keys, and means nothing."""
    return Counter(structure(statement, names) for statement in adapter.plan.body)


def _declaration_changes(old: AdapterEntry, new: AdapterEntry, names: Mapping[str, str]) -> Iterator[Finding]:
    is_named = old.framework == "mindspore"  # only its maps show the names
    before = [(each.name if is_named else each.variable) + each.mark for each in old.inputs]
    after = [
        (each.name if is_named else names.get(each.variable, each.variable)) + each.mark
        for each in new.inputs
    ]
    if before != after:
        keeps = len(after) >= len(before) and all(now in (was, f"{was}?") for was, now in zip(before, after))
        is_wider = keeps and all(name[-1] == "?" for name in after[len(before) :])
        yield "compatible" if is_wider else "breaking", f"inputs {shown(before)} -> {shown(after)}"
    if is_named and old.outputs != new.outputs:
        yield "breaking", f"outputs {shown(old.outputs)} -> {shown(new.outputs)}"
    known, found = (sorted({*each.attrs, *each.ignore, *each.only}) for each in (old, new))
    yield from membership(known, found, "attr {} removed", "new attr {}")
    yield from membership(
        new.required, old.required, "attr {} is now required", "attr {} is no longer required"
    )
    for key in sorted(old.attrs.keys() & new.attrs.keys()):
        if not same(old.defaults.get(key), new.defaults.get(key)):
            yield (
                "compatible" if key in old.required and key not in old.defaults else "breaking",
                f"default of `{key}` {shown(old.defaults.get(key))} -> {shown(new.defaults.get(key))}",
            )
    for key in sorted(old.only.keys() | new.only.keys()):
        if key in old.only and key in new.only:
            yield from membership(
                old.only[key], new.only[key], f"`{key}` can no longer be {{}}", f"`{key}` can now be {{}}"
            )
        elif key in old.only:
            yield "compatible", f"`{key}` is no longer limited"
        elif key in old.attrs or key in old.ignore:
            yield "breaking", f"`{key}` must now be one of {shown(new.only[key])}"
    if old.declaration and new.declaration:
        shared = old.attrs.keys() & new.attrs.keys()
        spelt = [
            (d.op, d.symbol, d.input_types, {k: (d.backend[k], d.types[k]) for k in shared})
            for d in (old.declaration, new.declaration)
        ]
        if spelt[0] != spelt[1]:
            yield "breaking", "its C++ declaration changed"
