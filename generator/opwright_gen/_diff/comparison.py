"""Every change between two libraries."""

from collections.abc import Iterator, Mapping

from .._check.library import Library
from .._check.links import own_calls
from .._model.spec import Spec
from .._model.syntax import structure
from .adapters import adapter_changes
from .canonical import Canonical, renames
from .changes import KINDS, Change, Finding, membership
from .signatures import signature_changes


def pairs(old: Library, new: Library) -> Iterator[tuple[Spec, Spec]]:
    """Each old op with the one that its name now finds."""
    by_name = new.by_name
    return ((spec, by_name[spec.name]) for spec in old.specs if spec.name in by_name)


def compare(old: Library, new: Library) -> list[Change]:
    matched = list(pairs(old, new))
    names: dict[str, dict[str, str]] = {spec.name: {} for spec in new.specs} | {
        b.name: renames(a.signature, b.signature) for a, b in matched
    }
    kept, continued = {was.name for was, _ in matched}, {now.name for _, now in matched}
    found: list[tuple[Spec, Finding]] = [
        (s, ("breaking", "op removed")) for s in old.specs if s.name not in kept
    ]
    found += [(spec, ("compatible", "new op")) for spec in new.specs if spec.name not in continued]
    for was, now in (pair for pair in matched if pair[0] is not pair[1]):
        own = names[now.name]
        found += [(now, finding) for finding in signature_changes(was.signature, now.signature, own)]
        sides = Canonical(was, old.functions, {}), Canonical(now, new.functions, own)
        found += [(now, finding) for finding in (*_formula(was, now, *sides), *_gradient(was, now))]
    found += _through_calls(matched, new.by_name, found)
    found += adapter_changes(old, new, names)
    changes = {
        Change(kind, s.name, text, s.spans["op"].source.path, s.spans["op"].line) for s, (kind, text) in found
    }
    return sorted(changes, key=lambda change: (KINDS.index(change.kind), change.op, change.message))


def _formula(was: Spec, now: Spec, old: Canonical, new: Canonical) -> Iterator[Finding]:
    formulas = old.formula(), new.formula()
    shared = formulas[0].keys() & formulas[1].keys()
    if not shared or any(formulas[0][output] != formulas[1][output] for output in shared):
        yield "results", "formula changed"
    elif old.plan() != new.plan():
        yield "results", "formula changed, in its plan"
    if was.exact != now.exact:
        yield "results", "now rounds every step" if now.exact else "no longer rounds every step"
    if old.reference() != new.reference():
        yield "results", "reference changed"
    before, after = old.conditions(), new.conditions()
    added, dropped = (
        [f"`{a[key]}`" for key in a if key not in b] for a, b in ((after, before), (before, after))
    )
    yield from membership(added, dropped, "now requires {}", "no longer requires {}")


def _gradient(was: Spec, now: Spec) -> Iterator[Finding]:
    old, new = was.signature.gradient, now.signature.gradient
    if old and not new:
        yield "breaking", f"no longer the gradient of {old.of}"
    elif new and not old:
        yield "compatible", f"now the gradient of {new.of}"
    elif old and new:
        whens = [spec.gradient_when and structure(spec.gradient_when.tree, {}) for spec in (was, now)]
        if (old.of, old.inputs, old.outputs, whens[0]) != (new.of, new.inputs, new.outputs, whens[1]):
            yield "results", f"its link to {new.of} as a gradient changed"


def _through_calls(
    matched: list[tuple[Spec, Spec]], by_name: Mapping[str, Spec], found: list[tuple[Spec, Finding]]
) -> list[tuple[Spec, Finding]]:
    """An op that calls another changes with that one's formula and defaults."""
    marks = ("formula changed", "default of", "rounds every step")
    changed = [
        spec.name
        for spec, (_, text) in found
        if any(mark in text for mark in marks) and "out_quant" not in text
    ]
    reached: list[tuple[Spec, Finding]] = []
    for name in changed:
        for _, spec in matched:
            callees = {by_name[call.op].name for call in own_calls(spec) if call.op in by_name}
            if name in callees and spec.name not in changed:
                reached.append((spec, ("results", f"calls {name}, which changed")))
                changed.append(spec.name)
    return reached
