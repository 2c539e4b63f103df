op: NLLLoss
function: nll_loss
doc: >-
  The negative log likelihood: minus the log probability in `x` of each row's `target` class, times that class's
  `weight`. A mean divides by the sum of the rows' weights.
inputs: {x: "T[*B, *R, K]", target: "index[*B, *R]", weight: "T[K]?=1"}
attrs:
  axis: {type: int, default: -1, doc: The axis of the classes.}
  reduction: {type: string, default: mean, choices: [none, mean, sum], doc: "Each loss by itself, or their mean or sum."}
  ignore_index: {type: int, default: -100, doc: A row with this target has no loss and no weight.}
outputs: {loss: "T[*B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  K = pick(x, axis)
  R = pick(x, [a for a in range(x.ndim) if reduction != "none" and a != checked_axis(x, axis)])
  B = pick(target, None if reduction == "none" else [])
compute: |
  total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r, target[b, r]] for r in R)
  count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)
  loss[b] = total[b] / count[b] if reduction == "mean" else total[b]
reference: |
  chosen, shares = chosen_classes(x, target, weight, axis, ignore_index)
  terms = np.where(chosen, -shares * x, 0).sum(axis)
  terms.sum() / shares.sum() if reduction == "mean" else reduced_loss(terms, reduction)
examples:
  - {x: [[-1, -2], [-3, -4], [-5, -6]], target: [1, 0, -100], reduction: none, loss: [2, 3, 0]}
  - {x: [[-1, -2], [-3, -4], [-5, -6]], target: [1, 0, -100], weight: [1, 3], loss: 2.25}
  - {x: [[[-1, -2], [-3, -4]]], target: [[1, 0]], axis: 1, reduction: sum, loss: 5}
adapters:
  mindspore:
    name: NLLLoss
    inputs: x, target, weight
    attrs: [reduction]
    set: axis = min(1, x.ndim - 1)
    # With -1 for every log probability, the sum is that of the weights.
    result: loss, NLLLoss(Fill(x.shape, tensor(-1, x.dtype)), target, weight, axis=axis, reduction="sum")
    outputs: [y, total_weight]
