"""Changes as text, as Markdown for a pull request, and as JSON."""

import json
import textwrap
from collections.abc import Sequence
from dataclasses import asdict

from .._render.literals import markdown, printable
from .changes import KINDS, Change

_WIDTH = 120
_RAN = "Both versions of each changed op were generated and run."


def _summary(changes: Sequence[Change], ran: bool) -> str:
    counts = {kind: sum(change.kind == kind for change in changes) for kind in KINDS}
    totals = ", ".join(f"{count} {kind}" for kind, count in counts.items() if count) or "No changes"
    return f"{totals}. {_RAN}" if ran else f"{totals}."


def as_text(changes: Sequence[Change], ran: bool) -> str:
    lines = []
    for change in changes:
        lines += _wrapped(f"{change.kind:<12}", f"{change.op}: {change.message}")
        for detail in filter(None, (change.witness, change.note)):
            lines += _wrapped(" " * 14, str(detail))
    return "\n".join([*lines, _summary(changes, ran)])


def _wrapped(lead: str, text: str) -> list[str]:
    return textwrap.wrap(
        printable(text), _WIDTH, initial_indent=lead, subsequent_indent=" " * 16, break_on_hyphens=False
    )


def as_markdown(changes: Sequence[Change], ran: bool) -> str:
    lines = ["### Op changes", "", _summary(changes, ran)]
    if changes:
        lines += ["", "| Kind | Op | Change |", "|---|---|---|"]
    for change in changes:
        kind = change.kind if change.kind == "compatible" else f"**{change.kind}**"
        parts = [markdown(str(part)) for part in (change.message, change.witness, change.note) if part]
        lines.append(f"| {kind} | `{change.op}` | {'<br>'.join(parts)} |")
    return "\n".join(lines)


def as_json(changes: Sequence[Change], ran: bool) -> str:
    listed = [{key: value for key, value in asdict(change).items() if value} for change in changes]
    counts = {kind: sum(change.kind == kind for change in changes) for kind in KINDS}
    return json.dumps({"changes": listed, "counts": counts, "ran": ran}, indent=2)
