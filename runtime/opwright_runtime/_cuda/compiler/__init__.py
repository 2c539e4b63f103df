"""From a kernel to a cubin, through numba-cuda. Only a miss in the cache imports this."""
