"""Runs at plan time the launches that need nothing from a call: weight packing, tables, constant folding."""

from collections.abc import Collection, Sequence

from ..._critical import critical_section
from ..._host.memory import aligned_bytes
from ..._ir.launch import Launch
from ..._ir.loops import hoisted
from ..._ir.views import Buffer
from .program import NativeProgram


@critical_section()
def fold(launches: Sequence[Launch], keep: Collection[Buffer] = ()) -> list[Launch]:
    """Make constant the buffers that only constants go into, and return the launches that are left.

    Buffers in `keep` (a program's arguments) stay as they are. A buffer that is read and never written
    is taken to be an argument too. Bytes that no launch writes are zero.
    """
    folded, left = hoisted(launches, _varying(launches, keep))
    if not folded:
        return left
    made = {view.buffer: None for launch in folded for view in launch.writes if view.buffer.constant is None}
    blocks = [aligned_bytes(buffer.nbytes, "a constant") for buffer in made]
    for block in blocks:
        block.fill(0)
    NativeProgram(folded, (), list(made)).run(*blocks)
    for buffer, block in zip(made, blocks):
        block.flags.writeable = False
        buffer.constant = block
    return left


def _varying(launches: Sequence[Launch], keep: Collection[Buffer]) -> set[Buffer]:
    """The buffers whose contents come from a call, or depend on its sizes."""
    written = {view.buffer for launch in launches for view in launch.writes}
    read = {view.buffer for launch in launches for view in launch.reads}
    varying = {buffer for buffer in read - written if buffer.constant is None} | set(keep)
    varying.update(view.buffer for launch in launches if launch.is_open for view in launch.writes)
    return varying
