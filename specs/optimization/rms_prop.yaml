op: RMSProp
function: rms_prop
doc: >-
  One step of RMSProp, in TensorFlow's form: `epsilon` is under the root, and the velocity includes the rate. `v` is
  the running mean of the squared gradient. Pass `out=(p, v, velocity)` to update in place.
inputs: {p: T, g: T, v: {type: T, min: 0}, velocity: T}
attrs:
  lr: {type: float, default: 0.01, min: 0, doc: The learning rate.}
  rho: {type: float, default: 0.9, min: 0, max: 1, doc: The share of `v` that is kept.}
  momentum: {type: float, default: 0, min: 0, doc: The share of the velocity that is kept.}
  epsilon: {type: float, default: 1e-10, min: 0, doc: Added to `v` under its root.}
outputs: {new_p: T, new_v: T, new_velocity: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: |
  new_v = rho * v + (1 - rho) * g * g
  new_velocity = momentum * velocity + lr * g * rsqrt(new_v + epsilon)
  new_p = p - new_velocity
reference: |
  second = mixed(v, g**2, rho)
  change = momentum * velocity + lr * g / np.sqrt(second + epsilon)
  p - change, second, change
examples:
  - {p: [1], g: [4], v: [14], velocity: [2], lr: 2, rho: 0.5, momentum: 0.5, epsilon: 1, new_p: [-2], new_v: [15], new_velocity: [3]}
adapters:
  mindspore:
    name: ApplyRMSProp
    backend_op: ApplyRMSPropD
    inputs: {var: p, ms: v, mom: velocity, lr: lr, grad: g, rho: rho, momentum: momentum, epsilon: epsilon}
    attrs: [use_locking]
    types: {rho: float, momentum: float, epsilon: float, use_locking: bool}
    ignore: [use_locking]
    result: assigned([p, v, velocity], [new_p, new_v, new_velocity])[0]
    outputs: [var]
