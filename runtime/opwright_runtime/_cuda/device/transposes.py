"""A block's share of a transposing copy: it reads a tile along columns and writes it along rows."""

from ..records import Operand, Tiles
from .places import Place, lookup, read, register, shared_memory, store, stored_type, unravelled, write
from .tile import DTYPES, Tile, constant, counting

THREADS = 256


def _share(tiles: Tiles, operand: Operand, along_rows: bool) -> tuple[Place, Tile]:
    """The thread's place, and its cells' numbers in the shared tile, whose odd pitch spreads the banks."""
    *batch, first_row, first_column = unravelled(register("ctaid").cast(tiles.index), tiles.blocks)
    thread, abreast = register("tid"), tiles.side // operand.lanes
    fast = thread % abreast * operand.lanes
    slow = thread // abreast + counting(tiles.side * abreast // THREADS, THREADS // abreast)
    row, column = (slow, fast) if along_rows else (fast, slow)
    at = (
        first_row * tiles.side + row.cast(tiles.index),
        first_column * tiles.side + column.cast(tiles.index),
    )
    valid = (at[0] < tiles.rows) & (at[1] < tiles.columns)
    lanes = constant(
        [lane * (1 if along_rows else tiles.side + 1) for lane in range(operand.lanes)], row.dtype
    )
    return Place(tiles.index, (*batch, *at), valid, valid), row * (tiles.side + 1) + column + lanes


def _held_type(source: Operand) -> str:
    return "float32" if source.kind == "float16" else stored_type(source)


def _slots(source: Operand, cells: Tile) -> Tile:
    return shared_memory() + cells * max(4, DTYPES[source.kind].itemsize)


def read_tile(tiles: Tiles, source: Operand) -> None:
    place, cells = _share(tiles, source, along_rows=False)
    values = lookup(source, place, None, constant(0, _held_type(source)))
    write("shared", _slots(source, cells), values.spread(cells.shape))


def write_tile(tiles: Tiles, source: Operand, target: Operand) -> None:
    place, cells = _share(tiles, target, along_rows=True)
    store(target, place, read("shared", _held_type(source), _slots(source, cells)))
