"""`opwright check`."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from .._check.library import SPEC_ENDINGS, library_files, read_file, read_library
from .._check.review import review
from .._exits import counted, refuse
from .._gradients.backward import why_no_gradient
from .._yaml import reports
from .._yaml.problems import Code, Problem, Problems
from ._settings import settings
from ._spec_options import Specs


class ProblemFormat(StrEnum):
    TEXT = "text"
    GITHUB = "github"
    JSON = "json"


def command(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Spec files or folders; all the specs if none."),
    ] = None,
    specs: Specs = None,
    format: Annotated[ProblemFormat, typer.Option(help="How to print the problems.")] = ProblemFormat.TEXT,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Report every problem in the specs, without running anything that they hold."""
    library = settings(specs).specs
    found: list[Problem] = []
    count, notes = 0, list[str]()
    for folder, wanted in _libraries(paths or [library], library).items():
        problems, checked = _check_folder(folder, wanted, folder == library or folder in wanted, notes)
        found += problems
        count += checked
    if not count and not found:
        refuse(
            f"there is no spec in {', '.join(map(str, paths or [library]))}; start one with `opwright new`"
        )
    errors = sum(problem.is_error for problem in found)
    if format is ProblemFormat.JSON:
        print(reports.as_json(found))
    else:
        lines = [reports.as_github(found)] if format is ProblemFormat.GITHUB and found else found
        totals = f"{counted(errors, 'error')}, {counted(len(found) - errors, 'warning')}"
        print(*lines, *notes, f"{counted(count, 'spec')}: {totals}", sep="\n")
    if errors or (strict and found):
        raise typer.Exit(1)


def _libraries(paths: Sequence[Path], library: Path) -> dict[Path, list[Path]]:
    """Each path under the folder whose other files it can refer to."""
    found: dict[Path, list[Path]] = {}
    for path in paths:
        if not path.exists():
            refuse(f"there is no file or folder {path}")
        if path.resolve().is_relative_to(library.resolve()):
            found.setdefault(library, []).append(library / path.resolve().relative_to(library.resolve()))
        else:
            found.setdefault(path if path.is_dir() else path.parent, []).append(path)
    return found


def _check_folder(
    folder: Path, wanted: Sequence[Path], is_library: bool, notes: list[str]
) -> tuple[list[Problem], int]:
    """Loose files are read with the Python files beside them, and with the specs there if they call one."""
    for endings in [()] if is_library else [(".py",), (".py", *SPEC_ENDINGS)]:
        problems = Problems()
        files = dict(
            library_files(folder, problems) if is_library else _loose(folder, wanted, endings, problems)
        )
        library = read_library(files, folder.as_posix(), problems)
        if all(problem.code is not Code.UNKNOWN_OP for problem in problems):
            break
    faulty = {problem.span.source.path for problem in problems}
    is_sound = not any(problem.is_error for problem in problems)

    def is_wanted(path: str) -> bool:
        return any(Path(path).is_relative_to(each) for each in wanted)

    for spec in library.specs:
        if (path := spec.spans["op"].source.path) not in faulty:
            review(spec, library, problems)
        if is_sound and is_wanted(path) and (reason := why_no_gradient(spec, library)):
            notes.append(f"{path}: note: {spec.name} has no gradient, since {reason}")

    # A clash of names is reported in one of the two files, and names the other.
    kept = [
        p
        for p in problems
        if is_wanted(p.span.source.path) or any(f" {w.as_posix()}:" in p.message for w in wanted)
    ]
    return kept, sum(is_wanted(str(folder / name)) and not name.endswith(".py") for name in files)


def _loose(
    folder: Path, wanted: Sequence[Path], endings: tuple[str, ...], problems: Problems
) -> Iterator[tuple[str, bytes]]:
    beside = [path for path in folder.iterdir() if path.suffix.lower() in endings and path.is_file()]
    for path in dict.fromkeys([*wanted, *beside]):
        if (data := read_file(path, problems)) is not None:
            yield path.name, data
