"""The CPU behind the `Device` interface."""

import importlib
from collections.abc import Callable, Collection, Sequence
from functools import cache
from types import ModuleType

from .._errors import ExecutionError
from .._host.memory import aligned_bytes
from .._ir.computation import Computation
from .._ir.epilogue import Epilogue, Roles
from .._ir.launch import Launch
from .._ir.recurrence import Recurrence
from .._ir.views import Buffer
from .._ir.work import Chains, Work
from .._plan.planner import Planner
from .._plan.quantization import per_tensor
from .run.folding import fold
from .run.program import NativeProgram
from .schedules.origins import mark

_FOLDERS = ("nest", "window")


@cache
def _schedule(name: str) -> ModuleType:
    """Imported when it is first needed, since most calls take one or two."""
    return importlib.import_module(f"{__package__}.schedules.{name}{'.schedule' if name in _FOLDERS else ''}")


class Cpu:
    name = "cpu"
    fold = staticmethod(fold)

    def has_kernel(self, computation: Computation) -> bool:
        return True

    def schedule(self, planner: Planner, computation: Computation, epilogue: Epilogue | None = None) -> None:
        start = len(planner.launches)
        for name in computation.stage.schedules["cpu"]:
            if name == "contraction":  # the one that takes an epilogue, and weights with a scale per channel
                if _schedule(name).schedule(planner, computation, epilogue):
                    return mark(planner, start, computation, name)
            elif epilogue is None:
                computation = per_tensor(planner, computation)
                if _schedule(name).schedule(planner, computation):
                    return mark(planner, start, computation, name)
        raise ExecutionError(f"no CPU schedule takes the stage {computation.stage.name}")

    def repeat(self, planner: Planner, recurrence: Recurrence) -> None:
        _schedule("recurrence").schedule(planner, recurrence)

    def chain(
        self,
        planner: Callable[[], Planner],
        works: Sequence[Work],
        kept: Collection[Buffer],
        joins_small: bool,
    ) -> Chains:
        found: Chains = _schedule("chains").schedule(planner, works, kept, joins_small)
        return found

    def roles(self, computation: Computation) -> Roles | None:
        is_contraction = "contraction" in computation.stage.schedules["cpu"]
        return _schedule("contraction").roles(computation) if is_contraction else None

    def accepts(self, computation: Computation, epilogue: Epilogue) -> bool:
        return self.roles(computation) is not None and _schedule("contraction").accepts(computation, epilogue)

    def reserve(self, nbytes: int, purpose: str) -> None:
        aligned_bytes(nbytes, purpose)  # untouched pages cost nothing

    def link(
        self, launches: Sequence[Launch], inputs: Sequence[Buffer], outputs: Sequence[Buffer]
    ) -> NativeProgram:
        return NativeProgram(launches, inputs, outputs)
