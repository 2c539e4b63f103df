"""Runs launches, on a GPU or in the simulator."""
