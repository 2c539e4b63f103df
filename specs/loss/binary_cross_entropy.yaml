op: BinaryCrossEntropy
doc: "`-weight * (target * log(x) + (1 - target) * log(1 - x))`, for probabilities `x`. `weight` broadcasts to their shape."
inputs:
  x: {type: "T[*B, *R]", min: 0, max: 1}
  target: {type: "T[*B, *R]", min: 0, max: 1}
  weight: "T[*B, *R]?=1"
attrs:
  reduction: {type: string, default: mean, choices: [none, mean, sum], doc: "Each loss by itself, or their mean or sum."}
  epsilon: {type: float, default: 1e-12, above: 0, doc: "Added under each logarithm, to keep it finite."}
outputs: {loss: "T[*B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  R = pick(x, [] if reduction == "none" else None)
  weight = None if weight is None else broadcast_addend(weight, x.shape)
compute: |
  if_one[b, r] = log(x[b, r] + epsilon) if x[b, r] < 0.5 else log1p(x[b, r] - 1 + epsilon)
  if_zero[b, r] = log1p(epsilon - x[b, r]) if x[b, r] < 0.5 else log(1 - x[b, r] + epsilon)
  each[b, r] = -target[b, r] * if_one[b, r] - (1 - target[b, r]) * if_zero[b, r]
  loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if reduction == "mean" else 1)
reference: |
  terms = target * log_of_share(x, 1 - x, epsilon) + (1 - target) * log_of_share(1 - x, x, epsilon)
  reduced_loss(weighted(-terms, weight), reduction)
examples:
  - {x: [0.5, 0.25, 0], target: [0, 1, 1], reduction: none, loss: [0.69314718, 1.38629436, 27.63102112]}
  - {x: [[0.5, 0.5]], target: [[0, 1]], weight: [1, 3], loss: 1.38629436}
adapters:
  mindspore:
    name: BinaryCrossEntropy
    inputs: {x: x, y: target, weight: "weight?"}
    attrs: [reduction]
    outputs: [output]
