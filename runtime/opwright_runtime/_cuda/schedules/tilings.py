"""The block of a product that one group of threads computes, chosen for the sizes and the card."""

from typing import NamedTuple

from ..._rounding import ceil_div
from ..frames.launch import target
from ..frames.records import PANEL_ROW_BYTES, RESULT_PADDING, WARP, Engine


class Tiling(NamedTuple):
    engine: Engine
    lines: tuple[int, int]  # rows and columns
    warps: tuple[int, int]
    stages: int
    lag: int = 0
    blocks_per_processor: int = 1

    @property
    def threads(self) -> int:
        return WARP * self.warps[0] * self.warps[1]

    @property
    def shared_bytes(self) -> int:
        rows, columns = self.lines
        return max(self.stages * (rows + columns) * PANEL_ROW_BYTES, rows * (columns + RESULT_PADDING) * 4)


BY_ENGINE = {
    "fma": (
        Tiling("fma", (128, 128), (4, 2), 3),
        Tiling("fma", (64, 128), (2, 2), 3),
        Tiling("fma", (128, 64), (4, 1), 3),
        Tiling("fma", (32, 64), (2, 2), 3),
    ),
    "mma": (
        Tiling("mma", (128, 128), (2, 2), 3),
        Tiling("mma", (64, 128), (2, 2), 3),
        Tiling("mma", (128, 64), (2, 2), 3),
        Tiling("mma", (64, 64), (2, 2), 3),
    ),
    "wgmma": (
        Tiling("wgmma", (128, 256), (8, 1), 4, 1),
        Tiling("wgmma", (128, 128), (8, 1), 3),
        Tiling("wgmma", (64, 128), (4, 1), 3),
        Tiling("wgmma", (128, 64), (8, 1), 3),
        Tiling("wgmma", (64, 64), (4, 1), 4),
    ),
}


def engine_for(dtype: str) -> Engine:
    return "fma" if dtype == "float32" else "wgmma" if target.get().capability == (9, 0) else "mma"


def choose(dtype: str, batch: int, rows: int, columns: int) -> Tiling:
    card, engine = target.get(), engine_for(dtype)
    fetch_cost = 16 if dtype == "float32" else 96  # of one line, in cells of the result

    def cost(tiling: Tiling) -> int:
        high, wide = tiling.lines
        waves = ceil_div(batch * ceil_div(rows, high) * ceil_div(columns, wide), card.processors)
        return waves * (high * wide + fetch_cost * (high + wide))

    return min((tiling for tiling in BY_ENGINE[engine] if tiling.shared_bytes <= card.shared_bytes), key=cost)
