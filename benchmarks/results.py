"""A run's results, their ratios and means, and their JSON form."""

import json
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

ALL_CPU_OPS = "all CPU ops"


@dataclass(frozen=True)
class PeerTime:
    name: str
    seconds: float
    composed: bool
    rival: bool


@dataclass(frozen=True)
class Result:
    group: str
    case: str
    threads: int
    means: list[str]  # the geometric means that it counts towards
    seconds: float | None = None
    peers: list[PeerTime] = field(default_factory=list)
    copy_seconds: float | None = None
    error: str | None = None
    figure: str | None = None  # of a case that measures something other than time

    @property
    def fastest_peer(self) -> PeerTime | None:
        return min((peer for peer in self.peers if peer.rival), key=lambda peer: peer.seconds, default=None)

    @property
    def ratio(self) -> float | None:
        """The fastest peer's time over ours: above 1 we win."""
        peer = self.fastest_peer
        return None if peer is None or self.seconds is None else peer.seconds / self.seconds


@dataclass(frozen=True)
class Mean:
    name: str
    threads: int
    ratios: list[float]
    failed: int  # cases that have no ratio, and so flatter the mean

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
            Result(**{**entry, "peers": [PeerTime(**peer) for peer in entry["peers"]]})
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
            found.append(Mean(name, threads, ratios, sum(case.error is not None for case in cases)))
    return found


def stalled(results: Sequence[Result]) -> list[Result]:
    """Those in which a peer took twice as long as on one thread. Its threads then waited for a core."""
    alone = {
        (r.group, r.case, peer.name): peer.seconds for r in results if r.threads == 1 for peer in r.peers
    }
    return [
        result
        for result in results
        if any(
            p.seconds > 2 * alone.get((result.group, result.case, p.name), p.seconds) for p in result.peers
        )
    ]
