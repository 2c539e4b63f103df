"""The subcommands of `opwright`, a module each."""
