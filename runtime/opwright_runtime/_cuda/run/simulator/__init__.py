"""Runs kernels on the host with NumPy, all threads of a block in step, and checks every access."""
