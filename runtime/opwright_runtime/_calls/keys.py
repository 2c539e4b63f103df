"""Keys for the caches of plans. Python values are spelt by `marshal`, which tells 1 from 1.0 and True, and
0.0 from -0.0. It spells any other object by its bytes alone or not at all, so only literals are ever filed.
"""

from marshal import dumps
from typing import Any

from .._ir.signature import Attr

MOST_PLANS = 256  # that a cache keeps when it is pruned
MARSHAL_VERSION = 2  # the last in which equal values give equal bytes
_MOST_LISTED = 32  # numbers in an input that is part of a key; a longer list is data
_PLAIN = frozenset({int, float, bool, str, type(None)})
_LISTS = (list, tuple)
_MOST_DEPTH = 8


def is_literal(value: Any, depth: int = 0) -> bool:
    """Whether `marshal.dumps` spells the value exactly."""
    if type(value) in _LISTS:
        return depth < _MOST_DEPTH and all(is_literal(item, depth + 1) for item in value)
    return type(value) in _PLAIN


def is_short_literal(value: Any) -> bool:
    """Whether an input may be part of a key, as a number or a shape is."""
    if type(value) in _LISTS and len(value) > _MOST_LISTED:
        return False
    return is_literal(value) and _count(value) <= _MOST_LISTED


def _count(value: Any) -> int:
    return max(sum(map(_count, value)), 1) if type(value) in _LISTS else 1


def attr_key(attr: Attr, value: Any) -> list[Any]:
    """An attr's part of a shortcut's key. The generated functions have the same in line."""
    if attr.type == "float":  # 0.0 equals -0.0, so a zero is spelt
        return [value if type(value) is float and value else dumps(value, MARSHAL_VERSION)]
    return [dumps(value, MARSHAL_VERSION)] if attr.type.endswith("_list") else [value, type(value)]


def remember(cache: dict[Any, Any], key: Any, value: Any) -> Any:
    if len(cache) >= 2 * MOST_PLANS:
        for oldest in list(cache)[:MOST_PLANS]:
            cache.pop(oldest, None)
    cache[key] = value
    return value
