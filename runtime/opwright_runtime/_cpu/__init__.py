"""The plan side of the CPU schedules: from a computation to rows."""
