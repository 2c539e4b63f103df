"""A model's loop is unrolled, or runs natively within a plan, or else is stepped through from Python."""
