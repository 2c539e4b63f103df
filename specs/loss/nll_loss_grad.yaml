op: NLLLossGrad
function: nll_loss_grad
doc: The gradient of NLLLoss for `x`, which gives only its shape. `g` has the shape of the loss.
inputs: {g: "T[*B]", x: "T[*B, *R, K]", target: "index[*B, *R]", weight: "T[K]?=1"}
attrs:
  axis: {type: int, default: -1, doc: The axis of the classes.}
  reduction: {type: string, default: mean, choices: [none, mean, sum], doc: "Each loss by itself, or their mean or sum."}
  ignore_index: {type: int, default: -100, doc: A row with this target has no gradient and no weight.}
outputs: {dx: "T[*B, *R, K]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  K = pick(x, axis)
  R = pick(x, [a for a in range(x.ndim) if reduction != "none" and a != checked_axis(x, axis)])
  B = pick(target, None if reduction == "none" else [])
compute: |
  label[b, r] = -1 if target[b, r] == ignore_index else inside(target[b, r], K)
  count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in R)
  share[b] = g[b] / count[b] if reduction == "mean" else g[b]
  dx[b, r, k] = -share[b] * weight[k] if k == label[b, r] else 0
reference: |
  chosen, shares = chosen_classes(x, target, weight, axis, ignore_index)
  each = np.expand_dims(g, axis) if reduction == "none" else g / shares.sum() if reduction == "mean" else g
  np.where(chosen, -each * shares, 0)
examples:
  - {g: [1, 2, 3], x: [[0, 0], [0, 0], [0, 0]], target: [1, 0, -100], reduction: none, dx: [[0, -1], [-2, 0], [0, 0]]}
  - {g: 2, x: [[0, 0], [0, 0], [0, 0]], target: [1, 0, -100], weight: [1, 3], dx: [[0, -1.5], [-0.5, 0], [0, 0]]}
adapters:
  mindspore:
    name: NLLLossGrad
    inputs: {x: x, y_grad: given_g, target: target, weight: weight, total_weight: total}
    attrs: [reduction]
    defaults: {reduction: mean}
    set: |
      axis = min(1, x.ndim - 1)
      g, reduction = (Div(given_g, total), "sum") if reduction == "mean" else (given_g, reduction)
    outputs: [x_grad]
