"""How `explain` and `run --profile` show launches."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import typer

from ._model_options import printable, show_table

if TYPE_CHECKING:
    from opwright_runtime._cpu.run.executable import LaunchLabel


class Row(NamedTuple):
    title: str
    labels: "Sequence[LaunchLabel]"
    nanoseconds: int
    details: str = ""


def show_profile(title: str, rows: Sequence[Row]) -> None:
    total = max(sum(row.nanoseconds for row in rows), 1)
    table = [("", "time", "share", "schedule", "temporaries", "scratch", "")]
    for row in rows:
        schedules = dict.fromkeys(label.origin.schedule or label.factory for label in row.labels)
        table.append(
            (
                row.title,
                f"{row.nanoseconds / 1e3:.1f} µs",
                f"{row.nanoseconds / total:.1%}",
                " + ".join(schedules),
                _size(sum(label.temporary_bytes for label in row.labels)),
                _size(max(label.scratch_bytes for label in row.labels)),
                row.details,
            )
        )
    show_table(title, [*table, ("total", f"{total / 1e3:.1f} µs", "100.0%", "", "", "", "")])
    remarks = dict.fromkeys(
        f"{row.title}: {remark}" for row in rows for label in row.labels for remark in label.origin.remarks
    )
    if remarks:
        typer.echo("\nWhat keeps it from being faster")
    for remark in remarks:
        typer.echo(printable(f"  {remark}"))


def _size(nbytes: int) -> str:
    return "" if nbytes < 1 << 10 else f"{nbytes >> 10} KiB" if nbytes < 10 << 20 else f"{nbytes >> 20} MiB"
