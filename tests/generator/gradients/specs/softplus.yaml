op: Softplus
doc: One smooth curve, written with kinks in several ways.
inputs: {x: T}
attrs:
  beta: {type: float, default: -2}
outputs: {usual: T, swapped: T, mirrored: T, scaled: T, clipped: T}
compute: |
  usual = max(x, 0) + log1p(exp(-abs(x)))
  swapped = max(0, x) + log1p(exp(min(x, -x)))
  opposite = -x
  mirrored = x - min(0, x) + log1p(exp(-abs(opposite)))
  scaled = max(x, 0) + log1p(exp(-abs(beta * x) / abs(beta)))
  clipped = clip(x, -99, 0) - x + 2 * (x if x > 0 else 0) + log1p(exp(-abs(x)))
reference: (np.logaddexp(0, x),) * 5
dtypes: {cpu: [float32, float64]}
