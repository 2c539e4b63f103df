op: Adamax
doc: >-
  One step of Adamax: Adam with `v` as a decaying maximum of the gradient's size. Pass `out=(p, m, v)` to update in
  place.
inputs: {p: T, g: T, m: T, v: {type: T, min: 0}}
attrs:
  step: {type: int, default: 1, min: 1, doc: "The number of this step, from 1."}
  lr: {type: float, default: 2e-3, min: 0, doc: The learning rate.}
  beta1: {type: float, default: 0.9, min: 0, below: 1, doc: The share of `m` that is kept.}
  beta2: {type: float, default: 0.999, min: 0, max: 1, doc: The share of `v` that is kept.}
  epsilon: {type: float, default: 1e-8, min: 0, doc: Added to `v` in the divisor.}
  bias_correction: {type: bool, default: true, doc: Divide `m` by `1 - beta1 ** step`.}
outputs: {new_p: T, new_m: T, new_v: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: |
  new_m = beta1 * m + (1 - beta1) * g
  new_v = max(beta2 * v, abs(g))
  new_p = p - (lr / (1 - beta1 ** step) if bias_correction else lr) * new_m / (new_v + epsilon)
reference: |
  first, peak = mixed(m, g, beta1), np.maximum(beta2 * v, np.abs(g))
  p - lr * first / (1 - beta1**step if bias_correction else 1) / (peak + epsilon), first, peak
examples:
  - {p: [1, 1], g: [-2, 2], m: [0, 0], v: [0, 8], lr: 0.5, beta1: 0.5, beta2: 0.5, new_p: [1.5, 0.75], new_m: [-1, 1], new_v: [2, 4]}
adapters:
  mindspore:
    name: ApplyAdaMax
    backend_op: ApplyAdaMaxD
    inputs: {var: p, m: m, v: v, beta1_power: power, lr: rate, beta1: beta1, beta2: beta2, epsilon: epsilon, grad: g}
    attrs: [use_locking]
    types: {use_locking: bool}
    ignore: [use_locking]
    set: bias_correction = False; lr = scalar(rate) / (1 - scalar(power))
    result: assigned([p, m, v], [new_p, new_m, new_v])
    outputs: [var, m, v]
