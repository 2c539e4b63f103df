"""A card behind the `Device` interface."""

from collections.abc import Callable, Collection, Sequence

from .._ir.computation import Computation
from .._ir.epilogue import Epilogue
from .._ir.recurrence import Recurrence
from .._ir.views import Buffer
from .._ir.work import Chains, Work
from .._plan.planner import Planner
from .frames.launch import GridLaunch, target
from .run.card import Card
from .run.program import CardProgram
from .schedules import nest, product


class Cuda:
    """It takes no epilogues, and leaves work on constants to each call."""

    name = "cuda"

    def __init__(self, card: Card) -> None:
        self.card = card

    def schedule(self, planner: Planner, computation: Computation, epilogue: Epilogue | None = None) -> None:
        token = target.set(self.card.target)
        try:
            if not (
                "product" in computation.stage.schedules["cuda"] and product.schedule(planner, computation)
            ):
                nest.schedule(planner, computation)
        finally:
            target.reset(token)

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
        return Chains([], {})

    def roles(self, computation: Computation) -> None:
        return None

    def accepts(self, computation: Computation, epilogue: Epilogue) -> bool:
        return False

    def reserve(self, nbytes: int, purpose: str) -> None:
        """The array's own library allocates, and says when it cannot."""

    def fold(self, launches: Sequence[GridLaunch], keep: Collection[Buffer] = ()) -> list[GridLaunch]:
        return list(launches)

    def link(
        self, launches: Sequence[GridLaunch], inputs: Sequence[Buffer], outputs: Sequence[Buffer]
    ) -> CardProgram:
        return CardProgram(self.card, launches, [*inputs, *outputs])
