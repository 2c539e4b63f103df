op: StepGrad
doc: Not the true gradient of Step, so a test can tell that it ran.
inputs: {g: T}
outputs: {dx: T}
compute: dx = 2 * g
reference: g + g
gradient: {of: Step, inputs: [grad(y)], outputs: [grad(x)], when: through}
dtypes: {cpu: [float32, float64]}
