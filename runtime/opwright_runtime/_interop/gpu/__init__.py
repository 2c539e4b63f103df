"""Ops on the device arrays of PyTorch, CuPy and Numba."""
