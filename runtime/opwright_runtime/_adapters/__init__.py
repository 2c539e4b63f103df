"""Runs the adapters that a generated package declares."""
