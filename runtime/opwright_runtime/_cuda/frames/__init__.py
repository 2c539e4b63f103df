"""The records that schedules fill and kernels read."""
