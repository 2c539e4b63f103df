"""`opwright generate`."""

from pathlib import Path
from typing import Annotated

import typer

from .._exits import counted, fail, refuse
from .._render.package import package_files
from .._settings import settings
from .._spec.library import Library
from .._spec.problems import suggestion
from .._writing import Changes, changes
from ._spec_options import Package, Specs, checked_library


def command(
    specs: Specs = None,
    out: Annotated[
        Path | None,
        typer.Option(help="The folder that holds the package.", show_default="generated", metavar="DIR"),
    ] = None,
    package: Package = None,
    only: Annotated[
        str | None, typer.Option(help="Only these ops, and what they need.", metavar="OP,...")
    ] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing, and fail if a file is out of date.")
    ] = False,
) -> None:
    """Write a package of functions, adapters and kernels from the specs."""
    chosen = settings(specs, out, package)
    library = checked_library(chosen.specs)
    library = library if only is None else _subset(library, only)
    root = chosen.out / chosen.package
    if root.resolve().is_relative_to(chosen.specs.resolve()):
        refuse(
            f"the package {root} would lie among the specs; choose another --out, or a folder for the specs alone"
        )
    try:
        found = changes(root, package_files(library, chosen.package))
        _refuse_losses(found, only is not None)
        if check:
            _report_drift(found)
        else:
            found.apply()
            print(
                f"{root}: {counted(len(library.specs), 'op')}, {len(found.written)} written, {len(found.removed)} removed"
            )
    except OSError as error:
        fail(f"{error.filename or root}: {error.strerror}. Mend that and run `opwright generate` again.")


def _subset(library: Library, only: str) -> Library:
    names = [name.strip() for name in only.split(",") if name.strip()]
    for name in names or [only]:
        if name not in library.by_name:
            refuse(f"--only: unknown op `{name}`; {suggestion(name, library.by_name)}")
    return library.only(names)


def _refuse_losses(found: Changes, is_subset: bool) -> None:
    if found.in_the_way:
        paths = "\n".join(
            f"{found.root / path}: was not generated, so it is left alone" for path in found.in_the_way
        )
        fail(f"{paths}\nNothing was written. Move these files, or choose another --out or --package.")
    if is_subset and any(path.startswith("_ops/") for path in found.removed):
        refuse(f"--only would remove ops from {found.root}; choose another --out or --package")


def _report_drift(found: Changes) -> None:
    lines = [f"{found.root / path}: out of date" for path in found.written]
    lines += [f"{found.root / path}: no longer generated" for path in found.removed]
    if lines:
        fail("\n".join([*lines, "Run `opwright generate`."]))
    print(f"{found.root} is up to date")
