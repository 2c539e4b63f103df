"""Problems in specs: each has a stable code, a place and a way out."""

import difflib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

_SHOWN_WIDTH = 120
_MOST_IN_A_FILE = 100
_A_DTYPE = re.compile(r"(qu?|[btcu])?(int|float|complex)\d")  # spelt right, so no slip for another
# What other tools call a thing, where spelling alone would not lead to our name.
_SYNONYMS = {
    "float16": ("half", "fp16", "f16"),
    "bfloat16": ("bf16",),
    "float32": ("float", "single", "fp32", "f32"),
    "float64": ("double", "fp64", "f64"),
    "int32": ("int", "i32"),
    "int64": ("long", "i64"),
    "cuda": ("gpu",),
    "op": ("name",),
    "doc": ("description", "summary", "help"),
    "attrs": ("attributes", "params", "parameters"),
    "compute": ("formula", "equations", "expression"),
    "choices": ("enum", "options", "values"),
    "relative": ("rtol", "rel"),
    "absolute": ("atol", "abs"),
    "max": ("maximum", "fmax", "amax"),
    "min": ("minimum", "fmin", "amin"),
    "abs": ("absolute", "fabs"),
    "clip": ("clamp",),
    "round": ("rint",),
    "log": ("ln",),
    **{f"a{name}": (f"arc{name}",) for name in ("sin", "cos", "tan", "tan2")},
    "pow": ("power",),
    "np": ("numpy",),
}


class Code(Enum):
    UNREADABLE = "E101"
    YAML_SYNTAX = "E102"
    PAST_LIMIT = "E103"
    REPEATED_KEY = "E104"
    UNKNOWN_KEY = "E105"
    MISSING_KEY = "E106"
    WRONG_TYPE = "E107"
    BAD_VALUE = "E108"
    BAD_NAME = "E109"
    REPEATED_NAME = "E110"
    BAD_TENSOR = "E111"
    CODE_SYNTAX = "E201"
    FORBIDDEN_SYNTAX = "E202"
    UNKNOWN_NAME = "E203"
    UNBOUND_INDEX = "E204"
    BAD_SUBSCRIPT = "E205"
    BAD_CALL = "E206"
    BAD_EQUATION = "E207"
    UNKNOWN_AXIS = "E208"
    REPEATED_OP = "E301"
    UNKNOWN_OP = "E302"
    BAD_GRADIENT = "E303"
    BAD_ADAPTER = "E304"
    BAD_EXAMPLE = "E305"
    NO_EXAMPLE = "W401"
    UNUSED = "W402"
    REFERENCE_REPEATS = "W403"


@dataclass(frozen=True)
class Source:
    path: str
    lines: tuple[str, ...] = field(default=(), repr=False, compare=False)


class Span(NamedTuple):
    """Line and column count from 1, in characters."""

    source: Source
    line: int = 1
    column: int = 1
    length: int = 1

    def __str__(self) -> str:
        return f"{self.source.path}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Problem:
    code: Code
    span: Span
    message: str
    hint: str = ""

    @property
    def is_error(self) -> bool:
        return self.code.value[0] == "E"

    def __str__(self) -> str:
        span = self.span
        head = f"{span}: {self.code.value} {_printable(self.message)}"
        lines = span.source.lines
        line = lines[span.line - 1] if span.line <= len(lines) else ""
        skipped = max(0, span.column - _SHOWN_WIDTH)
        shown = _printable(line[skipped : skipped + 2 * _SHOWN_WIDTH])
        gutter = f"  {span.line} | "
        carets = " " * (span.column - 1 - skipped) + "^" * max(1, min(span.length, _SHOWN_WIDTH))
        return f"{head}\n{gutter}{shown}\n{'| '.rjust(len(gutter))}{carets} {_printable(self.hint)}".rstrip()


class _TooMany(Exception):
    pass


class Problems:
    """Collects problems, so that one run reports them all."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self.errors = 0
        self._limit: int | None = None

    def add(self, code: Code, span: Span, message: str, hint: str = "") -> None:
        problem = Problem(code, span, message, hint)
        self.errors += problem.is_error
        self._found[problem] = None
        if self.errors == self._limit:
            raise _TooMany

    @contextmanager
    def limited(self, source: Source) -> Iterator[None]:
        """Leaves the block once a file has so many errors that more would only cost time."""
        self._limit = self.errors + _MOST_IN_A_FILE
        try:
            yield
        except _TooMany:
            message = f"the file has {_MOST_IN_A_FILE} errors or more, and was read no further"
            self.add(Code.PAST_LIMIT, Span(source), message, "mend these first")
        finally:
            self._limit = None

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found, key=lambda p: (p.span.source.path, p.span.line, p.span.column)))


def suggestion(given: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """The known name that it may be a slip for, as a question, or else the list of them."""
    names = {name.lower(): name for name in sorted(known, reverse=True)}
    meant = [name for name, others in _SYNONYMS.items() if name in names and given.lower() in others]
    numbers = re.findall(r"\d+", given)
    alike = [name for name in names if not numbers or re.findall(r"\d+", name) in (numbers, [])]
    alike = [name for name in alike if name == given.lower() or not _A_DTYPE.match(given.lower())]
    if close := meant or difflib.get_close_matches(given.lower()[:80], alike, 1, likeness):
        return f"did you mean `{names[close[0]]}`?"
    listed = sorted(names.values())
    if not listed:
        return "none is defined here"
    return "use one of " + ", ".join(listed[:16]) + (", ..." if len(listed) > 16 else "")


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)
