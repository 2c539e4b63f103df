"""Problems as GitHub annotations, and as JSON."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

from .problems import Problem


def as_github(problems: Sequence[Problem]) -> str:
    lines = []
    for problem in problems:
        span = problem.span
        file = _escape(_from_repository_root(span.source.path)).replace(":", "%3A").replace(",", "%2C")
        place = f"file={file},line={span.line},col={span.column},endColumn={span.column + span.length}"
        message = _escape(f"{problem.message}; {problem.hint}" if problem.hint else problem.message)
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


def _from_repository_root(path: str) -> str:
    """As GitHub reads an annotation's file, whichever folder the step runs in."""
    file, workspace = Path(os.path.realpath(path)), os.environ.get("GITHUB_WORKSPACE")
    roots = [folder for folder in file.parents if os.path.exists(folder / ".git")]
    if workspace and file.is_relative_to(top := Path(workspace).resolve()):
        # The checkout may lie below the workspace, and a submodule below the checkout.
        roots = [root for root in reversed(roots) if root.is_relative_to(top)] or [top]
    return file.relative_to(roots[0]).as_posix() if roots else path


def _severity(problem: Problem) -> str:
    return "error" if problem.is_error else "warning"


def _escape(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
