"""What plans share, such as packed weights. An entry lives as long as a plan that uses it."""

import weakref
from collections.abc import Hashable, Iterator, MutableMapping
from dataclasses import dataclass
from typing import Any


@dataclass(eq=False)
class _Held:
    value: Any


Shared = weakref.WeakValueDictionary[Hashable, _Held]


class Memo(MutableMapping[Hashable, Any]):
    """One plan's entries. Those of other plans can be looked up, and then belong to this one too."""

    def __init__(self, shared: Shared) -> None:
        self._shared = shared
        self._own: dict[Hashable, _Held] = {}

    def publish(self) -> None:
        """Call once the plan is whole, since an entry may name a buffer that is filled late."""
        self._shared.update(self._own)

    def __getitem__(self, key: Hashable) -> Any:
        if key not in self._own:
            self._own[key] = self._shared[key]
        return self._own[key].value

    def __setitem__(self, key: Hashable, value: Any) -> None:
        self._own[key] = _Held(value)

    def __delitem__(self, key: Hashable) -> None:
        del self._own[key]

    def __iter__(self) -> Iterator[Hashable]:
        return iter(self._own)

    def __len__(self) -> int:
        return len(self._own)
