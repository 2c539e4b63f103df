"""`opwright warm`"""

import time
from pathlib import Path
from typing import Annotated

import typer

from . import _model_options as options
from ._op_options import Dtypes, chosen_ops, package_name
from ._spec_options import Package


def command(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[OP... | MODEL]", help="Ops or families, or a model's files. Every op if none."
        ),
    ] = None,
    dtypes: Dtypes = None,
    weights: options.WeightsOption = None,
    shapes: Annotated[
        list[str] | None,
        typer.Option("--shape", metavar="INPUT=1,128", help="A model input's shape. Repeat it for each."),
    ] = None,
    package: Package = None,
    library: options.Libraries = None,
    signature: options.Signature = None,
) -> None:
    """Compile kernels ahead, on all cores, so that first calls do not wait."""
    from opwright_runtime._compiler import compiler
    from opwright_runtime._host import cache
    from opwright_runtime._models.loading import load
    from opwright_runtime._testing.warming import warm_ops

    started, names = time.monotonic(), names or []
    with options.reporting_errors():
        *libraries, registry = options.library_registries(package_name(package), library)
        if not cache.is_writable():
            typer.echo(
                "error: there is no folder to keep kernels in; set OPWRIGHT_CACHE_DIR to one", err=True
            )
            raise typer.Exit(1)
        if names and names[0] not in registry and (Path(names[0]).suffix or Path(names[0]).is_file()):
            if len(names) > 2 or dtypes:
                raise typer.BadParameter("give one model, with its weights if it is Caffe's, and no --dtype")
            model = load(
                registry,
                names[0],
                names[1] if names[1:] else weights,
                libraries=libraries,
                signature=signature,
            )
            model.warm(dict(map(options.named_shape, shapes or ())))
        elif shapes or signature:
            raise typer.BadParameter(f"{'--shape' if shapes else '--signature'} is for a model")
        else:
            warm_ops(chosen_ops(registry, names, dtypes or ()), dtypes or ())
    new, ready = compiler.counts()
    seconds = time.monotonic() - started
    typer.echo(f"{ready} kernels are ready in {cache.folder()}: {new} compiled, in {seconds:.1f} s")
