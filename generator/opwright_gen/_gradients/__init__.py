"""Backward ops, derived from the equations of forward ops."""
