op: ClipGrad
doc: The gradients of Clip, in the shape of its result. At a bound, `x` gets it.
inputs: {g: T, x: T, low: "T?", high: "T?"}
outputs: {dx: T, dlow: T, dhigh: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: has_low = low is not None; has_high = high is not None
compute: |
  is_raised = has_low and x < low
  is_lowered = has_high and (low if is_raised else x) > high
  dx = 0 if is_raised or is_lowered else g
  dlow = g if is_raised and not is_lowered else 0
  dhigh = g if is_lowered else 0
reference: |
  bottom = -np.inf if low is None else low
  under = x < bottom
  above = np.where(under, bottom, x) > (np.inf if high is None else high)
  np.where(under | above, 0, g), np.where(under & ~above, g, 0), np.where(above, g, 0)
examples:
  - {g: [1, 2, 3, 4], x: [-2, 0, 1, 3], low: 0, high: 1, dx: [0, 2, 3, 0], dlow: [1, 0, 0, 0], dhigh: [0, 0, 0, 4]}
gradient: {of: Clip, inputs: [grad(y), x, low, high], outputs: [grad(x), grad(low), grad(high)]}
