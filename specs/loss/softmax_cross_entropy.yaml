op: SoftmaxCrossEntropy
doc: >-
  The cross entropy of `Softmax(x)` against the probabilities `target`, for each row along `axis`. A logit of `-inf`
  whose target is 0 adds nothing.
inputs: {x: "T[*B, *R, K]", target: {type: "T[*B, *R, K]", min: 0}}
attrs:
  axis: {type: int, default: -1, doc: The axis of the classes.}
  reduction: {type: string, default: mean, choices: [none, mean, sum], doc: "Each loss by itself, or their mean or sum."}
outputs: {loss: "T[*B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  K = pick(x, axis)
  R = pick(x, [a for a in range(x.ndim) if reduction != "none" and a != checked_axis(x, axis)])
# As in LogSoftmax, the largest are counted apart, so that a loss near 0 keeps its digits.
compute: |
  top[b, r] = max(x[b, r, k] for k in K)
  ties[b, r] = sum(1.0 if x[b, r, k] == top[b, r] else 0.0 for k in K)
  rest[b, r] = sum(0 if x[b, r, k] - top[b, r] == 0 else exp(x[b, r, k] - top[b, r]) for k in K)
  excess[b, r] = log1p(rest[b, r] + (ties[b, r] - 1))
  surprise[b, r, k] = top[b, r] - x[b, r, k] + excess[b, r]
  row[b, r] = sum(0 if target[b, r, k] == 0 and isinf(surprise[b, r, k]) else target[b, r, k] * surprise[b, r, k] for k in K)
  loss[b] = sum(row[b, r] for r in R) / (R if reduction == "mean" else 1)
reference: |
  logs = log_shares(x, [axis], 1)
  reduced_loss(np.where((target == 0) & np.isinf(logs), 0, -target * logs).sum(axis), reduction)
examples:
  - {x: [[0, 0], [500, 0]], target: [[1, 0], [0.5, 0.5]], reduction: none, loss: [0.69314718, 250]}
  - {x: [[0, 500], [-.inf, 0]], target: [[1, 0], [0, 1]], axis: 0, loss: 250}
adapters:
  mindspore:
    name: SoftmaxCrossEntropyWithLogits
    backend_op: SoftmaxCrossEntropyWithLogits
    symbol: prim::kPrimSoftmaxCrossEntropyWithLogits->name()
    inputs: {features: x, labels: target}
    set: reduction = "none"
    result: loss, Sub(Softmax(x, axis=-1), target)
    outputs: [loss, backprop]
