"""CUDA: schedules that turn computations into launches, and what compiles and runs them."""
