"""Explicit vectors for Numba kernels. Everything here emits LLVM IR directly, so kernels compile fast."""
