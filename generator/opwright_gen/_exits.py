"""How a command ends: 0 if all is well, 1 with findings, 2 on wrong usage."""

import sys
from typing import NoReturn


def fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    raise SystemExit(1)


def refuse(message: str) -> NoReturn:
    print(f"opwright: {message}", file=sys.stderr)
    raise SystemExit(2)


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"
