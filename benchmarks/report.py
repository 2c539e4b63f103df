"""Results as lines for a terminal and as Markdown tables."""

from collections.abc import Iterable, Iterator, Sequence

from .results import PeerTime, Result, Run, means, stalled


def duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    value = seconds * scale
    return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"


def line(result: Result) -> str:
    start = f"{result.threads}t {result.group + ' ' + result.case:<58}"
    if result.error is not None:
        return f"{start} FAILED {result.error}"
    if result.figure is not None:
        return f"{start} {result.figure}"
    others = [f"{peer.name} {_peer_time(peer)}" for peer in result.peers]
    others += [f"copy {duration(result.copy_seconds)}"] if result.copy_seconds else []
    return f"{start} {_ratio(result):>6} {duration(result.seconds):>9}  {', '.join(others)}".rstrip()


def summary(results: Sequence[Result]) -> Iterator[str]:
    yield "\nratio = the fastest peer's time / ours; † composed of the peer's ops; (...) is not the bar"
    for mean in means(results):
        failed = f", {mean.failed} FAILED" if mean.failed else ""
        yield (
            f"{mean.threads}t {mean.name:<16} geometric mean {mean.value:5.2f}, "
            f"lowest {min(mean.ratios):5.2f}, {len(mean.ratios)} cases{failed}"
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
                [m.name, str(m.threads), f"{len(m.ratios)}{f' and {m.failed} failed' if m.failed else ''}"]
                + [f"**{m.value:.2f}**", f"{min(m.ratios):.2f}"]
                for m in means(run.results)
            ),
        ),
    ]
    if lost := [(ratio, r) for r in run.results if (ratio := r.ratio) is not None and round(ratio, 2) < 1]:
        rows = (
            [f"{r.group}: {r.case}", str(r.threads), _ratio(r), duration(r.seconds), _fastest(r)]
            for _, r in sorted(lost, key=lambda pair: pair[0])
        )
        lines += [
            "\n## Cases that we lose\n",
            *_table(["Case", "Threads", "Ratio", "Opwright", "Fastest"], rows),
        ]
    for group in dict.fromkeys(result.group for result in run.results):
        lines += [f"\n## {group}\n", *_group_table([r for r in run.results if r.group == group])]
    return "\n".join(lines) + "\n"


def _group_table(results: Sequence[Result]) -> Iterator[str]:
    cases = list(dict.fromkeys(result.case for result in results))
    peers = list(dict.fromkeys(peer.name for result in results for peer in result.peers))
    header = ["Case", "Threads", "Ratio", "Opwright", *peers, "Plain copy"]
    rows = []
    for result in sorted(results, key=lambda result: (cases.index(result.case), result.threads)):
        times = {peer.name: _peer_time(peer) for peer in result.peers}
        ours = "failed" if result.error else result.figure or duration(result.seconds)
        theirs = [times.get(name, "") for name in peers]
        rows.append(
            [result.case, str(result.threads), _ratio(result), ours, *theirs, duration(result.copy_seconds)]
        )
    used = [column for column in range(len(header)) if any(row[column] for row in rows)]
    return _table([header[column] for column in used], ([row[column] for column in used] for row in rows))


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    for row in (header, ["---", *["--:"] * (len(header) - 1)], *rows):
        yield f"| {' | '.join(row)} |"


def _ratio(result: Result) -> str:
    return "" if result.ratio is None else f"{result.ratio:.2f}"


def _fastest(result: Result) -> str:
    peer = result.fastest_peer
    return "" if peer is None else f"{peer.name} {_peer_time(peer)}"


def _peer_time(peer: PeerTime) -> str:
    text = duration(peer.seconds) + ("†" if peer.composed else "")
    return text if peer.rival else f"({text})"
