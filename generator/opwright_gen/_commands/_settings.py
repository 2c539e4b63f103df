"""Settings: an option on the command line, else `[tool.opwright]` in pyproject.toml, else the default."""

import keyword
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

from .._exits import refuse
from .._yaml.problems import suggestion

_DEFAULTS = {"specs": "specs", "out": "generated", "package": "opwright", "docs": ""}
_IMPORTED = ("numpy", "numba", "llvmlite", "yaml", "jinja2", "typer", "rich", "torch", "onnx", "tflite")
_TAKEN = frozenset({"opwright_gen", "opwright_runtime", *_IMPORTED, *sys.stdlib_module_names})


@dataclass(frozen=True)
class Settings:
    specs: Path
    out: Path
    package: str
    docs: Path | None


def settings(
    specs: Path | None = None, out: Path | None = None, package: str | None = None, docs: Path | None = None
) -> Settings:
    base, stored = _read_table()
    values = _DEFAULTS | stored
    name = values["package"] if package is None else package
    if not (name.isidentifier() and name.isascii()) or keyword.iskeyword(name) or name in _TAKEN:
        refuse(f"`{name}` cannot name a package: it must be a Python name that no module in use has")
    own = base / values["specs"], base / values["out"]
    folders = specs or own[0], out or own[1]
    # The stored manual describes the stored library, and no other.
    is_own = name == values["package"] and all(a.resolve() == b.resolve() for a, b in zip(folders, own))
    return Settings(*folders, name, docs or (base / values["docs"] if values["docs"] and is_own else None))


def _read_table() -> tuple[Path, dict[str, str]]:
    """The nearest pyproject.toml's table, and the folder that its paths start from."""
    folders = (Path(*[".."] * level) for level in range(len(Path.cwd().parts)))
    path = next(
        (folder / "pyproject.toml" for folder in folders if (folder / "pyproject.toml").is_file()), None
    )
    if path is None:
        return Path(), {}
    try:
        table = tomllib.loads(path.read_text("utf-8-sig")).get("tool", {}).get("opwright")
    except (OSError, ValueError, AttributeError) as error:
        refuse(f"{path} cannot be read: {error}")
    if table is None:
        return Path(), {}
    if not isinstance(table, dict):
        refuse(f"{path}: tool.opwright must be a table")
    for key, value in table.items():
        if key not in _DEFAULTS:
            refuse(f"{path}: unknown setting `{key}` under [tool.opwright]; {suggestion(key, _DEFAULTS)}")
        if not isinstance(value, str):
            refuse(f"{path}: the setting `{key}` is {value!r}, but must be a string")
    return path.parent, table
