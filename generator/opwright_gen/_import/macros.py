"""Finds the macros of an op_declare file. Whatever stands between them is skipped, so pasted text works."""

import bisect
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .._yaml.problems import Code, Problems, Source, Span

MOST_ERRORS = 20
_MAX_DEPTH = 8
_MACRO = re.compile(r"[A-Z_]+_MAP|REG_ADPT_DESC")
# A web page's table leaves bars and line numbers on lines of their own.
_TOKEN = re.compile(
    r"""(?P<skipped> //[^\n]* | /\*.*?\*/ | ^[^\S\n]*\#(?:\\\n|[^\n])* | ^[^\S\n]*[0-9]+[^\S\n]*$ | \| )
      | (?P<unclosed> /\* )
      | (?P<word> \w+ | "[^"\n]*" )
      | (?P<mark> :: | -> | \S )""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_JOINERS = ("::", "->", "<", ">", ".")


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


class Macro(NamedTuple):
    """`call = value;`, or a call alone. A string constant is `NAME` with its text as the value."""

    call: CppTerm
    value: CppTerm | None


class Unreadable(Exception):
    def __init__(self, span: Span, message: str, hint: str) -> None:
        self.span, self.message, self.hint = span, message, hint

    def report(self, problems: Problems) -> None:
        problems.add(Code.CODE_SYNTAX, self.span, self.message, self.hint)


class _Token(NamedTuple):
    kind: str
    text: str
    offset: int


def macros(source: Source, problems: Problems) -> Iterator[Macro]:
    parser, limit = _Parser(source), problems.errors + MOST_ERRORS
    while parser.ahead().text and problems.errors < limit:
        try:
            if found := parser.macro():
                yield found
        except Unreadable as error:
            error.report(problems)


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

    def ahead(self, by: int = 0) -> _Token:
        return self._tokens[self._at + by] if self._at + by < len(self._tokens) else self._end

    def macro(self) -> Macro | None:
        """The macro that starts here, or else None after one step."""
        token = self.ahead()
        if _MACRO.fullmatch(token.text) and not token.text.startswith("EMPTY_"):
            return self._invocation()
        self._at += 1
        if token.kind == "unclosed":
            raise Unreadable(self._span(token), "the comment is not closed", "end it with `*/`")
        if token.text.startswith("k"):
            brackets = 2 if self.ahead().text == "[" else 0
            value = self.ahead(brackets + 1)
            if self.ahead(brackets).text == "=" and value.kind == "word" and value.text[0] == '"':
                return Macro(
                    CppTerm(token.text, None, self._span(token)), CppTerm(value.text, None, self._span(value))
                )
        return None

    def _invocation(self) -> Macro:
        name = self.ahead()
        self._at += 1
        self._expect("(")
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
        if self._takes("{"):
            return CppTerm("", self._parts("}", depth), span)
        if self.ahead().kind != "word":
            raise self._unexpected("a name, a number or `{`")
        head: list[_Token] = []
        while (token := self.ahead()).text in _JOINERS or (
            token.kind == "word" and (not head or head[-1].text in _JOINERS)
        ):
            head.append(token)
            self._at += 1
        parts = self._parts(")", depth) if self._takes("(") else None
        return CppTerm("".join(token.text for token in head), parts, span)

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
        given = f"`{token.text[:40]}`" if token.text else "the end of the file"
        return Unreadable(
            self._span(token), f"expected {wanted}, got {given}", "copy the whole declaration again"
        )

    def _span(self, token: _Token) -> Span:
        line = bisect.bisect_right(self._starts, token.offset)
        return Span(self._source, line, token.offset - self._starts[line - 1] + 1, len(token.text))
