"""Generates and runs both versions of each changed op, to find the input on which they differ most."""

import importlib
import itertools
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from opwright_runtime._calls.op import Op
from opwright_runtime._dtypes import Array
from opwright_runtime._errors import Error
from opwright_runtime._testing.calls import SampleCall
from opwright_runtime._testing.cases import Cases
from opwright_runtime._testing.values import real_values

from .._check.library import Library
from .._render.package import package_files
from .._render.writing import changes as file_changes
from .changes import Change, Witness
from .comparison import pairs

_MOST_CASES = 40
_SHOWN_ELEMENTS = 24


def with_witnesses(changes: Sequence[Change], old: Library, new: Library) -> list[Change]:
    old_names = {now.name: was.name for was, now in pairs(old, new)}
    formulas = (c for c in reversed(changes) if c.kind == "results" and "adapter `" not in c.message)
    chosen = {change.op: change for change in formulas if change.op in old_names}
    if not chosen:
        return list(changes)
    with tempfile.TemporaryDirectory() as folder:
        sys.path.insert(0, folder)
        try:
            before = _build_package(
                old.only([old_names[name] for name in chosen]), Path(folder, "_opwright_old")
            )
            after = _build_package(new.only(chosen), Path(folder, "_opwright_new"))
            found = {c: _find_witness(c, before[old_names[name]], after[name]) for name, c in chosen.items()}
        finally:
            sys.path.remove(folder)
            for name in [name for name in sys.modules if name.startswith(("_opwright_old", "_opwright_new"))]:
                del sys.modules[name]
    return [found.get(change, change) for change in changes]


def _build_package(library: Library, root: Path) -> Any:
    file_changes(root, package_files(library, root.name)).apply()
    importlib.invalidate_caches()
    return importlib.import_module(root.name).registry


def _find_witness(change: Change, old: Op, new: Op) -> Change:
    shared = [dtype for dtype in new.dtypes["cpu"] if dtype in old.dtypes["cpu"]]
    by_reference = change.message == "reference changed"
    worst: tuple[tuple[bool, float], Witness] | None = None
    count = 0
    for is_ordinary, call in _calls(new, "float32" if "float32" in shared else next(iter(shared), None)):
        results = [_outcome(op.reference if by_reference else op, call) for op in (old, new)]
        count += not all(isinstance(result, str) for result in results)
        for gap, witness in _differences(new, call, *results):
            # A difference on ordinary values says more than a larger one at the extremes.
            if worst is None or (is_ordinary, gap) > worst[0]:
                worst = (is_ordinary, gap), witness
    if worst is None:
        return replace(
            change, note=f"no difference in {count} calls" if count else "no call suits both versions"
        )
    return replace(change, witness=worst[1])


def _calls(op: Op, dtype: str | None) -> Iterator[tuple[bool, SampleCall]]:
    for case in itertools.islice(Cases(op, 0).of(dtype), _MOST_CASES) if dtype else ():
        yield case.data != "special", case.call


def _outcome(function: Any, call: SampleCall) -> list[Array] | str:
    try:
        result = function(*call.inputs, **call.attrs)
    except Exception as error:  # a reference can raise anything
        return f"an error ({error})" if isinstance(error, Error) else f"an error ({error!r})"
    return [real_values(each) for each in (result if isinstance(result, tuple) else (result,))]


def _differences(
    op: Op, call: SampleCall, old: list[Array] | str, new: list[Array] | str
) -> Iterator[tuple[float, Witness]]:
    if isinstance(old, str) or isinstance(new, str) or [a.shape for a in old] != [a.shape for a in new]:
        if not (isinstance(old, str) and isinstance(new, str)):
            texts = [
                s if isinstance(s, str) else f"shape {', '.join(str(a.shape) for a in s)}" for s in (old, new)
            ]
            yield 0.0, Witness(_call_text(op, call, None), None, *texts)
        return
    for before, after in zip(old, new):
        with np.errstate(all="ignore"):
            gaps = np.abs(before.astype(np.float64) - after)
        is_same = (before == after) | ((before != before) & (after != after))
        gaps = np.where(is_same, 0, np.nan_to_num(gaps, nan=np.inf))
        if gaps.any():
            place = tuple(map(int, np.unravel_index(gaps.argmax(), gaps.shape)))
            is_pointwise = op.signature.is_elementwise and not op.signature.has_plan
            spelt = _call_text(op, call, (place, gaps.shape) if is_pointwise else None)
            yield (
                float(gaps[place]),
                Witness(spelt, None if is_pointwise else place, str(before[place]), str(after[place])),
            )


def _call_text(op: Op, call: SampleCall, element: tuple[tuple[int, ...], tuple[int, ...]] | None) -> str:
    def spelt(value: Any) -> str:
        if value is None or isinstance(value, list):
            return str(value) if value is None else f"[{', '.join(map(spelt, value))}]"
        array = real_values(value)
        if element is not None:
            return str(np.broadcast_to(array, element[1])[element[0]])
        text = " ".join(
            np.array2string(array, separator=", ", threshold=_SHOWN_ELEMENTS, edgeitems=2).split()
        )
        return f"{text} of shape {array.shape}" if array.size > _SHOWN_ELEMENTS else text

    inputs = [f"{tensor.name}={spelt(value)}" for tensor, value in zip(op.signature.inputs, call.inputs)]
    return f"{op.signature.function}({', '.join([*inputs, *(f'{k}={v!r}' for k, v in call.attrs.items())])})"
