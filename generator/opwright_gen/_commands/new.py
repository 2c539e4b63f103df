"""`opwright new`."""

import re
from typing import Annotated

import typer

from .._check.library import load_library, read_library
from .._exits import fail, refuse
from .._model.names import function_fault, snake_case
from .._render.templates import render
from .._yaml.problems import Problems
from ._settings import settings
from ._spec_options import Specs


def command(
    name: Annotated[str, typer.Argument(help="The op's name, such as GatedResidual.")],
    family: Annotated[str, typer.Option(help="Its folder among the specs.", metavar="F")] = "custom",
    specs: Specs = None,
) -> None:
    """Start a spec that already generates and passes its tests."""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,63}", name):
        refuse(
            f"`{name}` cannot name an op: use up to 64 ASCII letters, digits and `_`, starting with a letter"
        )
    if not re.fullmatch(r"[A-Za-z0-9][\w-]{0,63}", family):
        refuse(f"`{family}` cannot name a family: use up to 64 letters, digits, `_` and `-`")
    op = name if name[0].isupper() else "".join(word[:1].upper() + word[1:] for word in name.split("_"))
    function = snake_case(op)
    text = render("new_spec.yaml.j2", op=op, function=f"{function}_op" if function_fault(function) else None)
    folder, problems = settings(specs).specs, Problems()
    read_library({f"{function}.yaml": text.encode()}, "", problems)
    for problem in problems:
        refuse(problem.message)
    for spec in load_library(folder, Problems()).specs if folder.is_dir() else ():
        if op in (spec.name, *spec.signature.aliases) or function == spec.signature.function:
            fail(f"{spec.spans['op']}: {spec.name} already exists; choose another name")
    path = folder / family / f"{function}.yaml"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        fail(f"{error.filename or path}: {error.strerror}; nothing was written")
    print(f"{path}: edit it, then run `opwright generate`")
