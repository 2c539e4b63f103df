"""What the commands on model files share."""

import importlib
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

ModelFile = Annotated[Path, typer.Argument(help="An .onnx, .tflite or .prototxt file.", show_default=False)]
WeightsFile = Annotated[
    Path | None, typer.Argument(help="The .caffemodel of a .prototxt.", show_default=False)
]
WeightsOption = Annotated[Path | None, typer.Option("--weights", help="The same as WEIGHTS.")]
Signature = Annotated[str | None, typer.Option(help="The signature of a TFLite file to take.")]
Device = Annotated[str, typer.Option(help="cpu, cuda or cuda:N.")]
Package = Annotated[str, typer.Option(help="The generated package that supplies the ops.")]
Libraries = Annotated[list[str] | None, typer.Option(help="A further generated package; may be repeated.")]


def library_registries(package: str, libraries: list[str] | None) -> list[Any]:
    """The registries in which adapters are looked for, in order."""
    if "" not in sys.path:
        sys.path.append("")
    registries = []
    for name in [*(libraries or ()), package]:
        try:
            registries.append(importlib.import_module(name).registry)
        except (ImportError, AttributeError, TypeError, ValueError):
            raise typer.BadParameter(f"`{name}` is not a generated package that Python can import") from None
    return registries


@contextmanager
def reporting_errors() -> Iterator[None]:
    """Show an error as one message. A file that is not there is wrong usage, and anything else a finding."""
    from opwright_runtime._errors import Error

    try:
        yield
    except (Error, OSError) as error:
        typer.echo(f"error: {error}", err=True)
        raise typer.Exit(2 if isinstance(error, OSError) else 1) from None


def show_table(title: str, rows: Sequence[Sequence[str]]) -> None:
    """Plain aligned columns, so that no name is cut short or wrapped."""
    typer.echo(f"\n{title}")
    widths = [max(map(len, column)) for column in zip(*rows)]
    for row in rows:
        cells = (
            cell.rjust(n) if cell[:1].isdigit() and at else cell.ljust(n)
            for at, (cell, n) in enumerate(zip(row, widths))
        )
        typer.echo(printable("  " + "  ".join(cells).rstrip()))


def printable(text: str) -> str:
    # Names come from the file, and must not steer the terminal.
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def named_shape(text: str) -> tuple[str, list[int]]:
    name, _, sizes = text.rpartition("=")
    if not name or not all(size.isdecimal() for size in sizes.split(",") if sizes):
        raise typer.BadParameter(f"--shape is {text!r}, but must be like input_ids=1,128")
    return name, [int(size) for size in sizes.split(",") if sizes]
