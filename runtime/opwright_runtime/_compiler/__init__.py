"""From a CPU kernel's name to its machine code, through the disk cache. Only a miss imports Numba."""
