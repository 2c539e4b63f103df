op: Adagrad
doc: >-
  One step of Adagrad: `GradientDescent` with each element's rate divided by the root of `squares`, the sum of its
  squared gradients. An element whose divisor is 0 stays. Pass `out=(p, squares)` to update in place.
inputs: {p: T, g: T, squares: {type: T, min: 0}}
attrs:
  lr: {type: float, default: 0.01, min: 0, doc: The learning rate.}
  epsilon: {type: float, default: 1e-10, min: 0, doc: Added to the root of `squares`.}
  l1: {type: float, default: 0, min: 0, doc: As for GradientDescent.}
  l2: {type: float, default: 0, min: 0, doc: As for GradientDescent.}
  accumulates: {type: bool, default: true, doc: Whether this gradient's square is added to `squares`.}
outputs: {new_p: T, new_squares: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: |
  new_squares = squares + g * g if accumulates else squares
  root = sqrt(new_squares) + epsilon
  rate = 0 if root == 0 else lr / root
  moved = p - rate * g
  new_p = moved if l1 == 0 and l2 == 0 else (moved - clip(moved, -rate * l1, rate * l1)) / (1 + rate * l2)
reference: |
  total = squares + g**2 if accumulates else squares
  rate = np.where(np.sqrt(total) + epsilon == 0, 0, lr / (np.sqrt(total) + epsilon))
  shrunk(p - rate * g, rate * l1) / (1 + rate * l2), total
examples:
  - {p: [1, 1], g: [3, 0], squares: [16, 0], lr: 5, epsilon: 0, new_p: [-2, 1], new_squares: [25, 0]}
  - {p: [8], g: [3], squares: [4], lr: 2, l1: 1, l2: 1, accumulates: false, new_p: [2], new_squares: [4]}
adapters:
  mindspore:
    - name: ApplyAdagrad
      backend_op: ApplyAdagradD
      inputs: {var: p, accum: squares, lr: lr, grad: g}
      attrs: {update_slots: accumulates, use_locking: use_locking}
      backend: {update_slots: update_slots}
      types: {use_locking: bool}
      ignore: [use_locking]
      set: epsilon = 0
      result: assigned([p, squares], [new_p, new_squares])
      outputs: [var, accum]
    - name: ApplyAdagradV2
      backend_op: ApplyAdagradV2D
      symbol: kNameApplyAdagradV2D
      inputs: {var: p, accum: squares, lr: lr, grad: g}
      attrs: {epsilon: epsilon, update_slots: accumulates, use_locking: use_locking}
      backend: {update_slots: update_slots}
      types: {use_locking: bool}
      required: [epsilon]
      ignore: [use_locking]
      result: assigned([p, squares], [new_p, new_squares])
      outputs: [var, accum]
    - name: ApplyProximalAdagrad
      backend_op: ApplyProximalAdagradD
      inputs: {var: p, accum: squares, lr: lr, l1: l1, l2: l2, grad: g}
      attrs: [use_locking]
      types: {use_locking: bool}
      ignore: [use_locking]
      set: epsilon = 0
      result: assigned([p, squares], [new_p, new_squares])
      outputs: [var, accum]
