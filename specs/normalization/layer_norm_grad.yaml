op: LayerNormGrad
doc: The gradients of LayerNorm, from the mean and the variance of each row of `x`.
inputs: {g: "T[*B, *K]", x: "T[*B, *K]", x_mean: "T[*B]", x_var: {type: "T[*B]", min: 0}, gain: "T[*K]?=1"}
attrs:
  axis: {type: int, default: -1, doc: The first of the normalised axes.}
  epsilon: {type: float, default: 1e-5, min: 0, doc: Added to the variance.}
outputs: {dx: "T[*B, *K]", dgain: "T[*K]", dbias: "T[*K]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axes_from(x, axis))
compute: |
  factor[b] = rsqrt(x_var[b] + epsilon)
  score[b, k] = (x[b, k] - x_mean[b]) * factor[b]
  level[b] = mean(g[b, k] * gain[k] for k in K)
  tilt[b] = mean(g[b, k] * gain[k] * score[b, k] for k in K)
  dx[b, k] = factor[b] * (g[b, k] * gain[k] - level[b] - score[b, k] * tilt[b])
  dgain[k] = sum(g[b, k] * score[b, k] for b in B)
  dbias[k] = sum(g[b, k] for b in B)
reference: |
  rows, within = tuple(range(axis % x.ndim)), tuple(range(axis % x.ndim, x.ndim))
  spread = np.sqrt(lying_from(x_var, x, 0) + epsilon)
  scores = (x - lying_from(x_mean, x, 0)) / spread
  through_scores(rescaled(g, gain, None, axis), scores, within) / spread, (g * scores).sum(rows), g.sum(rows)
examples:
  - {g: [[4, 0]], x: [[1, 3]], x_mean: [2], x_var: [1], epsilon: 3, dx: [[0.75, -0.75]], dgain: [-2, 0], dbias: [4, 0]}
  - {g: [[4, 0]], x: [[1, 3]], x_mean: [2], x_var: [1], gain: [2, 1], epsilon: 3, dx: [[1.5, -1.5]], dgain: [-2, 0], dbias: [4, 0]}
adapters:
  mindspore:
    - name: LayerNormGrad
      symbol: prim::kPrimLayerNormGrad->name()
      inputs: {x: x, dy: g, variance: variance, mean: centre, gamma: gain}
      # The node has no attrs: the statistics' shape tells the normalised axes, and `gamma` must span just those.
      refuse: {gain: "centre.size != prod(x.shape[: x.ndim - gain.ndim])"}
      set: |
        axis = x.ndim - gain.ndim; epsilon = 1e-7
        x_mean, x_var = [reshaped(t, x.shape[:axis]) for t in [centre, variance]]
      outputs: [pd_x, pd_gamma, pd_beta]
    - name: L2NormalizeGrad
      backend_op: L2NormalizeGrad
      inputs: {x: x, y: y, dy: g}
      attrs: {axis: axes, epsilon: epsilon}
      backend: {axis: dim, epsilon: eps}
      types: {axis: int_vector_vector}
      defaults: {axis: 0, epsilon: 1e-4}
      # Here MindSpore's epsilon bounds the length, though in L2Normalize it bounds its square.
      call: |
        across = Sub(g, Mul(y, ReduceSum(Mul(g, y), axes=axes, keep_dims=True)))
        Div(across, Maximum(ReduceL2(x, axes=axes, keep_dims=True), epsilon))
      outputs: [dx]
