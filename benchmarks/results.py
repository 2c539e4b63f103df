"""A run's results, their ratios and means, and their JSON form."""

import json
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from .case import Unit

ALL_CPU_OPS = "all CPU ops"


@dataclass(frozen=True)
class PeerCost:
    name: str
    cost: float
    composed: bool
    rival: bool


@dataclass(frozen=True)
class Result:
    group: str
    case: str
    threads: int
    means: list[str]  # the geometric means that it counts towards
    cost: float | None = None
    peers: list[PeerCost] = field(default_factory=list)
    copy_seconds: float | None = None
    error: str | None = None
    figure: str | None = None  # of a case that gives it in words
    unit: Unit = "seconds"
    refusal: str | None = None  # Opwright's message, for a model that it does not support
    notes: list[str] = field(default_factory=list)

    @property
    def best_peer(self) -> PeerCost | None:
        return min((peer for peer in self.peers if peer.rival), key=lambda peer: peer.cost, default=None)

    @property
    def ratio(self) -> float | None:
        """The best peer's cost over ours: above 1 we win."""
        peer = self.best_peer
        return None if peer is None or self.cost is None else peer.cost / self.cost


@dataclass(frozen=True)
class Mean:
    name: str
    threads: int
    ratios: list[float]
    failed: int  # cases that have no ratio, and so flatter the mean
    refused: int  # likewise

    @property
    def value(self) -> float:
        return statistics.geometric_mean(self.ratios)


@dataclass(frozen=True)
class Run:
    command: str
    hardware: str
    versions: dict[str, str]
    results: list[Result]

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self), indent=1) + "\n")

    @classmethod
    def load(cls, path: Path) -> "Run":
        fields = json.loads(path.read_text())
        results = [
            Result(**{**entry, "peers": [PeerCost(**peer) for peer in entry["peers"]]})
            for entry in fields.pop("results")
        ]
        return cls(**fields, results=results)


def means(results: Iterable[Result]) -> list[Mean]:
    """One for each group and thread count, with the mean over all CPU op cases last."""
    members: dict[tuple[str, int], list[Result]] = {}
    for result in results:
        for name in result.means:
            members.setdefault((name, result.threads), []).append(result)
    names = sorted(dict.fromkeys(name for name, _ in members), key=lambda name: name == ALL_CPU_OPS)
    found = []
    for name, threads in sorted(members, key=lambda key: (names.index(key[0]), key[1])):
        cases = members[name, threads]
        if ratios := [case.ratio for case in cases if case.ratio is not None]:
            failed = sum(case.error is not None for case in cases)
            refused = sum(case.refusal is not None for case in cases)
            found.append(Mean(name, threads, ratios, failed, refused))
    return found


def stalled(results: Sequence[Result]) -> list[Result]:
    """Those in which a peer took twice as long as on one thread. Its threads then waited for a core."""
    timed = [result for result in results if result.unit == "seconds" and result.ratio is not None]
    alone = {(r.group, r.case, peer.name): peer.cost for r in timed if r.threads == 1 for peer in r.peers}
    return [
        result
        for result in timed
        if any(p.cost > 2 * alone.get((result.group, result.case, p.name), p.cost) for p in result.peers)
    ]
