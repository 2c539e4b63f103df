"""`opwright generate`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from .._exits import counted, fail, refuse
from .._manual.pages import manual_files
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
    docs: Annotated[
        Path | None, typer.Option(help="Write the manual's reference here too.", metavar="DIR")
    ] = None,
) -> None:
    """Write a package of functions, adapters and kernels from the specs."""
    chosen = settings(specs, out, package, docs)
    library = checked_library(chosen.specs)
    library = library if only is None else _subset(library, only)
    root = chosen.out / chosen.package
    if root.resolve().is_relative_to(chosen.specs.resolve()):
        refuse(f"the package {root} would lie among the specs; give them a folder of their own")
    trees = {root: package_files(library, chosen.package)}
    if chosen.docs is not None:
        if chosen.docs.resolve() == root.resolve():
            refuse(f"the manual and the package cannot share the folder {root}")
        trees[chosen.docs] = manual_files(library, chosen.package)
    try:
        found = [changes(folder, files) for folder, files in trees.items()]
        for tree in found:
            _refuse_losses(tree, only is not None)
        if check:
            _report_drift(found)
            return
        for tree in found:
            tree.apply()
            ops, written = counted(len(library.specs), "op"), counted(len(tree.written), "file")
            print(f"{tree.root}: {ops}, {written} written, {len(tree.removed)} removed")
    except OSError as error:
        fail(f"{error.filename or root}: {error.strerror}. Mend that and run `opwright generate` again.")


def _subset(library: Library, only: str) -> Library:
    names = [name.strip() for name in only.split(",") if name.strip()]
    known = {spec.signature.function: spec for spec in library.specs} | library.by_name
    for name in names or [only]:
        if name not in known:
            refuse(f"--only: unknown op `{name}`; {suggestion(name, known)}")
    return library.only([known[name].name for name in names])


def _refuse_losses(found: Changes, is_subset: bool) -> None:
    if found.in_the_way:
        paths = "\n".join(
            f"{found.root / path}: was not generated, so it is left alone" for path in found.in_the_way
        )
        fail(f"{paths}\nNothing was written. Move these files, or choose another --out or --package.")
    if is_subset and any(path.startswith("_ops/") for path in found.removed):
        refuse(f"--only would remove ops from {found.root}; choose another --out or --package")


def _report_drift(found: Sequence[Changes]) -> None:
    lines = [f"{tree.root / path}: out of date" for tree in found for path in tree.written]
    lines += [f"{tree.root / path}: no longer generated" for tree in found for path in tree.removed]
    if lines:
        fail("\n".join([*lines, "Run `opwright generate`."]))
    print(f"{' and '.join(str(tree.root) for tree in found)}: up to date")
