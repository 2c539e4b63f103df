"""The command that builds the zoo ahead of a benchmark."""

import argparse
import sys

from . import lab
from .recipes import RECIPES


def main() -> int:
    parser = argparse.ArgumentParser(
        "python -m benchmarks.zoo",
        description="Build the models that are absent from $OPWRIGHT_LAB (default ~/.cache/opwright-lab).",
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(RECIPES)}")
    names = parser.parse_args().names or list(RECIPES)
    if unknown := [name for name in names if name not in RECIPES]:
        parser.error(f"no such model: {', '.join(unknown)}; --help names them all")
    try:
        lab.build(names)
    except lab.BuildError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
