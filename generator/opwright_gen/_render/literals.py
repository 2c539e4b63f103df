"""Values and text as Python source and as Markdown. Whatever a spec holds stays data."""

import dataclasses
import html
import math
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

WIDTH = 110
_INDENT = "    "


class _Written(NamedTuple):
    flat: str
    is_word: bool = False  # several may share a line
    opening: str = ""  # the bracket after which it can be broken into its items
    items: Sequence[tuple[str, Any]] = ()


def literal(value: Any, indent: int = 0, lead: int = 0) -> str:
    """On one line if that fits after `lead` columns, and else one item to a line."""
    return _laid_out(_written(value), indent, lead)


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


def _laid_out(written: _Written, indent: int, lead: int) -> str:
    if 4 * indent + lead + len(written.flat) < WIDTH or not written.opening:
        return written.flat
    inner = _INDENT * (indent + 1)
    if all(not key and item.is_word for key, item in written.items):
        lines = _filled([item.flat + "," for _, item in written.items], WIDTH - len(inner))
    else:
        lines = [f"{key}{_laid_out(item, indent + 1, len(key))}," for key, item in written.items]
    body = "".join(f"\n{inner}{line}" for line in lines)
    return f"{written.opening}{body}\n{_INDENT * indent}{written.flat[-1]}"


def _written(value: Any) -> _Written:
    if isinstance(value, str):
        return _Written(f'"{repr(value)[1:-1]}"' if '"' not in value else repr(value), True)
    if isinstance(value, int | float):
        return _Written(repr(value) if abs(value) < math.inf else f'float("{value}")', True)
    if isinstance(value, frozenset):
        return _Written(f"frozenset({_written(sorted(value)).flat})")
    if (parts := _parts(value)) is None:
        return _Written(repr(value))
    opening, values, closing = parts
    items = [(key, _written(item)) for key, item in values]
    comma = "," * (opening == "(" and len(items) == 1)
    flat = opening + ", ".join([key + item.flat for key, item in items]) + comma + closing
    return _Written(flat, False, opening, items)


def _parts(value: Any) -> tuple[str, list[tuple[str, Any]], str] | None:
    if isinstance(value, tuple | list):
        opening, closing = "()" if isinstance(value, tuple) else "[]"
        return opening, [("", item) for item in value], closing
    if isinstance(value, Mapping):
        return "{", [(f"{_written(key).flat}: ", item) for key, item in value.items()], "}"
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
