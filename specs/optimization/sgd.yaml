op: SGD
function: sgd
doc: >-
  One step of gradient descent with momentum, as in `torch.optim.SGD`. With no `velocity` it is the first step,
  which is not dampened. Pass `out=(p, velocity)` to update in place.
inputs: {p: T, g: T, velocity: "T?"}
attrs:
  lr: {type: float, default: 1e-3, min: 0, doc: The learning rate.}
  momentum: {type: float, default: 0, min: 0, doc: The share of the velocity that is kept.}
  dampening: {type: float, default: 0, min: 0, max: 1, doc: The share of the gradient that the velocity does not get.}
  weight_decay: {type: float, default: 0, min: 0, doc: This share of `p` is added to the gradient.}
  nesterov: {type: bool, default: false, doc: Step by the gradient plus `momentum` times the new velocity.}
outputs: {new_p: T, new_velocity: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  share = 1.0 if velocity is None or momentum == 0 else 1 - dampening
  rate = lr * (1 + momentum * share if nesterov else share)
  carried = lr * momentum * (momentum if nesterov else 1)
  kept = 1 - rate * weight_decay
# A decay that takes most of `p` would cancel with it. A slight one would be lost in the rounding of `kept`.
compute: |
  slope = g + weight_decay * p
  new_velocity = momentum * velocity + share * slope
  step = lr * (slope + momentum * new_velocity if nesterov else new_velocity)
  new_p = kept * p - (rate * g + carried * velocity) if kept < 0.5 else p - step
reference: |
  part = 1 - dampening if momentum and velocity is not None else 1
  v, of_p = part * g + (0 if velocity is None else momentum * velocity), part * weight_decay
  decay = weight_decay + momentum * of_p if nesterov else of_p
  (1 - lr * decay) * p - lr * (g + momentum * v if nesterov else v), v + of_p * p
examples:
  - {p: [1], g: [2], velocity: [4], lr: 0.5, momentum: 0.5, dampening: 0.5, new_p: [-0.5], new_velocity: [3]}
  - {p: [1], g: [2], lr: 0.5, momentum: 0.5, weight_decay: 0.5, nesterov: true, new_p: [-0.875], new_velocity: [2.5]}
  - {p: [1e4], g: [0.5], lr: 0.5, weight_decay: 2, new_p: [-0.25], new_velocity: [20000.5]}
adapters:
  mindspore:
    - name: ApplyMomentum
      backend_op: ApplyMomentum
      inputs: {var: p, accum: velocity, lr: lr, grad: g, momentum: momentum}
      attrs: {use_nesterov: nesterov, use_locking: use_locking}
      backend: {use_nesterov: use_nesterov}
      types: {use_locking: bool}
      ignore: [use_locking]
      result: assigned([p, velocity], [new_p, new_velocity])[0]
      outputs: [var]
    - name: SGD
      inputs: {parameters: p, gradient: g, learning_rate: lr, accum: velocity, momentum: momentum, stat: stat}
      attrs: [dampening, weight_decay, nesterov]
      # `stat` is positive where the step is the first. Without momentum, neither it nor the velocity changes.
      call: |
        first = SGD(p, g, lr=lr, momentum=momentum, weight_decay=weight_decay, nesterov=nesterov)
        later = SGD(p, g, velocity, lr=lr, momentum=momentum, dampening=dampening, weight_decay=weight_decay, nesterov=nesterov)
        is_first = Greater(stat, 0)
        values = [Select(is_first, first[0], later[0]), Select(is_first, first[1], later[1]), Minimum(stat, 0)]
        count = 3 if scalar(momentum) else 1
        assigned([p, velocity, stat][:count], values[:count])[0]
      outputs: [parameters]
