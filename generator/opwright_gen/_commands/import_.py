"""`opwright import`"""

import re
from pathlib import Path
from typing import Annotated

import typer

from .._exits import counted, fail, refuse
from .._import.declarations import DeclaredOp, read_declarations
from .._import.drafts import draft, file_name
from .._yaml.nodes import MAX_BYTES, decode
from .._yaml.problems import Problems
from ._settings import settings
from ._spec_options import Specs


def command(
    files: Annotated[
        list[Path],
        typer.Argument(
            help="op_declare files, and any header with their names.",
            exists=True,
            dir_okay=False,
            show_default=False,
        ),
    ],
    specs: Specs = None,
    family: Annotated[
        str | None, typer.Option(help="The drafts' family; by default, from each file's name.")
    ] = None,
) -> None:
    """Draft specs from MindSpore's op_declare C++."""

    if family is not None and not re.fullmatch(r"\w[\w-]*", family):
        refuse(f"--family is `{family}`, but must be made of letters, digits, `_` and `-`")
    specs = settings(specs).specs
    ops, written = _read_ops(files), 0
    existing = {file.stem: file for pattern in ("*.yaml", "*.yml") for file in specs.rglob(pattern)}
    for op in ops:
        path = specs / (family or op.family) / file_name(op)
        if path.stem in existing:
            typer.echo(f"{op.span}: {op.op} is not drafted, since {existing[path.stem]} exists", err=True)
            continue
        _create(path, draft(op))
        existing[path.stem] = path
        written += 1
        typer.echo(f"wrote {path}" + "".join(f"\n  not carried over: {note}" for note in op.left_out))
    typer.echo(f"Drafted {written} of {len(ops)} ops. `opwright check` names what each still needs.")
    raise typer.Exit(int(written < len(ops)))


def _read_ops(files: list[Path]) -> list[DeclaredOp]:

    problems, sources = Problems(), []
    for file in dict.fromkeys(files):
        with file.open("rb") as stream:
            sources.append(decode(str(file), stream.read(MAX_BYTES + 1), problems))
    ops = read_declarations(filter(None, sources), problems)
    for problem in problems:
        typer.echo(str(problem), err=True)
    if problems.errors:
        fail(f"{counted(problems.errors, 'error')}; nothing was written")
    return ops


def _create(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8", newline="\n") as stream:
            stream.write(text)
    except OSError as error:
        fail(f"{path} cannot be written: {error.strerror}")
