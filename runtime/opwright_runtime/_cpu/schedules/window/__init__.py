"""The schedule for reductions over a sliding window."""
