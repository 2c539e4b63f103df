"""What CUDA kernels call. It is written over tiles, so the compiler and the simulator share all of it."""
