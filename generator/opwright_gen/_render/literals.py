"""Values and text as Python source and as Markdown. Whatever a spec holds stays data."""

import dataclasses
import html
import math
import re
from collections.abc import Iterable, Mapping, Sequence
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


def records_in(values: Iterable[Any]) -> dict[str, set[str]]:
    """The classes that the literals of these values name, by module."""
    found: dict[str, set[str]] = {}
    pending = list(values)
    while pending:
        if _fields(value := pending.pop()) is not None:
            found.setdefault(type(value).__module__, set()).add(type(value).__name__)
        if (parts := _parts(value)) is not None:
            pending += (item for _, item in parts[1])
    return found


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
    if (fields := _fields(value)) is not None:
        return f"{type(value).__name__}(", _arguments(value, fields), ")"
    if isinstance(value, tuple | list):
        opening, closing = "()" if isinstance(value, tuple) else "[]"
        return opening, [("", item) for item in value], closing
    if isinstance(value, Mapping):
        return "{", [(f"{_written(key).flat}: ", item) for key, item in value.items()], "}"
    return None


def _fields(record: Any) -> dict[str, Any] | None:
    """Each field's default, or MISSING. None for what is no dataclass or named tuple."""
    if hasattr(record, "_field_defaults"):
        return {name: record._field_defaults.get(name, dataclasses.MISSING) for name in record._fields}
    if not hasattr(record, "__dataclass_fields__"):
        return None
    fields = dataclasses.fields(record)
    return {f.name: f.default_factory() if callable(f.default_factory) else f.default for f in fields}


def _arguments(record: Any, fields: Mapping[str, Any]) -> list[tuple[str, Any]]:
    """Defaults are left out. A name is given wherever the value alone might not say what it is."""
    items: list[tuple[str, Any]] = []
    for name, default in fields.items():
        item, is_required = getattr(record, name), default is dataclasses.MISSING
        is_clear = is_required and len(fields) <= 9 and not (type(item) is int and isinstance(record, tuple))
        if is_required or item != default:
            is_after_keyword = bool(items and items[-1][0])
            items.append(("" if is_clear and not is_after_keyword else f"{name}=", item))
    return items
