"""Ops as users call them: arguments in, a cached plan, results out."""
