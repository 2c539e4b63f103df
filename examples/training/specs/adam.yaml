op: Adam
doc: One step of Adam, with its usual decay rates.
inputs: {p: T, g: T, first: T, second: {type: T, min: 0}}
attrs:
  rate: {type: float, default: 1e-3, min: 0}
  step: {type: int, default: 1, min: 1}
outputs: {new_p: T, new_first: T, new_second: T}
dtypes: {cpu: [float32]}
compute: |
  new_first = 0.9 * first + 0.1 * g
  new_second = 0.999 * second + 0.001 * g * g
  new_p = p - rate / (1 - 0.9 ** step) * new_first / (sqrt(new_second / (1 - 0.999 ** step)) + 1e-8)
reference: |
  m, v = first + 0.1 * (g - first), second + 0.001 * (g**2 - second)
  p - rate * m / (1 - 0.9**step) / (np.sqrt(v / (1 - 0.999**step)) + 1e-8), m, v
examples:
  - {p: [1], g: [1], first: [0], second: [0], rate: 0.1, new_p: [0.9], new_first: [0.1], new_second: [0.001]}
