"""A model's plans in the cache. Each large constant is an entry of its own, which plans share."""

import hashlib
import weakref
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..._compiler import compiler
from ..._cpu.run.executable import Executable, LostKernel
from ..._dtypes import Array
from ..._host import cache, target
from ..._host.settings import usable_cores, uses_winograd
from ..._ir.open_axes import Region
from ..._ir.views import Buffer
from ..arrivals import Arrivals, Rest
from ..segments import MOST_PLANS, SegmentPlan
from .graphs import HeldGraph
from .parcels import unwrap, wrap

_LEAST_SHARED_BYTES = 64 << 10
_MOST_PINNED_BYTES = 256  # more are a caller's data, and not a shape or a threshold


class _LostConstant(Exception):
    pass


class PlanStore:
    """One thread at a time uses it."""

    def __init__(self, held: HeldGraph, passes: Collection[str]) -> None:
        self._held, self._passes, self._shelf = held, sorted(passes), cache.models()
        self._nodes, _ = held.graph.with_bodies()
        self._weights = {name: view.buffer.constant for name, view in held.graph.constants.items()}
        self._names: dict[int, tuple[str, Any]] = {
            id(array): ("weight", name) for name, array in self._weights.items()
        }
        self._constants = weakref.WeakValueDictionary[str, Array]()  # by their keys
        self._on_disk: set[str] = set()
        self._has_read = False

    def read(self, rest: Rest, arrivals: Arrivals) -> SegmentPlan | None:
        if (key := self._key(rest, arrivals)) is None:
            return None
        axes = rest.sizes(arrivals)
        region = next((each for each in self._regions(rest) if each.evaluator(())(*axes) is not None), None)
        if (entry := self._shelf.read(key if region is None else self._open_key(rest, region))) is None:
            return None
        self._has_read = True
        with suppress(LostKernel, _LostConstant):
            fields = unwrap(entry.data, self._named)
            return SegmentPlan(**fields | {"program": Executable(*fields["program"])})
        return None

    def write(self, rest: Rest, arrivals: Arrivals, plan: SegmentPlan) -> SegmentPlan:
        """Returns the plan with a key for its rest."""
        if (key := self._key(rest, arrivals)) is None or not self._held.code.is_current():
            return plan
        key = self._open_key(rest, plan.region) if plan.region.is_open else key
        plan = replace(plan, rest=plan.rest and replace(plan.rest, key=key))
        words, symbols, open_words = plan.program.relocatable()
        names = self._names | {id(node): ("node", n) for n, node in enumerate(self._nodes)}
        for array, _ in symbols.constants:
            if self._is_shared(array):
                names[id(array)] = "constant", self._written(array)
        fields = vars(plan) | {"program": (words, symbols, open_words)}
        parts = wrap(fields, lambda part: names.get(id(part)))
        if self._shelf.write(key, parts) and plan.region.is_open:
            others = [region for region in self._regions(rest) if region != plan.region]
            self._shelf.write(self._open_key(rest), wrap([plan.region, *others[: MOST_PLANS - 1]]))
        return plan

    def share(self, buffers: Iterable[Buffer]) -> None:
        """Where a new plan has packed weights that a stored one has brought, it takes those."""
        for buffer in buffers if self._has_read else ():
            array = buffer.constant
            if array is not None and self._is_shared(array):
                buffer.constant = self._constants.setdefault(self._key_of(array), array)

    def _is_shared(self, array: Array) -> bool:
        return array.nbytes >= _LEAST_SHARED_BYTES and id(array) not in self._names

    def _key_of(self, array: Array) -> str:
        known = next((key for key, each in self._constants.items() if each is array), None)
        return known or cache.key_of(hashlib.sha256(array.data).digest())

    def _key(self, rest: Rest, arrivals: Arrivals) -> str | None:
        is_data = sum(len(data or b"") for _, data in arrivals) > _MOST_PINNED_BYTES
        if self._held.key is None or rest.key is None or is_data or target.BOUNDS_CHECKED:
            return None
        return cache.key_of(self._open_key(rest), arrivals)

    def _open_key(self, rest: Rest, region: Region | None = None) -> str:
        """Of the plan for a region, or else of the list of the regions."""
        host = compiler.toolchain(), usable_cores(), uses_winograd()
        return cache.key_of(self._held.key, self._passes, host, rest.key, region)

    def _regions(self, rest: Rest) -> list[Region]:
        entry = self._shelf.read(self._open_key(rest))
        return [] if entry is None else list(unwrap(entry.data))

    def _written(self, array: Array) -> str:
        key = self._key_of(array)
        self._constants.setdefault(key, array)
        if key not in self._on_disk and (self._shelf.holds(key) or self._shelf.write(key, [array.data])):
            self._on_disk.add(key)
        return key

    def _named(self, name: tuple[str, Any]) -> Any:
        kind, key = name
        if kind != "constant":
            return self._weights[key] if kind == "weight" else self._nodes[key]
        if (array := self._constants.get(key)) is None and (array := self._shelf.read(key)) is None:
            self._on_disk.discard(key)
            raise _LostConstant
        self._on_disk.add(key)
        return self._constants.setdefault(key, array)
