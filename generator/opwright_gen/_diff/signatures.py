"""Changes in what an op declares."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from opwright_runtime._dtypes import is_quantized
from opwright_runtime._ir.signature import REQUIRED, Attr, Dim, Domain, Signature, Tensor

from .._check.attrs import attr_range
from .canonical import Groups, pattern
from .changes import Finding, membership, same, shown


def signature_changes(old: Signature, new: Signature, names: Mapping[str, str]) -> Iterator[Finding]:
    """`names` gives the old name of whatever has been renamed."""
    if old.name != new.name:
        yield "compatible", f"renamed from {old.name}"
    known, found = (sorted({*each.aliases, each.name} - {new.name}) for each in (old, new))
    yield from membership(known, found, "alias {} removed", "alias {} added")
    if old.function != new.function:
        yield "breaking", f"function `{old.function}` -> `{new.function}`"
    for device in dict.fromkeys([*old.dtypes, *new.dtypes]):
        where = "" if device == "cpu" else f" on {device}"
        before, after = old.dtypes.get(device, ()), new.dtypes.get(device, ())
        yield from membership(before, after, "no longer accepts {}" + where, "now accepts {}" + where)
    for name in sorted(old.types.keys() & new.types.keys()):
        yield from membership(
            old.types[name], new.types[name], f"{name} can no longer be {{}}", f"{name} can now be {{}}"
        )
    groups = _widened_axes(old, new)
    yield from _tensors("input", old.inputs, new.inputs, names, groups)
    yield from _tensors("output", old.outputs, new.outputs, names, groups)
    yield from _attrs(old.attrs, new.attrs)
    yield from _doc_and_test_changes(old, new, names)
    quant = names.get(new.out_quant, new.out_quant) if isinstance(new.out_quant, str) else new.out_quant
    if old.out_quant != quant and any(map(is_quantized, old.dtypes["cpu"])):
        is_wider = (
            isinstance(old.out_quant, Mapping)
            and isinstance(quant, Mapping)
            and old.out_quant.items() <= quant.items()
        )
        kind = "compatible" if old.out_quant is None or is_wider else "breaking"
        yield kind, f"default of `out_quant` {old.out_quant or 'none'} -> {new.out_quant or 'none'}"  # type: ignore[misc]


def _widened_axes(old: Signature, new: Signature) -> Groups:
    """For each group that takes the place of plain axes, those of the first input in which it does."""
    found: dict[Dim, tuple[Dim, ...]] = {}
    for was, now in zip(old.inputs, new.inputs):
        if isinstance(was.dims, str) or isinstance(now.dims, str):
            continue
        groups = [(at, dim) for at, dim in enumerate(now.dims) if dim.group]
        # With two groups in a tensor, the plan decides which axes each gets.
        if len(groups) == 1 and not any(dim.group for dim in was.dims):
            [(at, group)] = groups
            found.setdefault(group, was.dims[at : at + 1 + len(was.dims) - len(now.dims)])
    return found


def _tensors(
    noun: str, old: Sequence[Tensor], new: Sequence[Tensor], names: Mapping[str, str], groups: Groups
) -> Iterator[Finding]:
    before, after = {t.name: t for t in old}, {names.get(t.name, t.name): t for t in new}
    kept = [name for name in after if name in before]
    is_moved = kept != [name for name in before if name in after]
    if is_moved or (len(kept) == len(before) and list(after)[: len(kept)] != kept):
        yield "breaking", f"{noun} order ({', '.join(before)}) -> ({', '.join(t.name for t in new)})"
    for name in (name for name in before if name not in after):
        yield "breaking", f"{noun} `{name}` removed"
    for name, tensor in after.items():
        if (was := before.get(name)) is None:
            required = "required " if noun == "input" else ""
            quality = "optional " if tensor.optional else required
            yield "compatible" if tensor.optional else "breaking", f"new {quality}{noun} `{name}`"
            continue
        if tensor.name != name:
            yield "compatible", f"{noun} `{name}` renamed to `{tensor.name}`"
        if tensor.type != was.type:
            yield "breaking", f"type of `{tensor.name}` {was.type} -> {tensor.type}"
        plain = replace(tensor, type=was.type, optional=was.optional, fill=was.fill)
        if pattern(plain, names) != str(was):
            is_wider = pattern(plain, names, groups) == str(was)
            yield "compatible" if is_wider else "breaking", f"shape of `{tensor.name}` {was} -> {tensor}"
        if tensor.optional != was.optional:
            yield (
                ("compatible", f"`{name}` is now optional")
                if tensor.optional
                else ("breaking", f"`{name}` is now required")
            )
        elif not same(tensor.fill, was.fill):
            yield "breaking", f"default of `{tensor.name}` {was.fill} -> {tensor.fill}"
        if tensor.domain != was.domain:
            yield _domain(tensor.name, was.domain or Domain(), tensor.domain or Domain())


def _domain(name: str, old: Domain, new: Domain) -> Finding:
    is_wider = new.min <= old.min and new.max >= old.max
    message = f"domain of `{name}` [{old.min}, {old.max}] -> [{new.min}, {new.max}]"
    return "compatible" if is_wider else "breaking", message


def _attrs(old: Sequence[Attr], new: Sequence[Attr]) -> Iterator[Finding]:
    before, after = ({attr.name: attr for attr in attrs} for attrs in (old, new))
    for name in sorted(before.keys() | after.keys()):
        if name not in after:
            yield "breaking", f"attr `{name}` removed"
        elif name in before:
            yield from _attr(before[name], after[name])
        elif after[name].default is REQUIRED:
            yield "breaking", f"new required attr `{name}`"
        else:
            yield "compatible", f"new attr `{name}`, default {shown(after[name].default)}"


def _attr(old: Attr, new: Attr) -> Iterator[Finding]:
    name = f"`{new.name}`"
    if old.type != new.type:
        yield "breaking", f"type of {name} {old.type} -> {new.type}"
    if new.default is REQUIRED and old.default is not REQUIRED:
        yield "breaking", f"{name} is now required; its default was {shown(old.default)}"
    elif old.default is REQUIRED and new.default is not REQUIRED:
        yield "compatible", f"{name} now has the default {shown(new.default)}"
    elif not same(old.default, new.default):
        yield "breaking", f"default of {name} {shown(old.default)} -> {shown(new.default)}"
    if old.choices and new.choices:
        yield from membership(
            old.choices, new.choices, f"choice {{}} of {name} removed", f"{name} can now be {{}}"
        )
    elif old.choices != new.choices:
        yield (
            ("breaking", f"{name} must now be one of {shown(new.choices)}")
            if new.choices
            else ("compatible", f"{name} is no longer limited to choices")
        )
    if old.ignore_case != new.ignore_case:
        yield (
            ("compatible", f"{name} now ignores case")
            if new.ignore_case
            else ("breaking", f"{name} no longer ignores case")
        )
    if (was := attr_range(old)) != (now := attr_range(new)):
        is_wider = now[0] <= was[0] and now[1] >= was[1]
        yield (
            "compatible" if is_wider else "breaking",
            f"range of {name} {_interval(was)} -> {_interval(now)}",
        )
    if old.doc.split() != new.doc.split():
        yield "compatible", f"doc of {name} changed"


def _interval(ends: tuple[tuple[float, int], tuple[float, int]]) -> str:
    (low, low_is_open), (high, high_is_open) = ends
    return f"{'(' if low_is_open else '['}{low}, {high}{')' if high_is_open else ']'}"


def _doc_and_test_changes(old: Signature, new: Signature, names: Mapping[str, str]) -> Iterator[Finding]:
    if old.doc.split() != new.doc.split():
        yield "compatible", "doc changed"
    before = sorted(_example(example, {}) for example in old.examples)
    if before != sorted(_example(example, names) for example in new.examples):
        yield "compatible", "examples changed"
    bounds = [(t.relative, t.absolute) if t else (None, None) for t in (old.tolerance, new.tolerance)]
    for word, was, now in zip(("relative", "absolute"), *bounds):
        if was != now:
            yield "compatible", f"{word} tolerance {was or 'usual'} -> {now or 'usual'}"


def _example(example: Mapping[str, object], names: Mapping[str, str]) -> str:
    def plain(value: object) -> object:
        if isinstance(value, list | tuple):
            return [plain(item) for item in value]
        return int(value) if isinstance(value, float) and value.is_integer() else value

    return repr(sorted((names.get(key, key), plain(value)) for key, value in example.items()))
