"""Values and text as Python source and as Markdown. Whatever a spec holds stays data."""

import dataclasses
import html
import math
import re
from collections.abc import Mapping
from typing import Any

WIDTH = 110
_INDENT = "    "


def literal(value: Any, indent: int = 0, lead: int = 0) -> str:
    """On one line if that fits after `lead` columns, and else one item to a line."""
    flat = _flat(value)
    if 4 * indent + lead + len(flat) < WIDTH or (parts := _parts(value)) is None:
        return flat
    opening, items, closing = parts
    inner = _INDENT * (indent + 1)
    if all(not key and isinstance(item, str | int | float) for key, item in items):
        lines = _filled([_flat(item) + "," for _, item in items], WIDTH - len(inner))
    else:
        lines = [f"{key}{literal(item, indent + 1, len(key))}," for key, item in items]
    return "".join([opening, *(f"\n{inner}{line}" for line in lines), "\n", _INDENT * indent, closing])


def docstring(text: str, indent: int = 1) -> str:
    lines = [_escaped(line.replace("\\", "\\\\")).rstrip() for line in text.strip().split("\n")]
    body = "\n".join(_INDENT * indent * bool(line) + line for line in lines).lstrip()
    body = re.sub(r'"(?=""|$)', r'\\"', body)
    return f'"""{body}"""' if len(lines) == 1 else f'"""{body}\n{_INDENT * indent}"""'


def comment(text: str) -> str:
    return _escaped(text)


def markdown(text: str) -> str:
    """On one line, with its code spans kept and nothing else that Markdown or HTML would act on."""
    parts = re.split(r"(`[^`\\]+`)", _escaped(" ".join(text.split())))
    parts[::2] = [
        re.sub(r"[\\`*\[\]#~]|(?<!\w)_", r"\\\g<0>", html.escape(part, quote=False)) for part in parts[::2]
    ]
    return "".join(parts).replace("|", "\\|")


def _escaped(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _filled(words: list[str], width: int) -> list[str]:
    lines = words[:1]
    for word in words[1:]:
        lines[-1:] = [f"{lines[-1]} {word}"] if len(lines[-1]) + len(word) < width else [lines[-1], word]
    return lines


def _flat(value: Any) -> str:
    if isinstance(value, str):
        return f'"{repr(value)[1:-1]}"' if '"' not in value else repr(value)
    if isinstance(value, float) and not math.isfinite(value):
        return f'float("{value}")'
    if isinstance(value, frozenset):
        return f"frozenset({_flat(sorted(value))})"
    if (parts := _parts(value)) is None:
        return repr(value)
    opening, items, closing = parts
    comma = "," * (opening == "(" and len(items) == 1)
    return opening + ", ".join(key + _flat(item) for key, item in items) + comma + closing


def _parts(value: Any) -> tuple[str, list[tuple[str, Any]], str] | None:
    if isinstance(value, tuple | list):
        opening, closing = "()" if isinstance(value, tuple) else "[]"
        return opening, [("", item) for item in value], closing
    if isinstance(value, Mapping):
        return "{", [(f"{_flat(key)}: ", item) for key, item in value.items()], "}"
    if not hasattr(value, "__dataclass_fields__"):
        return None
    fields, items = dataclasses.fields(value), []
    for field in fields:
        item = getattr(value, field.name)
        default = field.default_factory() if callable(field.default_factory) else field.default
        if default is dataclasses.MISSING:
            items.append((f"{field.name}=" * (len(fields) > 9), item))
        elif item != default:
            items.append((f"{field.name}=", item))
    return f"{type(value).__name__}(", items, ")"
