"""Drops the tasks that no output depends on."""

from ..tasks import Tasks


def drop_dead(tasks: Tasks) -> None:
    # A task that writes nothing is a check, and stays for the error that it may raise.
    checks = {number: task for number, task in tasks.numbered() if not task.writes}
    checked = [view.buffer for task in checks.values() for view in task.reads]
    live = {*tasks.behind([*tasks.arguments, *checked])[0], *checks}
    for number, _ in tasks.numbered():
        if number not in live:
            tasks[number] = None
