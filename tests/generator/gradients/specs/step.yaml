op: Step
doc: Flat, but linked to a gradient op that passes the gradient straight through if asked.
inputs: {x: T}
attrs:
  through: {type: bool, default: true}
outputs: {y: T}
compute: y = floor(x)
reference: x // 1
dtypes: {cpu: [float32, float64]}
