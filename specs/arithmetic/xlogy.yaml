op: Xlogy
doc: "`a * log(b)`, but 0 where `a` is 0 and `b` is not NaN, as in SciPy and PyTorch."
inputs: {a: T, b: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
# Only where the logarithm is not finite, so that the slope in `a` is right at 0.
compute: y = 0 if a == 0 and (b <= 0 or b == inf) else a * log(b)
reference: np.where((a == 0) & ~np.isnan(b), 0, a * np.log(b))
examples:
  - {a: [2, 0, 1, 0], b: [2, 0, 0, .nan], y: [1.38629436, 0, -.inf, .nan]}
adapters:
  mindspore: {name: Xlogy, inputs: {x1: a, x2: b}}
