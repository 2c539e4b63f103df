op: GradientDescent
doc: >-
  A step against the gradient `g`, then the proximal step of the penalty `l1 * abs(p) + l2 * p ** 2 / 2`. Pass
  `out=p` to update in place.
inputs: {p: T, g: T}
attrs:
  lr: {type: float, default: 1e-3, min: 0, doc: The learning rate.}
  l1: {type: float, default: 0, min: 0, doc: "Moves the result towards 0 by `lr * l1`, and no further than 0."}
  l2: {type: float, default: 0, min: 0, doc: Divides the result by `1 + lr * l2`.}
outputs: {new_p: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: |
  moved = p - lr * g
  new_p = (moved - clip(moved, -lr * l1, lr * l1)) / (1 + lr * l2)
reference: shrunk(p - lr * g, lr * l1) / (1 + lr * l2)
examples:
  - {p: [1, 2], g: [2, -4], lr: 0.5, new_p: [0, 4]}
  - {p: [1.5, 2, -3], g: [2, -4, 0], lr: 0.5, l1: 2, l2: 2, new_p: [0, 1.5, -1]}
adapters:
  mindspore:
    - name: ApplyGradientDescent
      backend_op: ApplyGradientDescent
      inputs: {var: p, alpha: lr, delta: g}
      attrs: [use_locking]
      types: {use_locking: bool}
      ignore: [use_locking]
      result: assigned([p], [new_p])
      outputs: [var]
    - name: ApplyProximalGradientDescent
      backend_op: ApplyProximalGradientDescent
      inputs: {var: p, alpha: lr, l1: l1, l2: l2, delta: g}
      attrs: [use_locking]
      types: {use_locking: bool}
      ignore: [use_locking]
      result: assigned([p], [new_p])
      outputs: [var]
