# Specs that `opwright test` must pass, warn of, or fail, for what they give on tiny, large and offset inputs.
# An entry is elementwise in x and of float32 unless it says otherwise.

right:
  Softplus:
    compute: y = max(x, 0) + log1p(exp(-abs(x)))
    reference: np.logaddexp(0, x)
  FastWave:
    compute: y = sin(3 * x)
    reference: np.sin(x + x + x)
  TrulyOverflows:
    dtypes: {cpu: [float16, float32]}
    compute: y = exp(2 * x) - 9 * exp(x)
    reference: np.exp(x) * (np.exp(x) - 9)
  SoftmaxWithOverflowingReference:
    inputs: {x: "T[B, K]"}
    outputs: {y: "T[B, K]"}
    compute: |
      top[b] = max(x[b, k] for k in K)
      y[b, k] = exp(x[b, k] - top[b]) / sum(exp(x[b, j] - top[b]) for j in K)
    reference: np.exp(x) / np.exp(x).sum(-1, keepdims=True)
  TwoPassVariance:
    inputs: {x: "T[B, K]"}
    outputs: {y: "T[B]"}
    dtypes: {cpu: [float16, float32, float64]}
    compute: |
      mu[b] = mean(x[b, k] for k in K)
      y[b] = mean((x[b, k] - mu[b]) ** 2 for k in K)
    reference: x.var(-1)
  LayerNorm:
    inputs: {x: "T[B, K]"}
    outputs: {y: "T[B, K]"}
    compute: |
      mu[b] = mean(x[b, k] for k in K)
      y[b, k] = (x[b, k] - mu[b]) * rsqrt(mean((x[b, j] - mu[b]) ** 2 for j in K) + 1e-5)
    reference: (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5)
  RightInItsDomain:
    inputs: {x: {type: T, min: -5, max: 10}}
    compute: y = min(x, 20)
    reference: np.clip(x, -5, 10)
  RightForSmallIntegers:
    inputs: {x: {type: T, max: 100}}
    dtypes: {cpu: [int32]}
    compute: y = min(x, 200)
    reference: np.minimum(x, 100)

warned:
  LosesItsTail:
    compute: y = 0.5 * x * (1 + erf(x / sqrt(2)))
    reference: x * erfc(-x / 2**0.5) / 2
  OverflowsAtTheExtremes:
    compute: y = x * x / (1 + x * x)
    reference: np.square(x / np.hypot(1, x))

wrong:
  Above10:
    compute: y = min(x, 20)
    reference: np.minimum(x, 10)
  Above5000:
    compute: y = min(x, 5000)
    reference: x + 0
  BelowMinus1000:
    compute: y = max(x, -1000)
    reference: x + 0
  ForTinyInputs:
    compute: y = x if abs(x) > 0.0005 else 0
    reference: x + 0
  AtOneLargePoint:
    compute: y = 1 if x >= 300 else 0
    reference: np.where(x > 300, 1.0, 0)
  ForLargeInputsInOneMode:
    attrs: {twice: {type: bool, default: false}}
    compute: y = 2 * min(x, 50) if twice else x
    reference: x + x * twice
  ForLargeIntegers:
    dtypes: {cpu: [int32]}
    compute: y = min(x, 200)
    reference: np.minimum(x, 100)
  WithinItsDomain:
    inputs: {x: {type: T, min: 0, max: 15}}
    compute: y = min(x, 20)
    reference: np.minimum(x, 10)
  CutsItsTail:
    compute: y = sigmoid(x) if x > -20 else 0
    reference: np.exp(-np.logaddexp(0, -x))
  PlainSoftplus:
    compute: y = log(1 + exp(x))
    reference: np.logaddexp(0, x)
  PlainSoftplusLikeItsReference:
    dtypes: {cpu: [float64]}
    compute: y = log1p(exp(x))
    reference: np.log1p(np.e ** x)
  PlainExpm1:
    compute: y = exp(x) - 1
    reference: np.expm1(x)
  PlainSoftmax:
    inputs: {x: "T[B, K]"}
    outputs: {y: "T[B, K]"}
    compute: y[b, k] = exp(x[b, k]) / sum(exp(x[b, j]) for j in K)
    reference: np.exp(x) / np.exp(x).sum(-1, keepdims=True)
  MaximumFromZero:
    inputs: {x: "T[B, K]"}
    outputs: {y: "T[B]"}
    compute: |
      top[b] = max(max(x[b, k] for k in K), 0)
      y[b] = top[b] + log(sum(exp(x[b, k] - top[b]) for k in K))
    reference: np.logaddexp.reduce(x, -1)
  OnePassVariance:
    inputs: {x: "T[B, K]"}
    outputs: {y: "T[B]"}
    compute: y[b] = mean(x[b, k] ** 2 for k in K) - mean(x[b, k] for k in K) ** 2
    reference: x.var(-1)
  OnePassLayerNorm:
    inputs: {x: "T[B, K]"}
    outputs: {y: "T[B, K]"}
    dtypes: {cpu: [float64]}
    compute: |
      mu[b] = mean(x[b, k] for k in K)
      y[b, k] = (x[b, k] - mu[b]) * rsqrt(max(mean(x[b, j] ** 2 for j in K) - mu[b] ** 2, 0) + 1e-5)
    reference: (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5)
  NeedlessEpsilon:
    inputs: {x: "T[B, K]"}
    outputs: {y: "T[B]"}
    compute: y[b] = sqrt(sum(x[b, k] ** 2 for k in K) + 1e-9)
    reference: np.linalg.norm(x, axis=-1)
  DistancesByAProduct:
    inputs: {a: "T[M, K]", b: "T[N, K]"}
    outputs: {y: "T[M, N]"}
    compute: |
      cross[m, n] = sum(a[m, k] * b[n, k] for k in K)
      y[m, n] = sum(a[m, k] ** 2 for k in K) + sum(b[n, k] ** 2 for k in K) - 2 * cross[m, n]
    reference: np.square(a[:, None] - b).sum(-1)
  PlainWindowLogSumExp:
    inputs: {x: "T[N, *S]"}
    outputs: {y: "T[N, *P]"}
    window: {over: S, gives: P, without: [strides, padding, pads, dilations, ceil_mode]}
    compute: y[n, p] = log(sum(exp(x[n, s]) for s in window(p)))
    plan: require(x.ndim == 2, "x must have two axes")
    reference: np.logaddexp.reduce(np.lib.stride_tricks.sliding_window_view(x, ksize[-1], 1), -1)
    examples: [{x: [[0, 0]], ksize: 2, y: [[0.693147]]}]
