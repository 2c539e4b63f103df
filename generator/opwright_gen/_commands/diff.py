"""`opwright diff`."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from .._check.library import Seen, load_library, read_library
from .._diff import formats
from .._diff.base import base_files
from .._diff.changes import KINDS
from .._diff.comparison import compare, stand_ins
from .._exits import refuse
from .._yaml.problems import Problems
from ._settings import settings
from ._spec_options import Specs, exit_on_errors


class ChangeFormat(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    JSON = "json"


class Level(StrEnum):
    BREAKING = "breaking"
    RESULTS = "results"
    COSTLIER = "costlier"


def command(
    base: Annotated[str, typer.Argument(help="A Git revision, or a folder.")],
    specs: Specs = None,
    fail_on: Annotated[
        Level, typer.Option(help="The mildest kind of change that exits with 1.")
    ] = Level.BREAKING,
    format: Annotated[ChangeFormat, typer.Option(help="How to print the changes.")] = ChangeFormat.TEXT,
    run: Annotated[
        bool,
        typer.Option("--run", help="Execute both versions' specs, to settle changes of results and cost."),
    ] = False,
) -> None:
    """Say what has changed for callers since BASE: breaking, results, costlier or compatible."""
    folder = settings(specs).specs
    if not folder.is_dir():
        refuse(f"there is no folder {folder}; name the specs with --specs")
    problems = Problems()
    files, shown = base_files(base, folder, problems)
    seen: Seen = {}
    new = load_library(folder, problems, seen)
    # Errors in the base stop nothing: it cannot be mended, and may use what Opwright no longer has.
    old = read_library(files, shown, of_base := Problems(), seen)
    errors = [problem for problem in of_base if problem.is_error]
    for error in errors:
        print(error, file=sys.stderr)
    exit_on_errors(problems)
    old, not_compared = stand_ins(old, new, {error.span.source.path for error in errors})
    changes = compare(old, new, not_compared)
    if run:
        from .._diff.running import after_running

        print("opwright: --run executes the code in both versions of the specs", file=sys.stderr)
        changes = after_running(changes, old, new)
    write = {
        ChangeFormat.TEXT: formats.as_text,
        ChangeFormat.MARKDOWN: formats.as_markdown,
        ChangeFormat.JSON: formats.as_json,
    }
    print(write[format](changes, run))
    if any(KINDS.index(change.kind) <= KINDS.index(fail_on.value) for change in changes):
        raise typer.Exit(1)
