"""Results as lines for a terminal and as Markdown tables."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from .case import Unit
from .results import Mean, PeerCost, Result, Run, means, stalled

_LONGEST_NOTE = 400


def duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    size = abs(seconds)  # a difference of two times may be negative
    unit, scale = ("s", 1) if size >= 1 else ("ms", 1e3) if size >= 1e-3 else ("µs", 1e6)
    decimals = 0 if size * scale >= 100 else 1 if size * scale >= 10 else 2
    return f"{seconds * scale:.{decimals}f} {unit}"


def line(result: Result) -> str:
    start = f"{result.threads}t {result.group + ' ' + result.case:<58}"
    if result.error is not None:
        return f"{start} FAILED {result.error}"
    if result.refusal is not None:
        return f"{start} REFUSED {_one_line(result.refusal)}"
    if result.figure is not None:
        return f"{start} {result.figure}"
    others = [f"{peer.name} {_peer_cost(peer, result.unit)}" for peer in result.peers]
    others += [f"copy {duration(result.copy_seconds)}"] if result.copy_seconds else []
    others += map(_one_line, result.notes)
    return f"{start} {_ratio(result):>6} {_our_cost(result):>9}  {', '.join(others)}".rstrip()


def summary(results: Sequence[Result]) -> Iterator[str]:
    yield "\nratio = the fastest peer's time / ours; † composed of the peer's ops; (...) is not the bar"
    for mean in means(results):
        failed = f", {mean.failed} FAILED" if mean.failed else ""
        refused = f", {mean.refused} refused" if mean.refused else ""
        yield (
            f"{mean.threads}t {mean.name:<16} geometric mean {mean.value:5.2f}, "
            f"lowest {min(mean.ratios):5.2f}, {len(mean.ratios)} cases{failed}{refused}"
        )
    for result in stalled(results):
        yield f"warning: {result.threads}t {result.group} {result.case}: a peer stalled on a busy machine?"


def markdown(run: Run) -> str:
    """The means, then a table for each group, with headings of the second level."""
    versions = ", ".join(f"{name} {version}" for name, version in run.versions.items())
    lines = [
        "## Summary\n",
        f"Measured with `{run.command}` on {run.hardware}; {versions}.\n",
        "The ratio is the fastest peer's time over ours, so above 1 Opwright wins. † marks a peer that has "
        "no such op and is composed of several. A time in brackets is shown but is not the bar.\n",
        *_table(
            ["Group", "Threads", "Cases", "Geometric mean", "Lowest"],
            (
                [m.name, str(m.threads), _counts(m), f"**{m.value:.2f}**", f"{min(m.ratios):.2f}"]
                for m in means(run.results)
            ),
        ),
    ]
    if lost := [(ratio, r) for r in run.results if (ratio := r.ratio) is not None and round(ratio, 2) < 1]:
        rows = (
            [f"{r.group}: {r.case}", str(r.threads), _ratio(r), _our_cost(r), _best_peer(r)]
            for _, r in sorted(lost, key=lambda pair: pair[0])
        )
        lines += [
            "\n## Cases that we lose\n",
            *_table(["Case", "Threads", "Ratio", "Opwright", "Fastest"], rows),
        ]
    for group in dict.fromkeys(result.group for result in run.results):
        members = [result for result in run.results if result.group == group]
        lines += [f"\n## {group}\n", *_group_table(members), *_remarks(members)]
    return "\n".join(lines) + "\n"


def _group_table(results: Sequence[Result]) -> Iterator[str]:
    cases = list(dict.fromkeys(result.case for result in results))
    peers = list(dict.fromkeys(peer.name for result in results for peer in result.peers))
    header = ["Case", "Threads", "Ratio", "Opwright", *peers, "Plain copy"]
    rows = []
    for result in sorted(results, key=lambda result: (cases.index(result.case), result.threads)):
        times = {peer.name: _peer_cost(peer, result.unit) for peer in result.peers}
        ours = _our_cost(result)
        theirs = [times.get(name, "") for name in peers]
        rows.append(
            [result.case, str(result.threads), _ratio(result), ours, *theirs, duration(result.copy_seconds)]
        )
    used = [column for column in range(len(header)) if any(row[column] for row in rows)]
    return _table([header[column] for column in used], ([row[column] for column in used] for row in rows))


def _remarks(results: Sequence[Result]) -> list[str]:
    """What is too long for a table, once for all thread counts."""
    remarks = dict.fromkeys(
        f"- {result.case}: `{_one_line(text).replace('`', '')}`"
        for result in results
        for text in (result.refusal, *result.notes)
        if text is not None
    )
    return ["", *remarks] if remarks else []


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    for row in (header, ["---", *["--:"] * (len(header) - 1)], *rows):
        yield f"| {' | '.join(row)} |"


def _ratio(result: Result) -> str:
    return "" if result.ratio is None else f"{result.ratio:.2f}"


def _counts(mean: Mean) -> str:
    missing = {"failed": mean.failed, "refused": mean.refused}
    return " and ".join([str(len(mean.ratios)), *(f"{n} {why}" for why, n in missing.items() if n)])


def _our_cost(result: Result) -> str:
    if result.error is not None:
        return "failed"
    if result.refusal is not None:
        return "refused"
    return result.figure or _cost(result.cost, result.unit)


def _best_peer(result: Result) -> str:
    peer = result.best_peer
    return "" if peer is None else f"{peer.name} {_peer_cost(peer, result.unit)}"


def _peer_cost(peer: PeerCost, unit: Unit) -> str:
    text = _cost(peer.cost, unit) + ("†" if peer.composed else "")
    return text if peer.rival else f"({text})"


def _cost(cost: float | None, unit: Unit) -> str:
    return f"{cost / 1e6:.0f} MB" if cost is not None and unit == "bytes" else duration(cost)


def _one_line(text: str) -> str:
    return textwrap.shorten(text, _LONGEST_NOTE, placeholder=" ...")
