op: FTRL
function: ftrl
doc: >-
  One step of FTRL-Proximal. `squares` sums the squared gradients, and `linear` the gradients less the pull towards
  each earlier `p`. Pass `out=(p, squares, linear)` to update in place.
inputs: {p: T, g: T, squares: {type: T, min: 0}, linear: T}
attrs:
  lr: {type: float, default: 1e-3, above: 0, doc: The learning rate.}
  l1: {type: float, default: 0, min: 0, doc: The result is 0 where `linear` is within this of 0.}
  l2: {type: float, default: 0, min: 0, doc: The weight of the penalty `p ** 2`.}
  lr_power: {type: float, default: -0.5, min: -1, max: 0, doc: An element's rate is `lr * squares ** lr_power`.}
outputs: {new_p: T, new_squares: T, new_linear: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
# `growth` is the difference of two powers, which would cancel once `squares` is large.
compute: |
  new_squares = squares + g * g
  weight = sqrt(new_squares) if lr_power == -0.5 else new_squares ** -lr_power
  growth = 0 if lr_power == 0 else weight if squares == 0 else -weight * expm1(lr_power * log1p(g * g / squares))
  new_linear = linear + g - growth / lr * p
  excess = clip(new_linear, -l1, l1) - new_linear
  new_p = 0 if excess == 0 and weight == 0 else excess / (weight / lr + 2 * l2)
reference: |
  total = squares + g**2
  grown = np.where(squares == 0, total**-lr_power - 0.0**-lr_power, squares**-lr_power * np.expm1(-lr_power * np.log1p(g**2 / squares)))
  z = linear + g - grown / lr * p
  np.where(np.abs(z) <= l1, 0, -shrunk(z, l1) / (total**-lr_power / lr + 2 * l2)), total, z
examples:
  - {p: [1, 1, 1], g: [3, 3, 0], squares: [16, 16, 0], linear: [7, -1, 0], lr: 1, l1: 2, l2: 1, new_p: [-1, 0, 0], new_squares: [25, 25, 0], new_linear: [9, 1, 0]}
adapters:
  mindspore:
    name: ApplyFtrl
    backend_op: ApplyFtrl
    inputs: {var: p, accum: squares, linear: linear, grad: g, lr: lr, l1: l1, l2: l2, lr_power: lr_power}
    attrs: [use_locking]
    types: {use_locking: bool}
    ignore: [use_locking]
    result: assigned([p, squares, linear], [new_p, new_squares, new_linear])[0]
    outputs: [var]
