op: Snake
doc: An activation for periodic data, with a frequency to learn for each feature.
inputs: {x: T, frequency: T}
outputs: {y: T}
dtypes: {cpu: [float32, float64]}
compute: y = x + sin(frequency * x) ** 2 / frequency
reference: x + np.square(np.sin(frequency * x)) / frequency
examples:
  - {x: [0, 1], frequency: [2], y: [0, 1.41341091]}
