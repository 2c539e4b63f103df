"""Where the templates and the built-in specs are: inside the wheel, or at the top of a checkout."""

from functools import cache
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_CHECKOUT = _HERE.parent.parent


def _folder(name: str) -> Path:
    return _HERE / name if (_HERE / name).is_dir() else _CHECKOUT / name


TEMPLATES = _folder("templates")
BUILT_IN_SPECS = _folder("specs")


@cache
def algorithm_names() -> tuple[str, ...]:
    return tuple(sorted(path.name.split(".")[0] for path in TEMPLATES.glob("cpu/algorithms/[!_]*.py.j2")))
