op: Everything
doc: Each smooth function, with broadcasting, a scalar input, an optional one and two outputs.
inputs: {a: T, b: T, s: "T[]", c: "T?=1"}
outputs: {y: T, z: T}
compute: |
  twice = 2 * s
  p = 1 + a * a
  y = exp(a) * expm1(b) + log(p) * log1p(b * b) - sqrt(p) / rsqrt(p + 1) + p ** b + 2 ** a + b ** 5 * twice
  z = tanh(y / 99) * sigmoid(b) + erf(a) * erfc(b) + sin(a * c) * cos(b) * normal_cdf(a) + a % p + fmod(9 * b, p) + floor(a) - div(a, p)
reference: |
  p = 1 + a**2
  y = np.exp(a) * np.expm1(b) + np.log(p) * np.log1p(b**2) - np.sqrt(p * (p + 1)) + p**b + 2**a + 2 * s * b**5
  waves = np.sin(a * (1 if c is None else c)) * np.cos(b) * erfc(-a / 2**0.5) / 2
  z = np.tanh(y / 99) / (1 + np.exp(-b)) + erf(a) * erfc(b) + waves + a % p + np.fmod(9 * b, p) + np.floor(a) - a / p
  np.broadcast_arrays(y, z)
dtypes: {cpu: [float32, float64]}
