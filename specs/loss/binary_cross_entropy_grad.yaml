op: BinaryCrossEntropyGrad
doc: The gradient of BinaryCrossEntropy for `x`, with PyTorch's bound at 0 and 1. `g` has the shape of the loss.
inputs:
  g: "T[*B]"
  x: {type: "T[*B, *R]", min: 0, max: 1}
  target: {type: "T[*B, *R]", min: 0, max: 1}
  weight: "T[*B, *R]?=1"
attrs:
  reduction: {type: string, default: mean, choices: [none, mean, sum], doc: "Each loss by itself, or their mean or sum."}
  epsilon: {type: float, default: 1e-12, above: 0, doc: The least value of the divisor `x * (1 - x)`.}
outputs: {dx: "T[*B, *R]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  R = pick(x, [] if reduction == "none" else None)
  weight = None if weight is None else broadcast_addend(weight, x.shape)
compute: |
  slope[b, r] = (x[b, r] - target[b, r]) / max(x[b, r] * (1 - x[b, r]), epsilon)
  dx[b, r] = g[b] / (R if reduction == "mean" else 1) * weight[b, r] * slope[b, r]
reference: weighted(g * (x - target) / np.maximum((1 - x) * x, epsilon), weight) / (x.size if reduction == "mean" else 1)
examples:
  - {g: [1, 2, 3], x: [0.5, 0.25, 0], target: [0, 1, 0], reduction: none, dx: [2, -8, 0]}
  - {g: 2, x: [[0.5, 0.5]], target: [[0, 1]], weight: [1, 3], dx: [[2, -6]]}
adapters:
  mindspore:
    name: BinaryCrossEntropyGrad
    inputs: {x: x, y: target, grad_output: g, weight: "weight?"}
    attrs: [reduction]
    outputs: [output]
