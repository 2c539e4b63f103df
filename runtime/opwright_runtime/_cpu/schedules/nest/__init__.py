"""The general schedule, which runs any equation."""
