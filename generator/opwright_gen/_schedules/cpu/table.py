"""Maps that may turn out to be a function of one byte. The stage's own nest kernel fills the table."""

from opwright_runtime._ir.hints import TableHints

from ..._lower.stage import KernelStage
from .. import Match

RANK = 20


def match(stage: KernelStage) -> Match | None:
    is_map = not stage.checks and not stage.loops
    plain = not any(operand.is_index or operand.is_lookup for operand in stage.operands)
    return Match(TableHints()) if is_map and plain and stage.loads and len(stage.stores) == 1 else None
