"""Problems as GitHub annotations, and as JSON."""

import json
from collections.abc import Sequence

from .problems import Problem


def as_github(problems: Sequence[Problem]) -> str:
    lines = []
    for problem in problems:
        span = problem.span
        file = _escaped(span.source.path).replace(":", "%3A").replace(",", "%2C")
        place = f"file={file},line={span.line},col={span.column},endColumn={span.column + span.length}"
        message = _escaped(f"{problem.message}; {problem.hint}" if problem.hint else problem.message)
        lines.append(f"::{_severity(problem)} {place},title={problem.code.value}::{message}")
    return "\n".join(lines)


def as_json(problems: Sequence[Problem]) -> str:
    listed = [
        {
            "file": problem.span.source.path,
            "line": problem.span.line,
            "column": problem.span.column,
            "end_column": problem.span.column + problem.span.length,
            "severity": _severity(problem),
            "code": problem.code.value,
            "message": problem.message,
            "hint": problem.hint,
        }
        for problem in problems
    ]
    return json.dumps(listed, indent=2)


def _severity(problem: Problem) -> str:
    return "error" if problem.is_error else "warning"


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
