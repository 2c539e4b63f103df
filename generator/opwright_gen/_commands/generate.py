"""`opwright generate`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from .._check.library import Library
from .._exits import counted, fail, refuse
from .._manual.pages import manual_files
from .._render.package import package_files
from .._render.writing import Changes, changes
from .._yaml.problems import suggestion
from ._settings import settings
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
            if only is not None and any(path.startswith("_ops/") for path in tree.removed):
                refuse(f"--only would remove ops from {tree.root}; choose another --out or --package")
        if check:
            _report_drift(found)
            return
        if lines := _in_the_way(found):
            advice = "Nothing was written. Move or delete these files, or choose another --out or --package."
            fail("\n".join([*lines, advice]))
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


def _in_the_way(found: Sequence[Changes]) -> list[str]:
    paths = [tree.root / path for tree in found for path in tree.in_the_way]
    return [f"{path}: was not generated, so it is left alone" for path in paths]


def _report_drift(found: Sequence[Changes]) -> None:
    lines = [f"{tree.root / path}: out of date" for tree in found for path in tree.written]
    lines += [f"{tree.root / path}: no longer generated" for tree in found for path in tree.removed]
    lines += _in_the_way(found)
    if lines:
        fail("\n".join([*lines, "Run `opwright generate`."]))
    print(f"{' and '.join(str(tree.root) for tree in found)}: up to date")
