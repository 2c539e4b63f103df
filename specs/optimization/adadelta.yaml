op: Adadelta
doc: >-
  One step of Adadelta. `v` and `u` are the running means of the squared gradient and of the squared step, and start
  as zeros. Pass `out=(p, v, u)` to update in place.
inputs: {p: T, g: T, v: {type: T, min: 0}, u: {type: T, min: 0}}
attrs:
  lr: {type: float, default: 1, min: 0, doc: The learning rate.}
  rho: {type: float, default: 0.9, min: 0, max: 1, doc: The share of each mean that is kept.}
  epsilon: {type: float, default: 1e-6, min: 0, doc: Added to each mean under its root.}
outputs: {new_p: T, new_v: T, new_u: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: |
  new_v = rho * v + (1 - rho) * g * g
  change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)
  new_u = rho * u + (1 - rho) * change * change
  new_p = p - lr * change
reference: |
  second = mixed(v, g**2, rho)
  delta = np.sqrt(u + epsilon) * (g / np.sqrt(second + epsilon))
  p - lr * delta, second, mixed(u, delta**2, rho)
examples:
  - {p: [1], g: [4], v: [14], u: [3], rho: 0.5, epsilon: 1, new_p: [-1], new_v: [15], new_u: [3.5]}
adapters:
  mindspore:
    name: ApplyAdadelta
    backend_op: ApplyAdadeltaD
    inputs: {var: p, accum: v, accum_update: u, lr: lr, rho: rho, epsilon: epsilon, grad: g}
    attrs: [use_locking]
    types: {use_locking: bool}
    ignore: [use_locking]
    result: assigned([p, v, u], [new_p, new_v, new_u])
    outputs: [var, accum, accum_update]
