"""The records that schedules fill and kernels read: variants and frames."""
