op: SigmoidCrossEntropy
doc: >-
  `BinaryCrossEntropy` of `Sigmoid(x)`, which stays finite for any logit. `pos_weight` multiplies the part that a
  target of 1 has. Both weights broadcast to the shape of `x`.
inputs:
  x: "T[*B, *R]"
  target: {type: "T[*B, *R]", min: 0, max: 1}
  weight: "T[*B, *R]?=1"
  pos_weight: "T[*B, *R]?=1"
attrs:
  reduction: {type: string, default: mean, choices: [none, mean, sum], doc: "Each loss by itself, or their mean or sum."}
outputs: {loss: "T[*B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  R = pick(x, [] if reduction == "none" else None)
  weight = None if weight is None else broadcast_addend(weight, x.shape)
  pos_weight = None if pos_weight is None else broadcast_addend(pos_weight, x.shape)
compute: |
  tail[b, r] = log1p(exp(-abs(x[b, r])))
  if_one[b, r] = pos_weight[b, r] * (max(-x[b, r], 0) + tail[b, r])
  each[b, r] = target[b, r] * if_one[b, r] + (1 - target[b, r]) * (max(x[b, r], 0) + tail[b, r])
  loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if reduction == "mean" else 1)
reference: |
  terms = weighted(target * np.logaddexp(0, -x), pos_weight) + (1 - target) * np.logaddexp(0, x)
  reduced_loss(weighted(terms, weight), reduction)
examples:
  - {x: [0, 500, -500], target: [1, 0, 0], reduction: none, loss: [0.69314718, 500, 0]}
  - {x: [[-100, 100]], target: [[1, 0]], weight: [1, 2], pos_weight: [3, 3], loss: 250}
adapters:
  mindspore:
    - name: SigmoidCrossEntropyWithLogits
      backend_op: SigmoidCrossEntropyWithLogits
      inputs: {predict: x, target: target}
      set: reduction = "none"
    - name: BCEWithLogitsLoss
      backend_op: SigmoidCrossEntropyWithLogitsV2
      symbol: kNameSigmoidCrossEntropyWithLogitsV2
      inputs: {predict: x, target: target, weight: "weight?", pos_weight: "pos_weight?"}
      attrs: [reduction]
    - name: SigmoidCrossEntropyWithLogitsGrad
      backend_op: SigmoidCrossEntropyWithLogitsGrad
      inputs: {predict: x, target: target, dout: g}
      call: Mul(Sub(Sigmoid(x), target), g)
      outputs: [gradient]
