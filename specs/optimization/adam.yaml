op: Adam
doc: >-
  One step of Adam, or with a `weight_decay` of AdamW. `m` and `v` are the running means of the gradient and of its
  square, and start as zeros. Pass `out=(p, m, v)` to update in place.
inputs: {p: T, g: T, m: T, v: {type: T, min: 0}}
attrs:
  step: {type: int, default: 1, min: 1, doc: "The number of this step, from 1."}
  lr: {type: float, default: 1e-3, min: 0, doc: The learning rate.}
  beta1: {type: float, default: 0.9, min: 0, below: 1, doc: The share of `m` that is kept.}
  beta2: {type: float, default: 0.999, min: 0, below: 1, doc: The share of `v` that is kept.}
  epsilon: {type: float, default: 1e-8, min: 0, doc: Added to the root of `v`.}
  weight_decay: {type: float, default: 0, min: 0, doc: "`p` loses `lr` times this share of itself, apart from the means."}
  nesterov: {type: bool, default: false, doc: Step by the new `m` mixed with the gradient once more.}
  bias_correction: {type: bool, default: true, doc: Divide each mean by `1 - beta ** step`.}
outputs: {new_p: T, new_m: T, new_v: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: |
  new_m = beta1 * m + (1 - beta1) * g
  new_v = beta2 * v + (1 - beta2) * g * g
  ahead = beta1 * new_m + (1 - beta1) * g if nesterov else new_m
  rate = lr / (1 - beta1 ** step) if bias_correction else lr
  spread = sqrt(new_v / (1 - beta2 ** step) if bias_correction else new_v)
  new_p = p * (1 - lr * weight_decay) - rate * ahead / (spread + epsilon)
reference: |
  first, second = mixed(m, g, beta1), mixed(v, g**2, beta2)
  seen1, seen2 = (1 - beta1**step, 1 - beta2**step) if bias_correction else (1, 1)
  direction = (mixed(first, g, beta1) if nesterov else first) / seen1 / (np.sqrt(second / seen2) + epsilon)
  (1 - lr * weight_decay) * p - lr * direction, first, second
examples:
  - {p: [1], g: [2], m: [0], v: [0], lr: 0.1, weight_decay: 1, new_p: [0.8], new_m: [0.2], new_v: [0.004]}
  - {p: [1], g: [4], m: [0], v: [16], lr: 1, beta1: 0.5, nesterov: true, bias_correction: false, new_p: [0.25], new_m: [2], new_v: [16]}
adapters:
  mindspore:
    name: Adam
    backend_op: ApplyAdamD
    symbol: kNameApplyAdam
    inputs: {var: p, m: m, v: v, beta1_power: power1, beta2_power: power2, lr: rate, beta1: beta1, beta2: beta2, epsilon: epsilon, grad: g}
    attrs: {use_locking: use_locking, use_nesterov: nesterov}
    backend: {use_nesterov: use_nesterov}
    types: {use_locking: bool}
    ignore: [use_locking]
    # MindSpore corrects the rate, so its epsilon is added to the root of the uncorrected `v`.
    set: bias_correction = False; lr = scalar(rate) * sqrt(1 - scalar(power2)) / (1 - scalar(power1))
    result: assigned([p, m, v], [new_p, new_m, new_v])
    outputs: [var, m, v]
