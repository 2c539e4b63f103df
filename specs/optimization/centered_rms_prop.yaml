op: CenteredRMSProp
function: centered_rms_prop
doc: >-
  `RMSProp` that divides by the gradient's deviation. `m` is its running mean, and `var` its running variance: the
  running mean of its square less `m ** 2`, which kept this way cannot fall below 0. Pass
  `out=(p, m, var, velocity)` to update in place.
inputs: {p: T, g: T, m: T, var: {type: T, min: 0}, velocity: T}
attrs:
  lr: {type: float, default: 0.01, min: 0, doc: The learning rate.}
  rho: {type: float, default: 0.9, min: 0, max: 1, doc: The share of each mean that is kept.}
  momentum: {type: float, default: 0, min: 0, doc: The share of the velocity that is kept.}
  epsilon: {type: float, default: 1e-10, min: 0, doc: Added to the variance under its root.}
outputs: {new_p: T, new_m: T, new_var: T, new_velocity: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: |
  new_m = rho * m + (1 - rho) * g
  new_var = rho * (var + (1 - rho) * (g - m) ** 2)
  new_velocity = momentum * velocity + lr * g * rsqrt(new_var + epsilon)
  new_p = p - new_velocity
reference: |
  spread = mixed(var, rho * np.square(m - g), rho)
  change = momentum * velocity + lr * g / np.sqrt(spread + epsilon)
  p - change, mixed(m, g, rho), spread, change
examples:
  - {p: [1], g: [4], m: [2], var: [4], velocity: [2], lr: 1, rho: 0.5, momentum: 0.5, epsilon: 1, new_p: [-2], new_m: [3], new_var: [3], new_velocity: [3]}
adapters:
  mindspore:
    name: ApplyCenteredRMSProp
    backend_op: ApplyCenteredRMSProp
    inputs: {var: p, mg: m, ms: v, mom: velocity, grad: g, lr: lr, rho: rho, momentum: momentum, epsilon: epsilon}
    attrs: [use_locking]
    types: {use_locking: bool}
    ignore: [use_locking]
    # MindSpore keeps the mean square.
    set: var = Relu(Sub(v, Square(m)))
    result: assigned([p, m, v, velocity], [new_p, new_m, Add(new_var, Square(new_m)), new_velocity])[0]
    outputs: [var]
