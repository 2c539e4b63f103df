"""Generates and runs both versions of each changed op, to settle what has changed in results and in cost."""

import importlib
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from opwright_runtime._calls.op import Op
from opwright_runtime._testing.forms import usual_dtype

from .._check.library import Library
from .._render.package import package_files
from .._render.writing import changes as file_changes
from .changes import Change, Witness, in_order
from .comparison import NOT_COMPARED, pairs
from .plans import planned_cost
from .witnesses import Versions


def after_running(changes: Sequence[Change], old: Library, new: Library) -> list[Change]:
    old_names = {now.name: was.name for was, now in pairs(old, new)}
    chosen = {c.op for c in changes if c.op in old_names and (c.kind == "costlier" or _is_of_results(c))}
    if not chosen:
        return list(changes)
    found = [change for change in changes if change.op not in chosen]
    with tempfile.TemporaryDirectory() as folder:
        sys.path.insert(0, folder)
        try:
            before = _build_package(
                old.only([old_names[name] for name in chosen]), Path(folder, "_opwright_old")
            )
            after = _build_package(new.only(chosen), Path(folder, "_opwright_new"))
            for name in sorted(chosen):
                own = [change for change in changes if change.op == name]
                found += _settled(own, before[old_names[name]], after[name])
        finally:
            sys.path.remove(folder)
            for name in [name for name in sys.modules if name.startswith(("_opwright_old", "_opwright_new"))]:
                del sys.modules[name]
    return in_order(found)


def _is_of_results(change: Change) -> bool:
    return change.kind == "results" and "adapter `" not in change.message and change.message != NOT_COMPARED


def _build_package(library: Library, root: Path) -> Any:
    file_changes(root, package_files(library, root.name)).apply()
    importlib.invalidate_caches()
    return importlib.import_module(root.name).registry


def _settled(changes: list[Change], old: Op, new: Op) -> Iterator[Change]:
    """One op's changes, with what running showed."""
    shared = tuple(dtype for dtype in new.dtypes.get("cpu", ()) if dtype in old.dtypes.get("cpu", ()))
    if not shared:
        yield from changes
        return
    dtype = usual_dtype(shared)
    formula = next(filter(_is_of_results, changes), None)
    foreseen = [c for c in changes if c.kind == "costlier" and " on cuda" not in c.message]
    cost = planned_cost(old, new, dtype, is_in_doubt=bool(foreseen))
    for change in changes:
        if change is formula:
            verdict = Versions(old, new, by_reference=change.message == "reference changed").verdict(dtype)
            yield (
                replace(change, witness=verdict)
                if isinstance(verdict, Witness)
                else replace(change, note=verdict)
            )
        else:
            yield replace(change, note=cost.figures) if cost and change in foreseen[-1:] else change
    if cost and not foreseen and (cost.is_slower or cost.is_larger):
        words = [word for word, holds in (("slower", cost.is_slower), ("larger", cost.is_larger)) if holds]
        message = f"much {' and '.join(words)} at its examples' shapes"
        yield replace(changes[0], kind="costlier", message=message, note=cost.figures)
