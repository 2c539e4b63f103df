"""A card behind the `Device` interface."""

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager

from .._ir.computation import Computation
from .._ir.epilogue import Epilogue, Roles
from .._ir.recurrence import Recurrence
from .._ir.views import Buffer
from .._ir.work import Chains, Work
from .._plan.planner import Planner
from .frames.launch import GridLaunch, target
from .run import driver
from .run.card import Card
from .run.program import CardProgram
from .schedules import chains, nest, product
from .schedules.tails import as_stage


def is_simulated() -> bool:
    """Numba's switch for its own simulator chooses ours."""
    return os.environ.get("NUMBA_ENABLE_CUDASIM", "0") not in ("0", "")


def card_numbered(number: int) -> Card:
    if not is_simulated():
        return driver.gpu(number)
    from .run.simulator.card import simulator

    return simulator(target.get())


class Cuda:
    """Its chains do the work of epilogues. Constants are folded on the CPU, and uploaded."""

    name = "cuda"

    def __init__(self, card: Card) -> None:
        self.card = card

    @contextmanager
    def _targeted(self) -> Iterator[None]:
        token = target.set(self.card.target)
        try:
            yield
        finally:
            target.reset(token)

    def has_kernel(self, computation: Computation) -> bool:
        return self.name in computation.stage.schedules or computation.stage.joined is not None

    def schedule(self, planner: Planner, computation: Computation, epilogue: Epilogue | None = None) -> None:
        computation = as_stage(computation)
        with self._targeted():
            if not (self._is_product(computation) and product.schedule(planner, computation)):
                nest.schedule(planner, computation)

    def _is_product(self, computation: Computation) -> bool:
        return "product" in computation.stage.schedules.get(self.name, ())

    def repeat(self, planner: Planner, recurrence: Recurrence) -> None:
        for computation in recurrence.unrolled():
            planner.compute(computation)

    def chain(
        self,
        planner: Callable[[], Planner],
        works: Sequence[Work],
        kept: Collection[Buffer],
        joins_small: bool,
    ) -> Chains:
        with self._targeted():
            return chains.schedule(planner, works, kept)

    def roles(self, computation: Computation) -> Roles | None:
        return product.roles(computation) if self._is_product(computation) else None

    def accepts(self, computation: Computation, epilogue: Epilogue) -> bool:
        return self._is_product(computation) and epilogue == Epilogue()

    def reserve(self, nbytes: int, purpose: str) -> None:
        """Whoever allocates on the card says when that fails."""

    def fold(self, launches: Sequence[GridLaunch], keep: Collection[Buffer] = ()) -> list[GridLaunch]:
        return list(launches)

    def link(
        self, launches: Sequence[GridLaunch], inputs: Sequence[Buffer], outputs: Sequence[Buffer]
    ) -> CardProgram:
        return CardProgram(self.card, launches, [*inputs, *outputs])
