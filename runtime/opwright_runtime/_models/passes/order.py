"""Runs the passes in their order."""

from collections.abc import Callable, Collection

from ..._plan.planner import Planner
from ..scheduling import fold_constants
from ..tasks import Tasks
from .chains import run_in_chains
from .copies import read_in_place, write_in_place
from .dead_code import drop_dead
from .epilogues import fuse_epilogues
from .identities import drop_identities
from .maps import join_maps
from .padding import fold_padding
from .quantized import run_on_integers
from .repeats import drop_repeats
from .strips import run_in_strips
from .weights import keep_weights_compact


def rewrite(tasks: Tasks, enabled: Collection[str], planner: Callable[[], Planner]) -> Tasks:
    steps: list[tuple[str, Callable[[Tasks], Tasks | None]]] = [
        ("quantized", run_on_integers),
        ("weights", keep_weights_compact),
        ("dead_code", drop_dead),
        ("constants", lambda tasks: fold_constants(tasks, planner())),
        ("padding", fold_padding),
        ("dead_code", drop_dead),
        ("identities", drop_identities),
        ("in_place", write_in_place),
        ("in_place", read_in_place),
        ("repeats", drop_repeats),
        ("epilogues", fuse_epilogues),
        ("maps", join_maps),
        ("strips", lambda tasks: run_in_strips(tasks, planner)),
        ("chains", lambda tasks: run_in_chains(tasks, planner)),
    ]
    for name, step in steps:
        if name in enabled:
            tasks = step(tasks) or tasks
    return tasks
