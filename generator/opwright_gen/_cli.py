"""The `opwright` command. Each module of `_commands` with a function `command` is a subcommand."""

import gc
import importlib
import io
import pkgutil
import sys
from typing import Annotated

import typer

from opwright_runtime import __version__

from . import _commands


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"opwright {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    pass


def application(wanted: str | None = None) -> typer.Typer:
    """With a known subcommand, the others are not even imported."""
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(help="Generate operators from YAML specs.")(_options)
    modules = {
        m.name.rstrip("_"): m.name for m in pkgutil.iter_modules(_commands.__path__) if m.name[0] != "_"
    }
    for name in [wanted] if wanted in modules else modules:
        app.command(name)(importlib.import_module(f"{_commands.__name__}.{modules[name]}").command)
    return app


def main() -> None:
    gc.set_threshold(100_000)  # syntax trees live to the end, so frequent collections only cost time
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    application(next(iter(sys.argv[1:]), None))(prog_name="opwright")
