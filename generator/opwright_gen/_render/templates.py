"""The Jinja environment."""

import ast
from functools import cache
from typing import Any

import jinja2

from .._folders import TEMPLATES
from .layout import bracketed
from .literals import docstring, literal, markdown, printable


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters |= {
        "bracketed": bracketed,
        "comment": printable,
        "docstring": docstring,
        "literal": literal,
        "markdown": markdown,
    }
    environment.tests["statement"] = lambda value: isinstance(value, ast.stmt)
    return environment


def render(name: str, /, **context: Any) -> str:
    return _environment().get_template(name).render(context)


def templates_in(folder: str) -> dict[str, str]:
    """Each template's name, by the name of the file that it becomes."""
    paths = sorted((TEMPLATES / folder).glob("[!_]*.j2"))
    return {path.name.removesuffix(".j2"): f"{folder}/{path.name}" for path in paths}
