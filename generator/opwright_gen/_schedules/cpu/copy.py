"""Stages that only move elements."""

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints

from ..._lower.stage import KernelStage, Store
from .. import Match

RANK = 10


def match(stage: KernelStage) -> Match | None:
    match stage.body:
        case (Let(name, Load(0, None)), Store(0, Local(stored), None)) if stored == name:
            return None if stage.loads[0].is_index else Match(CopyHints(), shared="copy")
    return None
