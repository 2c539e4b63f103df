"""`opwright show`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from .._manual.descriptions import Description
from .._manual.lookup import ForeignName, foreign_names, named
from .._model.frameworks import FRAMEWORKS
from .._render.templates import render
from .._yaml.problems import suggestion
from . import _model_options as options
from ._op_options import ops_by_name, package_name
from ._spec_options import Package

if TYPE_CHECKING:
    from opwright_runtime._calls.op import Op
    from opwright_runtime._calls.registry import Registry


def command(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[OP | FAMILY]...",
            help="What to show, by any framework's name. A list of all ops if none.",
        ),
    ] = None,
    package: Package = None,
) -> None:
    """Print an op of a generated package: signature, attrs, formula, dtypes and framework names."""
    with options.reporting_errors():
        registry = options.library_registries(package_name(package), None)[0]
        if not names:
            for family in sorted({op.signature.family for op in registry.values()}):
                members = (op.name for op in registry.values() if op.signature.family == family)
                typer.echo(f"{family}: {', '.join(members)}")
            return
        foreign = foreign_names(registry.package)
        found = [_find(registry, foreign, name) for listed in names for name in listed.split(",")]
    parts = [heading for heading, _ in found if heading]
    for op in dict.fromkeys(op for _, ops in found for op in ops):
        own = [each for each in foreign if each.op == op.name]
        known = {key: [n.name for n in own if n.framework == key and not n.is_backend] for key in FRAMEWORKS}
        description = Description(op.signature, known, backend=[n.name for n in own if n.is_backend])
        parts.append(render("manual/op.txt.j2", op=description))
    typer.echo("\n".join(parts), nl=False)


def _find(registry: "Registry", foreign: Sequence[ForeignName], name: str) -> "tuple[str, list[Op]]":
    """The ops to show, and a line on whose name it is. Where the name is ours, others are only listed."""
    known = {name: [registry[name]]} if name in registry else ops_by_name(registry)
    own = known.get(name, [])
    hits = [
        hit
        for hit in named(foreign, name)
        if not own or (name in hit.spellings and registry[hit.op] not in own)
    ]
    if not own and not hits:
        hint = suggestion(name, [*(each.name for each in foreign), *known])
        raise typer.BadParameter(f"{registry.package} has no op or family named `{name}`; {hint}")
    lines = [f"{hit.title} {hit.name} is {hit.op}.\n" for hit in hits]
    return "".join(lines), own or [registry[hit.op] for hit in hits]
