"""Import statements."""

import sys
from collections.abc import Collection, Mapping
from itertools import groupby

from .layout import INDENT, WIDTH, bracketed


def import_lines(names: Mapping[str, Collection[str]], depth: int = 0) -> list[str]:
    """`names` go by module, and whole modules under "". An empty line stands between the usual sections."""
    statements = [(_section(name.split()[0]), "", f"import {name}") for name in names.get("", ())]
    for module in (module for module in names if module and names[module]):
        line = f"from {module} import {', '.join(sorted(names[module]))}"
        if len(INDENT) * depth + len(line) > WIDTH:
            line = bracketed(sorted(names[module]), f"from {module} import (", ")", depth)
        statements.append((_section(module), module, line))
    sections = groupby(sorted(statements), key=lambda statement: statement[0])
    return [line for _, section in sections for line in ("", *(text for *_, text in section))][1:]


def _section(module: str) -> int:
    root = module.partition(".")[0]
    if root in sys.stdlib_module_names:
        return 0
    if root.startswith("opwright"):
        return 2
    return 1 if root else 3
