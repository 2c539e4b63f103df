op: RandomUniform
doc: Numbers that are spread evenly from `low` to `high`. A seed always gives the same ones.
inputs: {dims: "index[...]", seed: "int64[]", low: "T[]", high: "T[]"}
outputs: {y: "T[*S]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  sizes = ints(read(dims))
  require(dims.ndim == 1 and min([0, *sizes]) >= 0, f"dims is {read(dims)}, but must be a list of sizes, none negative")
  S = sizes
compute: y[s] = low + uniform(seed, s) * (high - low)
reference: low.item() + uniform(seed.item(), np.arange(dims.prod()).reshape(dims)) * (high.item() - low.item())
examples:
  - {dims: [2, 1], seed: 7, low: 3, high: 3, y: [[3], [3]]}
adapters:
  onnx:
    - name: RandomUniform
      inputs: drawn?
      attrs: &attrs {seed: stated, low: first, high: second, dtype: code}
      defaults: {low: 0.0, high: 1.0, dtype: 1}
      required: [shape]
      set: |
        dims = tensor(listed(shape), "int64"); seed = node_seed(stated, drawn, stream)
        low = tensor(first, dtype_name(code)); high = tensor(second, dtype_name(code))
    - name: RandomUniformLike
      inputs: like, drawn?
      attrs: *attrs
      defaults: {low: 0.0, high: 1.0}
      set: |
        dims = tensor(list(like.shape), "int64"); seed = node_seed(stated, drawn, stream)
        low = tensor(first, given(dtype_name(code), like.dtype)); high = tensor(second, given(dtype_name(code), like.dtype))
