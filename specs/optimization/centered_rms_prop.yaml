op: CenteredRMSProp
function: centered_rms_prop
doc: >-
  `RMSProp` that divides by the gradient's deviation, from its running mean `m`. A variance below 0 counts as 0. Pass
  `out=(p, m, v, velocity)` to update in place.
inputs: {p: T, g: T, m: T, v: {type: T, min: 0}, velocity: T}
attrs:
  lr: {type: float, default: 0.01, min: 0, doc: The learning rate.}
  rho: {type: float, default: 0.9, min: 0, max: 1, doc: The share of each mean that is kept.}
  momentum: {type: float, default: 0, min: 0, doc: The share of the velocity that is kept.}
  epsilon: {type: float, default: 1e-10, min: 0, doc: Added to the variance under its root.}
outputs: {new_p: T, new_m: T, new_v: T, new_velocity: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, float32]
# The variance is `new_v - new_m ** 2`, in a form that does not cancel when the gradient is far larger than its means.
compute: |
  new_m = rho * m + (1 - rho) * g
  new_v = rho * v + (1 - rho) * g * g
  variance = rho * (v - m * m + (1 - rho) * (g - m) ** 2)
  new_velocity = momentum * velocity + lr * g * rsqrt(max(variance, 0) + epsilon)
  new_p = p - new_velocity
reference: |
  spread = np.maximum(rho * (v - m**2) + rho * (1 - rho) * (g - m) ** 2, 0)
  change = momentum * velocity + lr * g / np.sqrt(spread + epsilon)
  p - change, mixed(m, g, rho), mixed(v, g**2, rho), change
examples:
  - {p: [1], g: [4], m: [2], v: [8], velocity: [2], lr: 1, rho: 0.5, momentum: 0.5, epsilon: 1, new_p: [-2], new_m: [3], new_v: [12], new_velocity: [3]}
adapters:
  mindspore:
    name: ApplyCenteredRMSProp
    backend_op: ApplyCenteredRMSProp
    inputs: {var: p, mg: m, ms: v, mom: velocity, grad: g, lr: lr, rho: rho, momentum: momentum, epsilon: epsilon}
    attrs: [use_locking]
    types: {use_locking: bool}
    ignore: [use_locking]
    result: assigned([p, m, v, velocity], [new_p, new_m, new_v, new_velocity])[0]
    outputs: [var]
