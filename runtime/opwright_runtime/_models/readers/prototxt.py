"""Protocol buffers' text format, read without a schema, since Caffe's forks each have their own."""

import codecs
import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any, TypeVar

from ..graph import ModelError

Message = dict[str, list[Any]]  # every value of each field: numbers, bools, strings or messages

_T = TypeVar("_T")
_KINDS: dict[type, str] = {str: "text", int: "an integer", dict: "a message"}
_DEEPEST = 64
_TOKENS = re.compile(
    r"""(?:\s|\#[^\n]*)*+
    ( "(?:[^"\\\n]|\\.)*+" | '(?:[^'\\\n]|\\.)*+' | [-+]?[\w.]++(?:(?<=[eE])[-+]\w++)? | \S | \Z )""",
    re.VERBOSE | re.ASCII,
)
_ESCAPE = re.compile(r"""\\(?:[abfnrtvxuU\\'"]|[0-3][0-7]{2}|[0-7]{1,2}(?![0-7]))""")
_CLOSERS = {"{": "}", "<": ">"}
_BOOLS = {"true": True, "True": True, "false": False, "False": False}


def parse(text: str) -> Message:
    return _TextParser(text).message("", 0)


def every(message: Message, name: str, kind: type[_T]) -> list[_T]:
    """The values of a field that repeats."""
    values = message.get(name, [])
    for value in values:
        if type(value) is not kind:
            raise invalid(name, value, _KINDS[kind])
    return values


def single(message: Message, name: str, kind: type[_T]) -> _T | None:
    """The value of a field that does not repeat, if it has one."""
    return only(name, every(message, name, kind))


def only(name: str, values: list[_T]) -> _T | None:
    if len(values) > 1:
        raise ModelError(f"not a valid Caffe prototxt: `{name}` takes one value, but has {len(values)}")
    return values[0] if values else None


def check_fields(owner: str, names: Iterable[str], known: Collection[str]) -> None:
    if unknown := [name for name in names if name not in known]:
        raise ModelError(f"{owner} has the unknown field `{unknown[0]}`, which may change what it computes")


def invalid(name: str, value: Any, wanted: str) -> ModelError:
    return ModelError(f"not a valid Caffe prototxt: `{name}` is {value!r:.40}, but must be {wanted}")


class _TextParser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._matches: Iterator[re.Match[str]] = _TOKENS.finditer(text)
        self._token, self._place = "", 0
        self._advance()

    def message(self, closer: str, depth: int) -> Message:
        if depth > _DEEPEST:
            raise self._error(f"at most {_DEEPEST} levels of nesting")
        fields: Message = {}
        while self._token != closer:
            if not self._token.isidentifier():
                raise self._error(f"a field's name{f' or `{closer}`' if closer else ''}")
            values = fields.setdefault(self._advance(), [])
            if not self._take(":") and self._token not in ("{", "<", "["):
                raise self._error("`:` or `{`")
            if self._take("["):
                while not self._take("]"):
                    values.append(self._value(depth))
                    self._take(",")
            else:
                values.append(self._value(depth))
            if not self._take(","):
                self._take(";")
        self._advance()
        return fields

    def _value(self, depth: int) -> Any:
        if self._token in _CLOSERS:
            return self.message(_CLOSERS[self._advance()], depth + 1)
        if self._at_string():
            parts = []
            while self._at_string():
                parts.append(self._unescape(self._advance()[1:-1]))
            return "".join(parts)
        value = _BOOLS.get(self._token, self._token) if self._token.isidentifier() else _number(self._token)
        if value is None:
            raise self._error("a value")
        self._advance()
        return float(value) if value in ("inf", "nan") else value

    def _unescape(self, text: str) -> str:
        if "\\" not in text:
            return text
        try:
            if "\\" in _ESCAPE.sub("", text):
                raise ValueError(text)
            return codecs.decode(text.encode(), "unicode_escape").encode("latin-1").decode(errors="replace")
        except ValueError:
            raise self._error("a string with valid escapes") from None

    def _at_string(self) -> bool:
        return len(self._token) > 1 and self._token[0] in "\"'"

    def _take(self, token: str) -> bool:
        return self._token == token and bool(self._advance())

    def _advance(self) -> str:
        token, found = self._token, next(self._matches, None)
        self._token, self._place = (found[1], found.start(1)) if found else ("", len(self._text))
        return token

    def _error(self, expected: str) -> ModelError:
        line = self._text.count("\n", 0, self._place) + 1
        found = f"found {self._token[:40]!r}" if self._token else "the file ends, so it is truncated"
        return ModelError(f"not a valid Caffe prototxt: line {line} needs {expected}, but {found}")


def _number(token: str) -> int | float | None:
    try:
        if re.fullmatch(r"[-+]?0\d+", token):
            return int(token, 8)
        if re.fullmatch(r"[-+]?(\d+|0[xX][0-9a-fA-F]+)", token):
            return int(token, 16 if "x" in token.lower() else 10)
        return float(re.sub(r"(?<=[\d.])[fF]$", "", token))
    except ValueError:
        return None
