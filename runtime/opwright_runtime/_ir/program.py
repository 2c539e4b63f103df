"""Launches in order, with a place for every buffer. Each device adds how they are run."""

from collections.abc import Collection, Sequence
from typing import Any

from . import arena
from .views import Buffer


class Program:
    """A buffer is an argument, a constant, or a temporary at `offsets[buffer]` in the arena."""

    def __init__(
        self,
        launches: Sequence[Any],
        arguments: Sequence[Buffer],
        uses: Sequence[Collection[Buffer]],
        alignment: int,
    ) -> None:
        """`uses` holds the buffers that are in use at each moment."""
        self.launches, self.arguments = tuple(launches), tuple(arguments)
        self.can_fail = any(launch.failure for launch in launches)
        self.offsets, self.arena_bytes = arena.place(uses, set(arguments), alignment)
