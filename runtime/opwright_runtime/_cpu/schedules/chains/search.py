"""Which pieces of work are worth running as one chain."""

from collections.abc import Collection, Sequence

from ...._host import target
from ...._ir.computation import Computation
from ...._ir.sizes import at_least, hint
from ...._ir.views import Buffer
from ...._ir.work import Users, Work
from ...._plan.quantization import is_per_channel
from .chain import Chain, Step

_MOST_STEPS = 16
_SMALL_CYCLES = 30_000  # threads would not share this anyway
_LARGE_BYTES = 2 * target.L2_BYTES
_WORTH_REREADING_BYTES = 6 << 20  # less than this is better stored than weights are read again for each block


class Search:
    """`kept` holds the buffers that are used later. With `joins_small`, fewer launches are gain enough."""

    def __init__(self, works: Sequence[Work], kept: Collection[Buffer], joins_small: bool) -> None:
        self._works, self._kept, self._joins_small = works, kept, joins_small
        self._users = Users(works, kept)
        self._readers, self._writers = self._users.readers, self._users.writers
        self._masked = {n for n, work in enumerate(works) if work.computation and work.computation.live}
        self.taken: set[int] = set()
        # A backward pass has temporaries the size of its inputs, which would keep its rows from being cut.
        is_gradient = any(work.computation and work.computation.stage.sums_in_parts for work in works)
        sizes = (hint(buffer.nbytes) for buffer in self._writers if is_gradient and buffer not in kept)
        self._wanted_bytes = max(_LARGE_BYTES, max(sizes, default=0)) // 2
        self._most_steps = 2 * _MOST_STEPS if is_gradient else _MOST_STEPS

    def chains_ending_at(self, sink: int) -> list[Chain]:
        """The longest first."""
        if not self._may_move(sink, is_last=True):
            return []
        members, tried, found = {sink}, {sink}, []
        while sources := {n for m in members for b in self._works[m].reads for n in self._writers[b]} - tried:
            tried.add(source := max(sources))
            trial = self._with_what_follows(source, members) if self._is_wanted(source) else None
            if trial is not None and self._suits(chain := self._chain(trial)):
                found.append(chain)
                members = trial
                tried |= members
        return [chain for chain in reversed(found) if self._pays(chain)]

    def remarks(self, unstored: Collection[Buffer]) -> dict[int, str]:
        found = {}
        for buffer, writers in list(self._writers.items()):
            is_temporary = writers and self._readers[buffer] and buffer not in self._kept
            if is_temporary and buffer not in unstored and hint(buffer.nbytes) > _WORTH_REREADING_BYTES:
                found[min(writers)] = f"its result is stored whole: {self._obstacle(buffer)}"
        return found

    def _obstacle(self, buffer: Buffer) -> str:
        users = self._writers[buffer] | self._readers[buffer]
        works = [self._works[number].computation for number in users]
        if any(work is None or _has_own_loops(work) for work in works):
            return "a copy, a window, a border, a scatter or a recurrence writes or reads it"
        if len(self._writers[buffer]) > 1:
            return "it is written in pieces"
        if not any(map((chain := self._chain(users)).is_in_all, chain.shared)):
            return "no axis cuts it into blocks that each of its readers takes one at a time"
        return "other work lies between it and its readers, which cannot be cut in the same way"

    def _is_wanted(self, number: int) -> bool:
        is_large = any(hint(buffer.nbytes) > self._wanted_bytes for buffer in self._works[number].writes)
        return self._joins_small or number in self._masked or is_large

    def _with_what_follows(self, source: int, members: set[int]) -> set[int] | None:
        """Work moves to the chain's end, so all before there that needs it must move too."""
        found, pending, sink = set(members), [source], max(members)
        while pending:
            if (number := pending.pop()) not in found and number < sink:
                if len(found) == self._most_steps or not self._may_move(number):
                    return None
                found.add(number)
                pending += (
                    reader for buffer in self._works[number].writes for reader in self._readers[buffer]
                )
        return found

    def _may_move(self, number: int, is_last: bool = False) -> bool:
        work = self._works[number].computation
        if work is None or number in self.taken or not self._users.can_wait(number, is_last):
            return False
        if _has_own_loops(work):
            return False
        accesses = (*work.loads, *work.stores)
        return all(at_least(axis.extent) > 0 for axis in work.outer + work.inner) and not any(
            each.pieces or each.view is not None and is_per_channel(each.view) for each in accesses
        )

    def _chain(self, members: set[int]) -> Chain:
        works = [self._works[number] for number in sorted(members)]
        steps = tuple(Step(work.computation, work.epilogue) for work in works if work.computation)
        written = (buffer for work in works[:-1] for buffer in work.writes if buffer not in self._kept)
        private = frozenset(buffer for buffer in written if self._readers[buffer] <= members)
        return Chain(
            tuple(sorted(members)),
            steps,
            private,
            has_all_masked=bool(self._masked) and self._masked <= members,
        )

    def _suits(self, chain: Chain) -> bool:
        has_weights = any(step.has_tables for step in chain.steps)
        if _is_masked(chain) and not chain.shared or chain.cycles < _SMALL_CYCLES and not has_weights:
            return True  # as one block
        if not any(map(chain.is_in_all, chain.shared)):
            return False
        large = {buffer for buffer in chain.private if hint(buffer.nbytes) > _WORTH_REREADING_BYTES}
        works = (self._works[n] for n, step in zip(chain.numbers, chain.steps) if step.has_tables)
        # At the low end of a wide range, blocks with enough rows for the weights are too few for threads.
        sure = {buffer for buffer in large if at_least(buffer.nbytes) > _WORTH_REREADING_BYTES // 2}
        if any(sure.isdisjoint(work.reads | work.writes) for work in works):
            return _is_masked(chain) and all(step.computation.live for step in chain.steps if step.has_tables)
        return not chain.rereads_weights or _is_masked(chain) or bool(large)

    def _pays(self, chain: Chain) -> bool:
        reduces = any(step.computation.inner for step in chain.steps)
        return chain.private_bytes > _LARGE_BYTES or chain.may_skip or self._joins_small and reduces


def _has_own_loops(work: Computation) -> bool:
    return bool(work.links or work.maps or work.lags or work.stage.scatters or work.copied)


def _is_masked(chain: Chain) -> bool:
    return any(step.computation.live for step in chain.steps)
