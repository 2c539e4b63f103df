op: Eltwise
doc: Combine any number of tensors, which broadcast, element by element.
inputs: {xs: [T]}
attrs:
  mode: {type: string, default: sum, choices: [sum, prod, max, min, mean], ignore_case: true, doc: How the tensors are combined.}
  weights: {type: float_list, default: null, doc: A factor for each tensor of a sum.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  require(not weights or mode == "sum", f"weights are given, but only a sum takes them, and mode is {mode}")
  factors = weights or [1] * len(xs)
  require(len(factors) == len(xs), f"weights has {len(factors)} elements, but there are {len(xs)} tensors")
  # A 16-bit float is rounded once, so it is widened where there are several steps.
  widens = xs[0].dtype in ["float16", "bfloat16"] and (len(xs) > 2 or bool(weights) or mode == "mean")
  wide = [Cast(x, to="float32") if widens else x for x in xs]
  terms = [x if factor == 1 else Mul(x, factor) for x, factor in zip(wide, factors)]
  folded = (
      reduce(Mul, terms) if mode == "prod"
      else reduce(Maximum, terms) if mode == "max"
      else reduce(Minimum, terms) if mode == "min"
      else reduce(Add, terms)
  )
  result = Div(folded, len(xs)) if mode == "mean" else folded
same_as: Cast(result, to=xs[0].dtype) if widens else result
reference: |
  stack = np.stack(np.broadcast_arrays(*xs))
  fold = {"sum": np.sum, "prod": np.prod, "max": np.max, "min": np.min, "mean": np.mean}[mode]
  np.tensordot(weights, stack, 1) if weights else fold(stack, 0)
examples:
  - {xs: [[1, 2], [3, 4], [5, 6]], y: [9, 12]}
  - {xs: [[1, 2], [3, 5]], weights: [2, -1], y: [-1, -1]}
  - {xs: [[1, 2], [3, 4]], mode: prod, y: [3, 8]}
  - {xs: [[1, 7], [3]], mode: max, y: [3, 7]}
  - {xs: [[1, 2], [3, 5]], mode: mean, y: [2, 3.5]}
adapters:
  mindspore:
    name: Eltwise
    inputs: {x: xs...}
    attrs: {n: n, mode: mode, coeff: weights}
    backend: {n: N, coeff: coeff}
    types: {n: int, mode: int, coeff: float_vector_float}
    values: {mode: {0: prod, 1: sum, 2: max}}
    only: {mode: [0, 1, 2]}
    refuse: {n: "n not in [None, len(xs)]"}
  onnx: {name: Mean, set: mode = "mean"}
  caffe:
    name: Eltwise
    attrs: {operation: mode, coeff: weights}
    ignore: [stable_prod_grad]
