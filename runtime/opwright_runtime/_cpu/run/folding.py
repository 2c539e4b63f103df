"""Runs at plan time the launches that need nothing from a call: weight packing, tables, constant folding."""

from collections.abc import Collection, Sequence

from ..._critical import critical_section
from ..._host.memory import aligned_bytes
from ..._ir.launch import Launch
from ..._ir.views import Buffer
from .program import NativeProgram


@critical_section()
def fold(launches: Sequence[Launch], keep: Collection[Buffer] = ()) -> list[Launch]:
    """Make constant the buffers that only constants go into, and return the launches that are left.

    Buffers in `keep` (a program's arguments) stay as they are. A buffer that is read and never written
    is taken to be an argument too. Bytes that no launch writes are zero.
    """
    varying = _varying(launches, keep)
    folded = [
        launch
        for launch in launches
        if not any(view.buffer in varying for view in launch.reads + launch.writes)
    ]
    if not folded:
        return list(launches)
    left = [
        launch for launch in launches if any(view.buffer in varying for view in launch.reads + launch.writes)
    ]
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
    """The buffers whose contents depend on a call, or that a launch which does writes to."""
    written = {view.buffer for launch in launches for view in launch.writes}
    read = {view.buffer for launch in launches for view in launch.reads}
    varying = {buffer for buffer in read - written if buffer.constant is None} | set(keep)
    varying.update(view.buffer for launch in launches if launch.is_open for view in launch.writes)
    count = -1
    while count != len(varying):  # a later launch can spoil a buffer that an earlier one began
        count = len(varying)
        for launch in launches:
            if any(view.buffer in varying for view in launch.reads + launch.writes):
                varying.update(view.buffer for view in launch.writes)
    return varying
