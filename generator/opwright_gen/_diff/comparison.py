"""Every change between two libraries."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from .._check.library import Library
from .._check.links import own_calls
from .._model.spec import Spec
from .._model.syntax import structure
from .adapters import adapter_changes
from .canonical import Canonical, renames
from .changes import Change, Finding, in_order
from .conditions import OldCalls
from .costs import cost_changes
from .signatures import signature_changes

NOT_COMPARED = "not compared, since its spec in the base has errors"


def pairs(old: Library, new: Library) -> Iterator[tuple[Spec, Spec]]:
    """Each old op with the one that its name now finds."""
    by_name = new.by_name
    return ((spec, by_name[spec.name]) for spec in old.specs if spec.name in by_name)


def stand_ins(old: Library, new: Library, faulty: Collection[str]) -> tuple[Library, list[str]]:
    """The base with today's spec in place of each whose path is in `faulty`, and the names of those."""
    names = [s.name for s in old.specs if s.spans["op"].source.path in faulty and s.name in new.by_name]
    specs = tuple(new.by_name[spec.name] if spec.name in names else spec for spec in old.specs)
    return replace(old, specs=specs), names


def compare(old: Library, new: Library, not_compared: Collection[str] = ()) -> list[Change]:
    matched = list(pairs(old, new))
    names: dict[str, dict[str, str]] = {spec.name: {} for spec in new.specs} | {
        b.name: renames(a.signature, b.signature) for a, b in matched
    }
    kept, continued = {was.name for was, _ in matched}, {now.name for _, now in matched}
    found: list[tuple[Spec, Finding]] = [
        (s, ("breaking", "op removed")) for s in old.specs if s.name not in kept
    ]
    found += [(spec, ("compatible", "new op")) for spec in new.specs if spec.name not in continued]
    found += [(new.by_name[name], ("results", NOT_COMPARED)) for name in not_compared]
    for was, now in (pair for pair in matched if pair[0] is not pair[1]):
        own = names[now.name]
        found += [(now, finding) for finding in signature_changes(was.signature, now.signature, own)]
        sides = Canonical(was, old.functions, {}), Canonical(now, new.functions, own)
        found += [(now, finding) for finding in (*_formula(was, now, *sides), *_gradient(was, now))]
        if sides[0].formula() != sides[1].formula() or was.exact != now.exact:
            found += [(now, finding) for finding in cost_changes(was, now)]
    found += _through_calls(matched, new.by_name, found)
    found += adapter_changes(old, new, names)
    changes = {
        Change(kind, s.name, text, s.spans["op"].source.path, s.spans["op"].line) for s, (kind, text) in found
    }
    return in_order(changes)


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
    yield from _requirements(old, new, OldCalls(was, now))


def _requirements(old: Canonical, new: Canonical, calls: OldCalls) -> Iterator[Finding]:
    """A `require` that reads otherwise counts only if it takes other calls of the base."""
    before, after = old.conditions(), new.conditions()
    old_tests, new_tests = ([test for test, _ in side.values()] for side in (before, after))
    added = {
        f"`{text}`": calls.implies(old_tests, test) for k, (test, text) in after.items() if k not in before
    }
    dropped = (pair for key, pair in before.items() if key not in after)
    if narrower := [text for text, is_met in added.items() if not is_met]:
        yield "breaking", f"now requires {', '.join(narrower)}"
    if harmless := [text for text, is_met in added.items() if is_met]:
        yield "compatible", f"now requires {', '.join(harmless)}, which holds for every earlier call"
    if lifted := [f"`{text}`" for test, text in dropped if not calls.implies(new_tests, test)]:
        yield "compatible", f"no longer requires {', '.join(lifted)}"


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
