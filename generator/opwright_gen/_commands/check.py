"""`opwright check`."""

from pathlib import Path
from typing import Annotated

import typer

from .._exits import counted
from .._settings import settings
from ._spec_options import checked_library


def command(paths: Annotated[list[Path] | None, typer.Argument(help="Folders of specs.")] = None) -> None:
    """Report every problem in the specs."""
    for folder in paths or [settings().specs]:
        print(f"{folder}: {counted(len(checked_library(folder).specs), 'spec')}, no errors")
