"""Links launches, of one op or a whole model, into an executable."""

import copy
import functools
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..._compiler import compiler
from ..._dtypes import Array
from ..._host import target
from ..._host.memory import ALIGNMENT, too_large
from ..._ir.kernel import Kernel
from ..._ir.launch import Launch, kernel_launches
from ..._ir.program import Program
from ..._ir.sizes import at_most, limit_room
from ..._ir.views import Buffer
from . import checked, threads, workspaces
from .executable import LAUNCHER, Executable
from .open_words import NO_BINDING, Binding, OpenWords
from .table import KEPT_BYTES, TableWriter, is_shared


class NativeProgram(Program, Executable):
    """Its arguments are `inputs` and then `outputs`."""

    launches: tuple[Launch, ...]

    def __init__(
        self, launches: Sequence[Launch], inputs: Sequence[Buffer], outputs: Sequence[Buffer]
    ) -> None:
        arguments = [*inputs, *outputs]
        Program.__init__(self, launches, arguments, [launch.buffers for launch in launches], ALIGNMENT)
        scratch = max((at_most(launch.scratch) for launch in self.launches), default=0)
        if self.arena_bytes > KEPT_BYTES:
            limit_room(sum(buffer.nbytes for buffer in self.offsets), KEPT_BYTES)
        if self.arena_bytes + scratch >= 1 << 48:
            raise too_large(self.arena_bytes + scratch, workspaces.PURPOSE)
        compiler.prepare(kernels(self.launches))
        if target.BOUNDS_CHECKED:
            self.run = functools.partial(checked.run, self.launches, arguments, None)
            self.labels, self.open_words = (
                [checked.label(each, self.offsets) for each in launches],
                OpenWords([]),
            )
            return
        table = TableWriter(self, kernels(self.launches))
        self.frame_starts, open_words = table.frame_starts, OpenWords(table.words)
        Executable.__init__(self, open_words.blanked(table.words), table.symbols(), open_words)

    def run_at(self, binding: Binding, *arrays: Array) -> None:
        if target.BOUNDS_CHECKED:
            return checked.run_at(self.launches, self.arguments, binding.axes, None, *arrays)
        return Executable.run_at(self, binding, *arrays)

    def bound(self, binding: Binding) -> Any:
        if not target.BOUNDS_CHECKED:
            return super().bound(binding)
        other = copy.copy(self)
        other.run = functools.partial(self.run_at, binding)
        return other

    def profile(self, *arrays: Array, binding: Binding = NO_BINDING) -> list[int]:
        if not target.BOUNDS_CHECKED:
            return super().profile(*arrays, binding=binding)
        times = np.zeros(len(self.launches), np.int64)
        checked.run_at(self.launches, self.arguments, binding.axes, times, *arrays)
        return [int(time) for time in times]


def kernels(launches: Sequence[Launch]) -> list[Kernel]:
    """All the native code that running these launches takes."""
    launches = kernel_launches(launches)
    hash(tuple(launch.kernel for launch in launches if launch.is_open))  # fixes a size that a variant holds
    own = [kernel for launch in launches if launch.units > 0 for kernel in (launch.kernel, *launch.calls)]
    if target.BOUNDS_CHECKED:
        return own
    return [
        LAUNCHER,
        *own,
        *([threads.WORKER] if any(map(is_shared, launches)) else []),
    ]
