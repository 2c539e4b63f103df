"""Rewrites of a model's tasks. They look at formulas, strides and dtypes, and never at an op's name."""

from collections.abc import Callable, Collection

from ..tasks import Tasks
from .copies import write_in_place
from .dead_code import drop_dead
from .epilogues import fuse_epilogues
from .identities import drop_identities
from .padding import fold_padding
from .quantized import run_on_integers

# The first three act while the model is traced: see recorder.py.
PASSES = (
    "layout",
    "views",
    "constants",
    "quantized",
    "padding",
    "identities",
    "in_place",
    "epilogues",
    "dead_code",
)


def rewrite(tasks: Tasks, enabled: Collection[str], fold_constants: Callable[[Tasks], None]) -> Tasks:
    steps: list[tuple[str, Callable[[Tasks], Tasks | None]]] = [
        ("quantized", run_on_integers),
        ("dead_code", drop_dead),
        ("constants", fold_constants),
        ("padding", fold_padding),
        ("dead_code", drop_dead),
        ("identities", drop_identities),
        ("in_place", write_in_place),
        ("epilogues", fuse_epilogues),
    ]
    for name, step in steps:
        if name in enabled:
            tasks = step(tasks) or tasks
    return tasks
