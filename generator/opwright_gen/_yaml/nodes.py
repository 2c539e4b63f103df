"""YAML as a tree of positioned nodes. Scalars stay text until their declared type is known."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import yaml

from .problems import Code, Problems, Source, Span

MAX_BYTES = 1 << 20
MAX_DEPTH = 64
MAX_NODES = 100_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_INTEGER = re.compile(r"[-+]?[0-9](_?[0-9]){0,29}")
_HEXADECIMAL = re.compile(r"[-+]?0x[0-9a-fA-F]{1,24}")
_FLOAT = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?|[-+]?\.?(inf|nan)", re.IGNORECASE)
_QUOTE_HINT = "check the indentation, and quote a value that holds `[`, `{`, `*`, `: ` or ` #`"


@dataclass(frozen=True)
class ScalarNode:
    text: str
    span: Span
    plain: bool = True  # written without quotes, so it may be a number, a bool or null
    block: bool = False

    @cached_property
    def value(self) -> bool | int | float | str | None:
        """What the text means where no type is declared."""
        if not self.plain:
            return self.text
        if _INTEGER.fullmatch(self.text):
            return int(self.text)
        if _HEXADECIMAL.fullmatch(self.text):
            return int(self.text, 16)
        if _FLOAT.fullmatch(self.text):
            return float(re.sub(r"\.(?=[iInN])", "", self.text))
        words = {"true": True, "false": False, "null": None, "~": None, "": None}
        return words.get(self.text.lower(), self.text)

    def span_at(self, offset: int, length: int = 1) -> Span:
        """Where a part of the text stands in the file, whatever quoting and folding came between."""
        wanted = [char for char in self.text[: offset + 1] if not char.isspace()]
        line = self.span.line - 1 + self.block
        column = 0 if self.block else self.span.column - 1 + (not self.plain)
        matched, lines = 0, self.span.source.lines
        for number in range(line, len(lines) if wanted else 0):
            for at in range(column if number == line else 0, len(lines[number])):
                matched += lines[number][at] == wanted[matched]
                if matched == len(wanted):
                    return Span(self.span.source, number + 1, at + 1, min(length, len(lines[number]) - at))
        return self.span


@dataclass(frozen=True)
class SequenceNode:
    items: tuple["Node", ...]
    span: Span

    @property
    def value(self) -> list[Any]:
        return [item.value for item in self.items]


@dataclass(frozen=True)
class MappingNode:
    entries: tuple[tuple[ScalarNode, "Node"], ...]
    span: Span

    @property
    def value(self) -> dict[str, Any]:
        return {key.text: node.value for key, node in self.entries}

    def get(self, name: str) -> Any:
        """The node under a key, or None. Its kind is whatever the format has already checked."""
        for key, node in self.entries:
            if key.text == name:
                return node
        return None

    def key(self, name: str) -> ScalarNode:
        return next(key for key, _ in self.entries if key.text == name)


Node = ScalarNode | SequenceNode | MappingNode


class _Refused(Exception):
    """The file cannot be read any further."""


def decode(path: str, data: bytes, problems: Problems) -> Source | None:
    """Text as people save it: with or without a BOM, UTF-16 too, with any line ending."""
    if len(data) > MAX_BYTES:
        problems.add(Code.PAST_LIMIT, Span(Source(path)), "the file is larger than 1 MiB", "shorten it")
        return None
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        before = data[: error.start].split(b"\n")
        source = Source(path, tuple(data.decode("utf-8", "replace").split("\n")))
        span = Span(source, len(before), len(before[-1].decode("utf-8", "replace")) + 1)
        problems.add(Code.UNREADABLE, span, "the file is not UTF-8 text", "save it as UTF-8")
        return None
    return Source(path, tuple(re.split(r"\r\n|\r|\n", text)))


def parse(source: Source, problems: Problems) -> Node | None:
    text = "\n".join(source.lines)
    try:
        return _Composer(source, yaml.parse(text, _LOADER), problems).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        span = Span(source, mark.line + 1, mark.column + 1) if mark else Span(source)
        problems.add(Code.YAML_SYNTAX, span, f"not valid YAML: {error.problem}", _syntax_hint(span))
    except (yaml.YAMLError, UnicodeError):
        odd = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        before = text[: odd.start() if odd else 0].split("\n")
        span = Span(source, len(before), len(before[-1]) + 1)
        problems.add(Code.YAML_SYNTAX, span, "not valid YAML: a character is not allowed", "remove it")
    except _Refused:
        pass
    return None


def _syntax_hint(span: Span) -> str:
    """The causes that the parser's own message hides."""
    for number, line in enumerate(span.source.lines, 1):
        if number == span.line and (tensor := re.search(r"[{,] *\w+: +(\w+\[[^]]{0,80}\]\??)", line)):
            return f'put it in quotes: "{tensor[1]}"'
        if line.startswith("```"):
            return f"remove the Markdown fence on line {number}"
        if re.match(r" *[\t\xa0]|[^:#]*:\xa0", line):
            return f"line {number} has a tab or a no-break space where a plain space must be"
    return _QUOTE_HINT


def _mappings(node: Node) -> list[MappingNode]:
    """The mapping, or the list of them; else none."""
    items = node.items if isinstance(node, SequenceNode) else (node,)
    found = [item for item in items if isinstance(item, MappingNode)]
    return found if len(found) == len(items) else []


class _Composer:
    def __init__(self, source: Source, events: Iterator[Any], problems: Problems) -> None:
        self._source, self._events, self._problems = source, events, problems
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._count = self._deepest = 0

    def document(self) -> Node:
        next(self._events)
        start = next(self._events)
        if isinstance(start, yaml.StreamEndEvent):
            raise self._refuse(Code.MISSING_KEY, start, "the file is empty", "`opwright new` starts a spec")
        node = self._node(next(self._events), 1)
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and getattr(event, "value", True):
                raise self._refuse(
                    Code.YAML_SYNTAX, event, "a second document", "put each op in its own file"
                )
        return node

    def _node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._refuse(Code.YAML_SYNTAX, event, f"unknown alias `*{event.anchor}`", _QUOTE_HINT)
            node, size, height = self._anchors[event.anchor]
            self._charge(event, size, depth + height)
            return node
        before, deepest, self._deepest = self._count, self._deepest, 0
        self._charge(event, 1, depth)
        if event.tag is not None:
            raise self._refuse(Code.YAML_SYNTAX, event, f"the tag `{event.tag}` is not allowed", "remove it")
        node = self._content(event, depth)
        if event.anchor is not None:
            self._anchors[event.anchor] = node, self._count - before, self._deepest - depth
        self._deepest = max(deepest, self._deepest)
        return node

    def _content(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.ScalarEvent):
            return ScalarNode(event.value, self._span(event), not event.style, event.style in ("|", ">"))
        children = []
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return SequenceNode(tuple(children), self._span(event))
        return MappingNode(self._entries(children), self._span(event))

    def _entries(self, children: list[Node]) -> tuple[tuple[ScalarNode, Node], ...]:
        entries: dict[str, tuple[ScalarNode, Node]] = {}
        merged: list[tuple[ScalarNode, Node]] = []
        for key, node in zip(children[::2], children[1::2]):
            if not isinstance(key, ScalarNode):
                self._problems.add(Code.WRONG_TYPE, key.span, "a key must be a name", _QUOTE_HINT)
            elif key.text == "<<" and (parents := _mappings(node)):
                # The first of several wins.
                merged += [entry for parent in reversed(parents) for entry in parent.entries]
            elif key.text in entries:
                hint = f"it is also on line {entries[key.text][0].span.line}; keep one"
                self._problems.add(Code.REPEATED_KEY, key.span, f"repeated key `{key.text}`", hint)
            else:
                entries[key.text] = key, node
        return tuple(({key.text: (key, node) for key, node in merged} | entries).values())

    def _charge(self, event: Any, nodes: int, depth: int) -> None:
        self._count += nodes
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise self._refuse(Code.PAST_LIMIT, event, f"nested deeper than {MAX_DEPTH} levels", "flatten it")
        if self._count > MAX_NODES:
            raise self._refuse(Code.PAST_LIMIT, event, f"more than {MAX_NODES:,} nodes", "shorten the file")

    def _span(self, event: Any) -> Span:
        start, end = event.start_mark, event.end_mark
        length = end.column - start.column if end.line == start.line else 1
        return Span(self._source, start.line + 1, start.column + 1, length)

    def _refuse(self, code: Code, event: Any, message: str, hint: str) -> _Refused:
        self._problems.add(code, self._span(event), message, hint)
        return _Refused()
