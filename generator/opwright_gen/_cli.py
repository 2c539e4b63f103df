"""The `opwright` command. Each module of `_commands` with a function `command` is a subcommand."""

import importlib
import io
import pkgutil
import sys

import typer

from . import _commands


def application(wanted: str | None = None) -> typer.Typer:
    """With a known subcommand, the others are not even imported."""
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(help="Generate operators from YAML specs.")(lambda: None)
    modules = {
        m.name.rstrip("_"): m.name for m in pkgutil.iter_modules(_commands.__path__) if m.name[0] != "_"
    }
    for name in [wanted] if wanted in modules else modules:
        app.command(name)(importlib.import_module(f"{_commands.__name__}.{modules[name]}").command)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    application(next(iter(sys.argv[1:]), None))(prog_name="opwright")
