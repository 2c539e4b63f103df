op: MaximumGrad
doc: The gradients of Maximum, in the shape of its result. Equal values get half each.
inputs: {g: T, a: T, b: T}
outputs: {da: T, db: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: |
  da = 0 if a < b else g / 2 if a == b else g
  db = 0 if b < a else g / 2 if a == b else g
reference: |
  share = np.where(a == b, g * 0.5, g)
  np.where(a < b, 0, share), np.where(b < a, 0, share)
examples:
  - {g: [1, 2, 3], a: [0, 5, 7], b: [1, 5, 6], da: [0, 1, 3], db: [1, 1, 0]}
gradient: {of: Maximum, inputs: [grad(y), a, b], outputs: [grad(a), grad(b)]}
adapters:
  mindspore:
    name: MaximumGrad
    symbol: prim::kPrimMaximumGrad->name()
    inputs: {x1: a, x2: b, grads: g}
    attrs: [grad_x, grad_y]
    types: {grad_x: bool, grad_y: bool}
    ignore: [grad_x, grad_y]
    result: (summed_to(da, a.shape), summed_to(db, b.shape))
    outputs: [y1, y2]
