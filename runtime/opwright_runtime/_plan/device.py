"""What plans, passes and calls need from a device."""

import importlib
from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Protocol

from .._critical import critical_section
from .._ir.computation import Computation
from .._ir.epilogue import Epilogue, Roles
from .._ir.program import Program
from .._ir.recurrence import Recurrence
from .._ir.views import Buffer
from .._ir.work import Chains, Work

if TYPE_CHECKING:
    from .planner import Planner


class Device(Protocol):
    """Its launches are of its own kind. Others look only at their `reads`, `writes` and `failure`."""

    name: str

    def has_kernel(self, computation: Computation) -> bool: ...

    def schedule(
        self, planner: "Planner", computation: Computation, epilogue: Epilogue | None = None
    ) -> None:
        """Add its launches to the planner. An epilogue must be one that it `accepts`."""

    def repeat(self, planner: "Planner", recurrence: Recurrence) -> None:
        """Add the launches of all its steps."""

    def chain(
        self,
        planner: Callable[[], "Planner"],
        works: Sequence[Work],
        kept: Collection[Buffer],
        joins_small: bool,
    ) -> Chains:
        """Those of the works that are better run together. `kept` holds the buffers that are used later."""

    def roles(self, computation: Computation) -> Roles | None:
        """What the loads are, if the computation is a contraction that may take an epilogue."""

    def accepts(self, computation: Computation, epilogue: Epilogue) -> bool: ...

    def reserve(self, nbytes: int, purpose: str) -> None:
        """Raise TooLargeError if it is plain already that so much memory cannot be had."""

    def fold(self, launches: Sequence[Any], keep: Collection[Buffer] = ()) -> list[Any]:
        """Run now what needs only constants, if the device can, and return the launches that are left."""

    def link(
        self, launches: Sequence[Any], inputs: Sequence[Buffer], outputs: Sequence[Buffer]
    ) -> Program: ...


@cache
@critical_section()
def cpu() -> Device:
    """The device of a plan that names none. It lies in a room above this one, so it is found by name."""
    device: Device = importlib.import_module("opwright_runtime._cpu.device").Cpu()
    return device
