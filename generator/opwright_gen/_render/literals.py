"""Values and text as Python source and as Markdown. Whatever a spec holds stays data."""

import dataclasses
import html
import math
import re
import textwrap
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from .layout import INDENT, WIDTH, Fragment, brackets, enclosed, lay_out, prefixed, quoted, tuple_of

_MOST_UNNAMED_FIELDS = 9
Records = dict[str, set[str]]  # the names of classes, by module


def literal(value: Any, depth: int = 0, lead: int = 0) -> str:
    """On one line if that fits after `lead` columns."""
    return lay_out(enclosed(literal_fragment(value, {})), depth, lead)


def literal_fragment(value: Any, records: Records) -> Fragment:
    """Adds the classes that it names to `records`."""
    if isinstance(value, str):
        return _string(value)
    if isinstance(value, float) and not math.isfinite(value):
        return Fragment(f'float("{value}")')
    if isinstance(value, (int, float)) or value is None:
        return Fragment(repr(value))
    if (fields := _fields(type(value))) is not None:  # type: ignore[arg-type]
        records.setdefault(type(value).__module__, set()).add(type(value).__name__)
        return brackets(f"{type(value).__name__}(", _arguments(value, fields, records), ")")
    if isinstance(value, (tuple, list)):
        items = [literal_fragment(item, records) for item in value]
        return tuple_of(items) if isinstance(value, tuple) else brackets("[", items, "]")
    if isinstance(value, Mapping):
        pairs = (
            (literal_fragment(key, records), literal_fragment(item, records)) for key, item in value.items()
        )
        return brackets("{", [prefixed(f"{key.flat}: ", enclosed(item)) for key, item in pairs], "}")
    return Fragment(repr(value))


def docstring(text: str, indent: int = 1) -> str:
    lines = [printable(line.replace("\\", "\\\\")).rstrip() for line in text.strip().split("\n")]
    body = "\n".join(INDENT * indent + line if line else "" for line in lines).lstrip()
    body = re.sub(r'"(?=""|$)', r'\\"', body)
    return f'"""{body}"""' if len(lines) == 1 else f'"""{body}\n{INDENT * indent}"""'


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def wrapped(text: str, width: int, indent: str = INDENT) -> list[str]:
    """Each long line goes on in the next, after `indent`."""
    lines = []
    for line in text.split("\n"):
        if len(line) <= width:
            lines.append(line)
        else:
            lines += textwrap.wrap(line, width, subsequent_indent=indent, break_on_hyphens=False)
    return lines


def comment_lines(text: str, depth: int = 0) -> list[str]:
    return [f"# {printable(line)}" for line in wrapped(text, WIDTH - len(INDENT) * depth - 2)]


def markdown(text: str) -> str:
    """On one line, with its code spans kept and nothing else that Markdown or HTML would act on."""
    parts = re.split(r"(`[^`\\]+`)", printable(" ".join(text.split())))
    parts[::2] = [
        re.sub(r"[\\`*\[\]#~]|(?<!\w)_", r"\\\g<0>", html.escape(part, quote=False)) for part in parts[::2]
    ]
    return "".join(parts).replace("|", "\\|")


@lru_cache(4096)
def _string(value: str) -> Fragment:
    text = repr(value)
    return quoted(text[0] if '"' in value else '"', text[1:-1])


@cache
def _fields(record: Any) -> dict[str, Any] | None:
    """Each field's default, or MISSING. None for a class that is no dataclass or named tuple."""
    if hasattr(record, "_field_defaults"):
        return {name: record._field_defaults.get(name, dataclasses.MISSING) for name in record._fields}
    if not dataclasses.is_dataclass(record):
        return None
    fields = dataclasses.fields(record)
    return {f.name: f.default_factory() if callable(f.default_factory) else f.default for f in fields}


def _arguments(record: Any, fields: Mapping[str, Any], records: Records) -> list[Fragment]:
    """Defaults are left out. A name is given wherever the value alone might not say what it is."""
    items, by_name = [], len(fields) > _MOST_UNNAMED_FIELDS
    for name, default in fields.items():
        value, is_required = getattr(record, name), default is dataclasses.MISSING
        if is_required or value != default:
            by_name = by_name or not is_required or (type(value) is int and isinstance(record, tuple))
            item = literal_fragment(value, records)
            items.append(prefixed(f"{name}=", enclosed(item)) if by_name else item)
    return items
