"""Runs a spec's plan code, which turns views into computations, and hands those to a device."""
