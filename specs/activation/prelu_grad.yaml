op: PReluGrad
function: prelu_grad
doc: The gradients of PRelu. `dw` has the shape of `w`, and sums over the cells that share a slope.
inputs: {g: "T[*B, *K]", x: "T[*B, *K]", w: "T[*K]"}
attrs:
  axis: {type: int, default: 1, doc: The axis that a 1-D `w` lies along.}
outputs: {dx: "T[*B, *K]", dw: "T[*K]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  dw.shape = w.shape
  axes, w = line_up(x, axis, w=w)
  K = pick(x, axes)
compute: |
  dx[b, k] = g[b, k] if x[b, k] > 0 else w[k] * g[b, k]
  dw[k] = sum(g[b, k] * x[b, k] if x[b, k] <= 0 else 0 for b in B)
reference: |
  slopes = against_axis(w, x, axis)
  shared = tuple(np.flatnonzero(np.equal(slopes.shape, 1)))
  np.where(x > 0, g, slopes * g), np.where(x <= 0, g * x, 0).sum(shared).reshape(w.shape)
examples:
  - {g: [[1, 2], [3, 4]], x: [[-1, 5], [-2, -3]], w: [0.5, 2], dx: [[0.5, 2], [1.5, 8]], dw: [-7, -12]}
  - {g: [[1, 2], [3, 4]], x: [[-1, 5], [-2, -3]], w: [0.5], dx: [[0.5, 2], [1.5, 2]], dw: [-19]}
gradient: {of: PRelu, inputs: [grad(y), x, w], outputs: [grad(x), grad(w)]}
adapters:
  mindspore:
    name: PReLUGrad
    symbol: kNamePreluGrad
    inputs: {grads: g, features: x, weights: w}
    refuse: {w: w.ndim != 1}
    outputs: [dx, da]
