"""`python -m opwright_gen` is the `opwright` command."""

from ._cli import main

main()
