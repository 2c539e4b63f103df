op: SmoothL1Loss
function: smooth_l1_loss
doc: "With `d` as `abs(x - target)`: `d ** 2 / (2 * beta)` below `beta`, and `d - beta / 2` from there on."
inputs: {x: "T[*B, *R]", target: "T[*B, *R]"}
attrs:
  reduction: {type: string, default: mean, choices: [none, mean, sum], doc: "Each loss by itself, or their mean or sum."}
  beta: {type: float, default: 1, min: 0, doc: Where the parabola meets the line. 0 gives the L1 loss.}
outputs: {loss: "T[*B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: R = pick(x, [] if reduction == "none" else None)
compute: |
  gap[b, r] = abs(x[b, r] - target[b, r])
  each[b, r] = gap[b, r] / beta * gap[b, r] / 2 if gap[b, r] < beta else gap[b, r] - beta / 2
  loss[b] = sum(each[b, r] for r in R) / (R if reduction == "mean" else 1)
reference: |
  d = np.abs(x - target)
  reduced_loss(np.where(d < beta, d**2 / (2 * beta), d - beta / 2), reduction)
examples:
  - {x: [1, 2, -3], target: [1, 1, 1], beta: 2, reduction: none, loss: [0, 0.25, 3]}
  - {x: [[1, 2], [-3, 4]], target: [[1, 1], [1, 1]], beta: 0, loss: 2}
adapters:
  mindspore:
    - name: SmoothL1Loss
      inputs: {predict: x, label: target}
      attrs: [beta]
      backend: {beta: sigma}
      set: reduction = "none"
    - name: SmoothL1LossGrad
      backend_op: SmoothL1LossGrad
      inputs: {predict: x, label: target, dout: g}
      attrs: [beta]
      backend: {beta: sigma}
      defaults: {beta: 1}
      call: |
        gap = Sub(x, target)
        Mul(Clip(Div(gap, beta), -1, 1) if beta else Sign(gap), g)
      outputs: [gradient]
    - {name: L2Loss, backend_op: L2Loss, inputs: [x], call: "Mul(ReduceSumSquare(x), 0.5)", outputs: [y]}
