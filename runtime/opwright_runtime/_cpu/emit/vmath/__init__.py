"""Vector maths in float32 and float64, for kernels and for code over `Lanes`. See docs/numerics.md."""
