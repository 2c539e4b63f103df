"""Compiling, caching and running CPU kernels. Numba is imported only when something must compile."""
