op: SignDescent
doc: >-
  One step of AddSign or PowerSign, which is longer where the gradient has the sign of its running mean `m`. With `s`
  as `sign_decay` times the product of those signs, the rate is multiplied by `alpha + s` or `exp(alpha * s)`. Pass
  `out=(p, m)` to update in place.
inputs: {p: T, g: T, m: T}
attrs:
  rule: {type: string, default: add, choices: [add, power], doc: AddSign or PowerSign.}
  lr: {type: float, default: 0.1, min: 0, doc: The learning rate.}
  beta: {type: float, default: 0.9, min: 0, max: 1, doc: The share of `m` that is kept.}
  alpha: {type: float, default: 1, doc: "AddSign's offset, or the logarithm of PowerSign's base."}
  sign_decay: {type: float, default: 1, doc: The weight of the signs.}
outputs: {new_p: T, new_m: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: |
  new_m = beta * m + (1 - beta) * g
  direction = 1 if new_m > 0 else -1 if new_m < 0 else 0 if new_m == 0 else nan
  agreement = sign_decay * (direction if g > 0 else -direction)
  new_p = p - lr * (alpha + agreement if rule == "add" else exp(alpha * agreement)) * g
reference: |
  first = mixed(m, g, beta)
  s = sign_decay * np.sign(g) * np.sign(first)
  p - lr * (alpha + s if rule == "add" else np.exp(alpha * s)) * g, first
examples:
  - {p: [1, 1, 1], g: [2, 2, 2], m: [0, -2, -4], lr: 0.5, beta: 0.5, new_p: [-1, 0, 1], new_m: [1, 0, -1]}
  - {p: [0], g: [-1], m: [0], rule: power, lr: 1, beta: 0.5, new_p: [2.71828183], new_m: [-0.5]}
adapters:
  mindspore:
    - name: ApplyAddSign
      backend_op: ApplyAddSignD
      symbol: kNameApplyAddSignD
      inputs: {var: p, m: m, lr: lr, alpha: alpha, sign_decay: sign_decay, beta: beta, grad: g}
      attrs: [use_locking]
      types: {use_locking: bool}
      ignore: [use_locking]
      result: assigned([p, m], [new_p, new_m])
      outputs: [var, m]
    - name: ApplyPowerSign
      backend_op: ApplyPowerSignD
      inputs: {var: p, m: m, lr: lr, logbase: alpha, sign_decay: sign_decay, beta: beta, grad: g}
      attrs: [use_locking]
      types: {use_locking: bool}
      ignore: [use_locking]
      set: rule = "power"
      result: assigned([p, m], [new_p, new_m])
      outputs: [var, m]
