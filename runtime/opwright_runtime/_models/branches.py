"""Branches, which are settled while a plan is made."""

from collections.abc import MutableMapping, Sequence
from typing import Any

from .._ir.views import Trimmed, View
from .._plan.planner import ValueNeeded
from .graph import Node, check_single
from .recorder import Recorder


class Undecided(Exception):
    """Only a run can tell a condition. The segment ends, and the next is planned for its value."""

    def __init__(self, pinned: frozenset[str]) -> None:
        self.pinned = pinned


def passes_through(recorder: Recorder, node: Node, tensors: MutableMapping[str, Any]) -> bool:
    """Whether it has no work: its branch is not taken, or it has now handed on a branch's results."""

    def holds(name: str) -> bool:
        if isinstance(tensors[name], Trimmed):
            raise Undecided(frozenset())
        try:
            return bool(only_value(recorder, tensors[name], ("bool",), f"{node}: the condition `{name}`"))
        except ValueNeeded:
            raise Undecided(frozenset({name})) from None

    if not all(holds(name) == wanted for name, wanted in node.conditions):
        return True
    if node.chooses:
        chosen = node.results_where(holds(next(node.reads)))
        tensors.update({own: tensors[other] for own, other in zip(node.outputs, chosen) if own and other})
    return node.chooses


def only_value(recorder: Recorder, view: View, dtypes: Sequence[str], subject: str) -> Any:
    check_single(view, dtypes, subject)
    return recorder.read(view).item()
