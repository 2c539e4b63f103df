"""`opwright show`."""

from typing import Annotated

import typer

from opwright_runtime._adapters.lookup import entries

from .._manual.descriptions import Description
from .._model.frameworks import FRAMEWORKS
from .._render.templates import render
from . import _model_options as options
from ._op_options import chosen_ops, package_name
from ._spec_options import Package


def command(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[OP | FAMILY]...", help="What to show. A list of all ops if none."),
    ] = None,
    package: Package = None,
) -> None:
    """Print an op of a generated package: signature, attrs, formula, dtypes and framework names."""
    with options.reporting_errors():
        registry = options.library_registries(package_name(package), None)[0]
        ops = chosen_ops(registry, names or (), ())
    if not names:
        families = sorted({op.signature.family for op in ops})
        for family in families:
            typer.echo(f"{family}: {', '.join(op.name for op in ops if op.signature.family == family)}")
        return
    for number, op in enumerate(ops):
        known = {
            framework: [
                name
                for name, found in entries(registry.package, framework).items()
                if op.name in [e.op for e in found]
            ]
            for framework in FRAMEWORKS
        }
        if number:
            typer.echo()
        typer.echo(render("manual/op.txt.j2", op=Description(op.signature, known)), nl=False)
