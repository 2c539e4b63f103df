"""What the commands that read specs share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from .._check.kept import MANY, KeptSpecs
from .._check.library import Library, library_files, read_library
from .._exits import counted, fail, refuse
from .._yaml.problems import Problems

Specs = Annotated[Path | None, typer.Option(help="The folder of specs.", show_default="specs", metavar="DIR")]
Package = Annotated[
    str | None, typer.Option(help="The package's name.", show_default="opwright", metavar="NAME")
]


def checked_library(folder: Path) -> Library:
    """The folder's specs, or an exit with all their errors."""
    if not folder.is_dir():
        refuse(f"there is no folder {folder}; name one with --specs, or start a spec with `opwright new`")
    problems = Problems()
    files = dict(library_files(folder, problems))
    kept = KeptSpecs(folder) if len(files) >= MANY else None
    library = read_library(files, folder.as_posix(), problems, kept)
    exit_on_errors(problems)
    if not library.specs:
        refuse(f"there is no spec in {folder}; start one with `opwright new`")
    return library


def exit_on_errors(problems: Problems) -> None:
    if errors := [problem for problem in problems if problem.is_error]:
        print(*errors, sep="\n", file=sys.stderr)
        fail(counted(len(errors), "error"))
