"""Breaks code into lines. A fragment stays on one line if it fits, and else opens at its brackets."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

WIDTH = 110
INDENT = "    "
_SHORT_ITEM = 36  # columns; items that are no longer than this share lines
_WORD = re.compile(r"(?:\\[^n]|[^ \\])*(?: |\\n)|.+")


@dataclass(slots=True)
class Fragment:
    flat: str
    kind: Literal["text", "row", "chain", "brackets", "parentheses", "string"] = "text"
    parts: Sequence["Fragment"] = ()
    opening: str = ""
    closing: str = ""
    takes_comma: bool = True  # after its last item


def row(*parts: Fragment | str) -> Fragment:
    """Parts that follow each other with no break between them."""
    fragments = [Fragment(part) if isinstance(part, str) else part for part in parts]
    return Fragment("".join([fragment.flat for fragment in fragments]), "row", fragments)


def prefixed(text: str, fragment: Fragment) -> Fragment:
    if fragment.kind == "text":
        return Fragment(text + fragment.flat)
    return Fragment(text + fragment.flat, "row", [Fragment(text), fragment])


def chain(parts: Sequence[Fragment]) -> Fragment:
    """Operands, each with the operator before it. They can take a line each, but only inside brackets."""
    return Fragment(" ".join([part.flat for part in parts]), "chain", parts)


def brackets(opening: str, items: Sequence[Fragment], closing: str, takes_comma: bool = True) -> Fragment:
    flat = opening + ", ".join([item.flat for item in items]) + closing
    return Fragment(flat, "brackets", items, opening, closing, takes_comma) if items else Fragment(flat)


def tuple_of(items: Sequence[Fragment]) -> Fragment:
    if len(items) == 1:
        return Fragment(f"({items[0].flat},)", "brackets", items, "(", ")")
    return brackets("(", items, ")")


def quoted(opening: str, body: str, words: Sequence[str] = ()) -> Fragment:
    """A string literal. It can be split between its `words`, or after any space if none are given."""
    if len(body) <= _SHORT_ITEM:
        return Fragment(opening + body + opening[-1])
    return Fragment(opening + body + opening[-1], "string", [Fragment(word) for word in words], opening)


def enclosed(fragment: Fragment) -> Fragment:
    """The fragment, in parentheses if it has to be broken and has no brackets of its own."""
    is_bare = fragment.kind in ("chain", "string")
    return Fragment(fragment.flat, "parentheses", [fragment]) if is_bare else fragment


def bracketed(items: Iterable[str], opening: str, closing: str, depth: int = 0) -> str:
    """For templates: a line that holds a list."""
    return lay_out(brackets(opening, [Fragment(item) for item in items], closing), depth)


def lay_out(fragment: Fragment, depth: int = 0, lead: int = 0) -> str:
    """The text, for a line that is indented `depth` times and has `lead` other columns taken."""
    start = len(INDENT) * depth + lead
    if start + len(fragment.flat) <= WIDTH:
        return fragment.flat
    lines = [" " * start]
    _add(fragment, lines, INDENT * depth, 0)
    return "\n".join(lines)[start:]


def _add(fragment: Fragment, lines: list[str], indent: str, trailing: int) -> None:
    """Continues the last line, and leaves room for `trailing` columns."""
    if fragment.kind == "text" or len(lines[-1]) + len(fragment.flat) + trailing <= WIDTH:
        lines[-1] += fragment.flat
    elif fragment.kind == "row":
        lengths = [len(part.flat) for part in fragment.parts]
        longest = max(range(len(lengths)), key=lambda n: (fragment.parts[n].kind != "text", lengths[n]))
        for number, part in enumerate(fragment.parts):
            _add(part, lines, indent, sum(lengths[number + 1 :]) + trailing if number >= longest else 0)
    elif fragment.kind == "chain":
        for part in fragment.parts[:-1]:
            _add(part, lines, indent, 0)
            lines.append(indent)
        _add(fragment.parts[-1], lines, indent, trailing)
    elif fragment.kind == "string":
        _add_string(fragment, lines, indent)
    elif fragment.kind == "parentheses":
        _add_items(brackets("(", fragment.parts, ")", takes_comma=False), lines, indent)
    elif (hugging := _hugging(fragment)) and len(lines[-1]) + len(hugging.opening) <= WIDTH:
        _add_items(hugging, lines, indent)
    else:
        _add_items(fragment, lines, indent)


def _hugging(call: Fragment) -> Fragment | None:
    """`f(word, (...))` opens both brackets at once, so that a deep tree is indented half as far."""
    if len(call.parts) != 2 or not call.opening[0].isalpha():
        return None
    word, last = call.parts
    if word.kind != "text" or last.kind != "brackets" or last.opening != "(":
        return None
    return brackets(f"{call.opening}{word.flat}, (", last.parts, f"){call.closing}", last.takes_comma)


def _add_items(fragment: Fragment, lines: list[str], indent: str) -> None:
    inner, items = indent + INDENT, fragment.parts
    fit_one_line = len(inner) + sum(len(item.flat) + 2 for item in items) <= WIDTH + 1
    share_lines = fit_one_line or all(len(item.flat) <= _SHORT_ITEM for item in items)
    lines[-1] += fragment.opening
    for number, item in enumerate(items):
        if number and share_lines and len(lines[-1]) + len(item.flat) + 2 <= WIDTH:
            lines[-1] += " "
        else:
            lines.append(inner)
        _add(item, lines, inner, 1)
        if fragment.takes_comma or number < len(items) - 1:
            lines[-1] += ","
    lines.append(indent + fragment.closing)


def _add_string(fragment: Fragment, lines: list[str], indent: str) -> None:
    opening, quote = fragment.opening, fragment.opening[-1]
    words = [part.flat for part in fragment.parts] or words_of(fragment.flat[len(opening) : -1])
    lines[-1] += opening + words[0]
    for before, word in zip(words, words[1:]):
        if before.endswith("\\n") or len(lines[-1]) + len(word) >= WIDTH:
            lines[-1] += quote
            lines.append(indent + opening)
        lines[-1] += word
    lines[-1] += quote


def words_of(body: str) -> list[str]:
    """The text between a literal's quotes, cut after each space and each escaped line break."""
    return _WORD.findall(body) or [""]
