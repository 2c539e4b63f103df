"""Finds the macros and constants of an op_declare file. Other text is skipped, so pasted text works."""

import bisect
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .._yaml.problems import Source, Span

_MAX_DEPTH = 16
_MACRO = re.compile(r"(?!EMPTY_)[A-Z_]+_MAP|REG_ADPT_DESC")
# A web page's table leaves bars and line numbers on lines of their own.
_TOKEN = re.compile(
    r"""(?P<skipped> //[^\n]* | /\*.*?\*/ | ^[^\S\n]*\#(?:\\\n|[^\n])* | ^[^\S\n]*[0-9]+[^\S\n]*$ | \| | \\$ )
      | (?P<unclosed> /\* )
      | (?P<word> \w+ | "[^"\n]*" )
      | (?P<mark> :: | -> | \S )""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_JOINERS = ("::", "->", "<", ">", ".", "+", "-", "&", "*")


@dataclass(frozen=True)
class CppTerm:
    """`head(parts)`, `{parts}` if the head is empty, or a head alone if `parts` is None."""

    head: str
    parts: tuple["CppTerm", ...] | None
    span: Span

    def __str__(self) -> str:
        if self.parts is None:
            return self.head
        inside = ", ".join(map(str, self.parts))
        return f"{self.head}({inside})" if self.head else f"{{{inside}}}"

    def walk(self) -> Iterator["CppTerm"]:
        yield self
        for part in self.parts or ():
            yield from part.walk()


class Macro(NamedTuple):
    """`call = value;`, or a call alone."""

    call: CppTerm
    value: CppTerm | None


class Constant(NamedTuple):
    name: str
    value: CppTerm


class Unreadable(Exception):
    def __init__(self, span: Span, message: str, hint: str) -> None:
        self.span, self.message, self.hint = span, message, hint
        self.within: CppTerm | None = None  # `MACRO(Op)`, if that much could be read


class _Token(NamedTuple):
    kind: str
    text: str
    offset: int


def statements(source: Source) -> Iterator[Macro | Constant | Unreadable]:
    parser = _Parser(source)
    while parser.ahead().text:
        try:
            yield from parser.statement()
        except Unreadable as error:
            error.within = parser.within
            yield error


class _Parser:
    def __init__(self, source: Source) -> None:
        text = "\n".join(source.lines)
        self._source, self._at = source, 0
        self._starts = [0, *(found.end() for found in re.finditer("\n", text))]
        self._tokens = []
        for found in _TOKEN.finditer(text):
            if found.lastgroup != "skipped":
                self._tokens.append(_Token(str(found.lastgroup), found[0], found.start()))
            if found.lastgroup == "unclosed":
                break
        self._end = _Token("end", "", self._tokens[-1].offset if self._tokens else 0)
        self.within: CppTerm | None = None

    def ahead(self, by: int = 0) -> _Token:
        return self._tokens[self._at + by] if self._at + by < len(self._tokens) else self._end

    def statement(self) -> list[Macro | Constant]:
        """What starts here, or else nothing after one step."""
        token = self.ahead()
        if _MACRO.fullmatch(token.text) and self.ahead(1).text == "(":
            return [self._invocation()]
        if token.kind == "unclosed":
            self._at += 1
            raise self._unclosed(token)
        self._at += 1
        try:
            return [*self._enumerators()] if token.text == "enum" else [*self._constant(token)]
        except Unreadable:
            return []  # C++ of another kind, which declares no op

    def _constant(self, name: _Token) -> Iterator[Constant]:
        if self.ahead().text == "[" and self.ahead(1).text == "]":
            self._at += 2
        if name.kind == "word" and self._takes("="):
            yield Constant(name.text, self._term(0))

    def _enumerators(self) -> Iterator[Constant]:
        while self._is_word(self.ahead()) or self.ahead().text in (":", "::"):
            self._at += 1
        self._expect("{")
        start, steps = "0", 0
        while self._is_word(name := self.ahead()):
            self._at += 1
            if self._takes("="):
                start, steps = str(self._term(0)), 0
            yield Constant(name.text, CppTerm(f"{start}+{steps}", None, self._span(name)))
            steps += 1
            self._takes(",")

    def _invocation(self) -> Macro:
        name, first = self.ahead(), self.ahead(2)
        self.within = CppTerm(name.text, (CppTerm(first.text, None, self._span(first)),), self._span(name))
        self._at += 2
        call = CppTerm(name.text, self._parts(")", 0), self._span(name))
        if name.text == "REG_ADPT_DESC":
            return Macro(call, None)
        self._expect("=")
        value = self._term(0)
        self._expect(";")
        return Macro(call, value)

    def _term(self, depth: int) -> CppTerm:
        span = self._span(self.ahead())
        if depth > _MAX_DEPTH:
            raise Unreadable(span, f"nested deeper than {_MAX_DEPTH} levels", "check the brackets")
        head = self._head()
        if self._takes("{"):  # a type before the braces says nothing that we need
            return CppTerm("", self._parts("}", depth), span)
        if not head:
            raise self._unexpected("a name, a number or `{`")
        return CppTerm(head, self._parts(")", depth) if self._takes("(") else None, span)

    def _head(self) -> str:
        """Names and numbers with what joins them. Only `<...>` may hold a comma or two words in a row."""
        head, open_angles, after_word = [], 0, False
        while True:
            token = self.ahead()
            is_word = self._is_word(token)
            if open_angles > 0 and (token.text == "," or (is_word and after_word)):
                head.append(" " + token.text)
            elif token.text in _JOINERS or (is_word and not after_word):
                head.append(token.text)
            else:
                return "".join(head)
            open_angles += (token.text == "<") - (token.text == ">")
            after_word = is_word
            self._at += 1

    def _is_word(self, token: _Token) -> bool:
        """A macro is none, so that a bracket left open does not swallow the next op."""
        return token.kind == "word" and not _MACRO.fullmatch(token.text)

    def _parts(self, closer: str, depth: int) -> tuple[CppTerm, ...]:
        parts = []
        while not self._takes(closer):
            parts.append(self._term(depth + 1))
            if not self._takes(",") and self.ahead().text != closer:
                raise self._unexpected(f"`,` or `{closer}`")
        return tuple(parts)

    def _takes(self, text: str) -> bool:
        found = self.ahead().text == text
        if found:
            self._at += 1
        return found

    def _expect(self, text: str) -> None:
        if not self._takes(text):
            raise self._unexpected(f"`{text}`")

    def _unexpected(self, wanted: str) -> Unreadable:
        token = self.ahead()
        if token.kind == "unclosed":
            return self._unclosed(token)
        given = f"`{token.text[:40]}`" if token.text else "the end of the file"
        return Unreadable(
            self._span(token), f"expected {wanted}, got {given}", "copy the whole declaration again"
        )

    def _unclosed(self, token: _Token) -> Unreadable:
        return Unreadable(self._span(token), "the comment is not closed", "end it with `*/`")

    def _span(self, token: _Token) -> Span:
        line = bisect.bisect_right(self._starts, token.offset)
        return Span(self._source, line, token.offset - self._starts[line - 1] + 1, len(token.text))
