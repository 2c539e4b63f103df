"""The gradients of a call, planned from linked gradient ops, derived backward ops and copies."""
