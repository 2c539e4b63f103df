op: RandomNormal
doc: Normally distributed numbers, by the method of Box and Muller. A seed always gives the same ones.
inputs: {dims: "index[...]", seed: "int64[]", centre: "T[]", scale: "T[]"}
outputs: {y: "T[*S]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  sizes = ints(read(dims))
  require(dims.ndim == 1 and min([0, *sizes]) >= 0, f"dims is {read(dims)}, but must be a list of sizes, none negative")
  S = sizes
compute: |  # the sine is cos(2 pi u), in a form that keeps its digits near 0
  cosine[s] = sin(2 * pi * (abs(uniform(seed, 2 * s + 1) - 0.5) - 0.25))
  y[s] = centre + scale * sqrt(-2 * log(1 - uniform(seed, 2 * s))) * cosine[s]
reference: |
  first, second = uniform(seed.item(), np.arange(2 * dims.prod()).reshape(-1, 2).T)
  centre.item() + scale.item() * (np.sqrt(-2 * np.log1p(-first)) * np.cos(2 * np.pi * second)).reshape(dims)
examples:
  - {dims: [2, 1], seed: 7, centre: 3, scale: 0, y: [[3], [3]]}
adapters:
  onnx:
    - name: RandomNormal
      inputs: drawn?
      attrs: &attrs {seed: stated, mean: first, scale: second, dtype: code}
      defaults: {mean: 0.0, scale: 1.0, dtype: 1}
      required: [shape]
      set: |
        dims = tensor(listed(shape), "int64"); seed = node_seed(stated, drawn, stream)
        centre = tensor(first, dtype_name(code)); scale = tensor(second, dtype_name(code))
    - name: RandomNormalLike
      inputs: like, drawn?
      attrs: *attrs
      defaults: {mean: 0.0, scale: 1.0}
      set: |
        dims = tensor(list(like.shape), "int64"); seed = node_seed(stated, drawn, stream)
        centre = tensor(first, given(dtype_name(code), like.dtype)); scale = tensor(second, given(dtype_name(code), like.dtype))
