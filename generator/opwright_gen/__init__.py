"""The generator: load, check, lower, render, write. Its interface is the `opwright` command."""
