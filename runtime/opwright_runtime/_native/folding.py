"""Runs at plan time the rows that need nothing from a call: weight packing, tables, constant folding."""

from collections.abc import Collection, Sequence

from .._critical import critical_section
from .._plan.rows import Row
from .._plan.views import Buffer
from .memory import aligned_bytes
from .program import Program


@critical_section()
def fold(rows: Sequence[Row], keep: Collection[Buffer] = ()) -> list[Row]:
    """Make constant the buffers that only constants go into, and return the rows that are left.

    Buffers in `keep` (a program's arguments) stay as they are. A buffer that a row reads and no row writes
    is taken to be an argument too. Bytes that no row writes are zero.
    """
    varying = _varying(rows, keep)
    folded = [row for row in rows if not any(view.buffer in varying for view in row.reads + row.writes)]
    if not folded:
        return list(rows)
    left = [row for row in rows if any(view.buffer in varying for view in row.reads + row.writes)]
    made = {view.buffer: None for row in folded for view in row.writes if view.buffer.constant is None}
    blocks = [aligned_bytes(buffer.nbytes, "a constant") for buffer in made]
    for block in blocks:
        block.fill(0)
    Program(folded, (), list(made)).run(*blocks)
    for buffer, block in zip(made, blocks):
        block.flags.writeable = False
        buffer.constant = block
    return left


def _varying(rows: Sequence[Row], keep: Collection[Buffer]) -> set[Buffer]:
    """The buffers whose contents depend on a call, or that a row which does writes to."""
    written = {view.buffer for row in rows for view in row.writes}
    read = {view.buffer for row in rows for view in row.reads}
    varying = {buffer for buffer in read - written if buffer.constant is None} | set(keep)
    count = -1
    while count != len(varying):  # a later row can spoil a buffer that an earlier one began
        count = len(varying)
        for row in rows:
            if any(view.buffer in varying for view in row.reads + row.writes):
                varying.update(view.buffer for view in row.writes)
    return varying
