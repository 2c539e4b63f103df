"""A sum of products of two loads, with any equations around it."""

from opwright_runtime._ir.hints import CudaProductHints

from ..._lower.stage import InnerLoop, KernelStage
from ..._model.syntax import assign, call
from .. import Match
from ..sums import two_load_sum
from ._statements import DEVICE, IMPORTS, header_names, parameters, statement

RANK = 30

_TILING = {
    f"{DEVICE}.engines": ("multiply_panels", "share_totals", "zero_totals"),
    f"{DEVICE}.panels": (
        *("await_panels", "depth_steps", "fetch_ahead", "fill_pipeline", "open_block"),
        *("result_at", "result_place", "result_steps"),
    ),
}
_IMPORTS = IMPORTS | _TILING
RESERVED = frozenset({"product", "block", "totals"}).union(*_IMPORTS.values())


def match(stage: KernelStage) -> Match | None:
    total = two_load_sum(stage)
    if total is None or total.reduction.kind != "sum" or (factors := total.factors) is None:
        return None
    first, second = (stage.loads[number].indices for number in factors)
    outer = set(stage.outer)
    # Tiles need an outer index that only the one factor has, and one that only the other has.
    if not ((first - second) & outer and (second - first) & outer and first - outer and second - outer):
        return None
    result = assign(total.reduction.name, call("result_at", "outer"))
    context = {
        "parameters": parameters(stage),
        "factors": [stage.loads[number].name for number in factors],
        "lines": [
            result if isinstance(step, InnerLoop) else statement(stage, step, "outer") for step in stage.body
        ],
    }
    calls = [*header_names(stage), "GridProduct", *(name for names in _TILING.values() for name in names)]
    return Match(CudaProductHints(*factors), context, _IMPORTS, calls)
