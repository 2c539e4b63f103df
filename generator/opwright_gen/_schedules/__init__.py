"""Schedules: each module of `cpu` and `cuda` says which stages it suits, and what its template needs.

A module `{device}/{name}.py` has `RANK` (the lowest is tried first) and `match(stage) -> Match | None`.
Its template `templates/{device}/{name}.py.j2` defines the kernel factory `{stage.name}_{name}`. At plan
time the runtime's schedule of the same name adds the launches, or declines.
"""

import importlib
import pkgutil
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache
from types import ModuleType

from opwright_runtime._ir.hints import Hints

from .._lower.stage import KernelStage


@dataclass(frozen=True)
class Match:
    hints: Hints  # for the plan side, which finds them in `Stage.schedules`
    # What the template sees besides `stage`; None where the schedule uses shared kernels alone.
    context: Mapping[str, object] | None = None
    # Names that the kernel may use, by module. Those in `calls` or in its trees are imported.
    imports: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    calls: Collection[str] = ()  # the names in the template's own text
    shared: str = ""  # which of the shared kernels do the work, for a note to the reader
    # The plan side never declines, so schedules of a higher rank need no kernel.
    final: bool = False


@cache
def _modules(device: str) -> list[tuple[str, ModuleType]]:
    package = importlib.import_module(f"{__name__}.{device}")
    names = [found.name for found in pkgutil.iter_modules(package.__path__) if found.name[0] != "_"]
    modules = [(name, importlib.import_module(f"{package.__name__}.{name}")) for name in names]
    return sorted(modules, key=lambda entry: (entry[1].RANK, entry[0]))


def matches(stage: KernelStage, device: str) -> dict[str, Match]:
    """The schedules that suit a stage, best first."""
    found: dict[str, Match] = {}
    for name, module in _modules(device):
        if (match := module.match(stage)) is not None:
            found[name] = match
            if match.final:
                break
    return found


@cache
def reserved_names() -> frozenset[str]:
    """The names that some schedule's kernels use for themselves."""
    modules = [module for device in ("cpu", "cuda") for _, module in _modules(device)]
    return frozenset().union(*(getattr(module, "RESERVED", ()) for module in modules))
