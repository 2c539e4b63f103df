"""Breaks code into lines. A piece of code stays on one line if it fits, and else opens at its brackets."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

WIDTH = 110
INDENT = "    "
_SHORT_ITEM = 36  # columns; items that are no longer than this share lines
_WORD = re.compile(r"(?:\\[^n]|[^ \\])*(?: |\\n)|.+")


class Fragment(NamedTuple):
    flat: str
    kind: Literal["text", "row", "chain", "brackets", "parentheses", "string"] = "text"
    parts: Sequence["Fragment"] = ()
    opening: str = ""
    closing: str = ""
    takes_comma: bool = True  # after its last item


def row(*parts: Fragment | str) -> Fragment:
    """Parts that follow each other with no break between them."""
    pieces = [Fragment(part) if isinstance(part, str) else part for part in parts]
    return Fragment("".join([piece.flat for piece in pieces]), "row", pieces)


def chain(parts: Sequence[Fragment]) -> Fragment:
    """Operands, each with the operator before it. They can take a line each, but only inside brackets."""
    return Fragment(" ".join([part.flat for part in parts]), "chain", parts)


def brackets(opening: str, items: Sequence[Fragment], closing: str, takes_comma: bool = True) -> Fragment:
    flat = opening + ", ".join([item.flat for item in items]) + closing
    return Fragment(flat, "brackets", items, opening, closing, takes_comma) if items else Fragment(flat)


def tuple_of(items: Sequence[Fragment]) -> Fragment:
    piece = brackets("(", items, ")")
    return piece._replace(flat=f"({items[0].flat},)") if len(items) == 1 else piece


def quoted(opening: str, body: str, words: Sequence[str] = ()) -> Fragment:
    """A string literal. It can be split between its `words`, or after any space if none are given."""
    return Fragment(opening + body + opening[-1], "string", [Fragment(word) for word in words], opening)


def enclosed(piece: Fragment) -> Fragment:
    """The piece, in parentheses if it has to be broken and has no brackets of its own."""
    return Fragment(piece.flat, "parentheses", [piece]) if piece.kind in ("chain", "string") else piece


def bracketed(items: Iterable[str], opening: str, closing: str, depth: int = 0) -> str:
    """For templates: a line that holds a list."""
    return lay_out(brackets(opening, [Fragment(item) for item in items], closing), depth)


def lay_out(piece: Fragment, depth: int = 0, lead: int = 0) -> str:
    """The text, for a line that is indented `depth` times and has `lead` other columns taken."""
    start = len(INDENT) * depth + lead
    if start + len(piece.flat) <= WIDTH:
        return piece.flat
    lines = [" " * start]
    _add(piece, lines, INDENT * depth, 0)
    return "\n".join(lines)[start:]


def _add(piece: Fragment, lines: list[str], indent: str, trailing: int) -> None:
    """Continues the last line, and leaves room for `trailing` columns."""
    if piece.kind == "text" or len(lines[-1]) + len(piece.flat) + trailing <= WIDTH:
        lines[-1] += piece.flat
    elif piece.kind == "row":
        lengths = [len(part.flat) for part in piece.parts]
        longest = max(range(len(lengths)), key=lambda n: (piece.parts[n].kind != "text", lengths[n]))
        for number, part in enumerate(piece.parts):
            _add(part, lines, indent, sum(lengths[number + 1 :]) + trailing if number >= longest else 0)
    elif piece.kind == "chain":
        for part in piece.parts[:-1]:
            _add(part, lines, indent, 0)
            lines.append(indent)
        _add(piece.parts[-1], lines, indent, trailing)
    elif piece.kind == "string":
        _add_string(piece, lines, indent)
    elif piece.kind == "parentheses":
        _add_items(brackets("(", piece.parts, ")", takes_comma=False), lines, indent)
    else:
        _add_items(piece, lines, indent)


def _add_items(piece: Fragment, lines: list[str], indent: str) -> None:
    inner, items = indent + INDENT, piece.parts
    fit_one_line = len(inner) + sum(len(item.flat) + 2 for item in items) <= WIDTH + 1
    share_lines = fit_one_line or all(len(item.flat) <= _SHORT_ITEM for item in items)
    lines[-1] += piece.opening
    for number, item in enumerate(items):
        if number and share_lines and len(lines[-1]) + len(item.flat) + 2 <= WIDTH:
            lines[-1] += " "
        else:
            lines.append(inner)
        _add(item, lines, inner, 1)
        if piece.takes_comma or number < len(items) - 1:
            lines[-1] += ","
    lines.append(indent + piece.closing)


def _add_string(piece: Fragment, lines: list[str], indent: str) -> None:
    opening, quote = piece.opening, piece.opening[-1]
    words = [part.flat for part in piece.parts] or words_of(piece.flat[len(opening) : -1])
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
