"""The plan half of a call: shapes, indices and the rows that a launch runs. Pure Python."""
