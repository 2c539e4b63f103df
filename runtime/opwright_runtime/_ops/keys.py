"""Keys for the caches of plans."""

from typing import Any

import numpy as np

MOST_PLANS = 256  # that a cache keeps when it is pruned
MARSHAL_VERSION = 2  # the last in which equal values give equal bytes
_PLAIN = frozenset({int, bool, str, type(None)})


def is_literal(value: Any) -> bool:
    """Whether `marshal.dumps` spells the value exactly, which it does far sooner than `frozen_key`."""
    if type(value) in (list, tuple):
        return all(map(is_literal, value))
    return type(value) in _PLAIN or type(value) is float


def frozen_key(value: Any) -> Any:
    """A key that tells 1 from 1.0 and True, and 0.0 from -0.0."""
    kind = type(value)
    if kind in _PLAIN:
        return kind, value
    if isinstance(value, list | tuple):
        return tuple(map(frozen_key, value))
    return kind, repr(value.tolist() if isinstance(value, np.ndarray) else value)


def remember(cache: dict[Any, Any], key: Any, value: Any) -> Any:
    if len(cache) >= 2 * MOST_PLANS:
        for oldest in list(cache)[:MOST_PLANS]:
            cache.pop(oldest, None)
    cache[key] = value
    return value
