"""The device that a model plans for on a GPU. Its programs are called as those of the CPU are."""

from collections.abc import Sequence
from typing import Any

from ..._cpu.run.executable import LaunchLabel
from ..._cpu.run.open_words import NO_BINDING, Binding
from ..._cuda.device import Cuda
from ..._cuda.frames.launch import GridLaunch
from ..._cuda.run.program import CardProgram
from ..._cuda.run.replay import Replayed
from ..._dtypes import Array
from ..._ir.launch import Origin
from ..._ir.sizes import at_most
from ..._ir.views import Buffer


class ModelProgram:
    """Its methods take NumPy arrays for the inputs and then the results."""

    def __init__(self, program: CardProgram, inputs: Sequence[Buffer], outputs: Sequence[Buffer]) -> None:
        self.replayed, self._stream = Replayed(program, inputs, outputs), program.card.stream
        self.open_sizes, self.labels = (
            program.open_sizes,
            [_label(each, program) for each in program.launches],
        )

    def run(self, *arrays: Array) -> None:
        self.replayed.run((), arrays, self._stream)

    def run_at(self, binding: Binding, *arrays: Array) -> None:
        self.replayed.run(binding.sizes, arrays, self._stream)

    def profile(self, *arrays: Array, binding: Binding = NO_BINDING) -> list[int]:
        return self.replayed.run(binding.sizes, arrays, self._stream, is_timed=True)


def _label(launch: GridLaunch, program: CardProgram) -> LaunchLabel:
    module, factory, _ = launch.kernel
    temporaries = sum(at_most(view.buffer.nbytes) for view in launch.writes if view.buffer in program.offsets)
    return LaunchLabel(
        module, factory, launch.failure, Origin(schedule=factory.rpartition("_")[2]), temporaries, 0
    )


class CudaForModels(Cuda):
    def link(
        self, launches: Sequence[GridLaunch], inputs: Sequence[Buffer], outputs: Sequence[Buffer]
    ) -> Any:
        return ModelProgram(super().link(launches, inputs, outputs), inputs, outputs)
