"""What a change of specs means for callers, worked out from the checked model."""
