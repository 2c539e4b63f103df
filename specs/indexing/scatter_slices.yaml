op: ScatterSlices
doc: >-
  A copy of `x` whose slices at `indices` along an axis are combined with `updates`: the reverse of `GatherV2`. With
  no reduction, the last update of a slice wins.
inputs: {x: "T[*A, K, *B]", indices: "index[*I]", updates: "T[*A, *I, *B]"}
attrs:
  axis: {type: int, default: 0, doc: The axis of `x` that `indices` count along.}
  reduction: {type: string, default: none, choices: [none, add, mul, max, min], doc: How a slice and its updates combine.}
  wraps: {type: bool, default: true, doc: Whether a negative index counts from the end.}
outputs: {y: "T[*A, K, *B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int32, int64]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axis)
compute: |
  at[i] = inside(wrap(indices[i], K) if wraps else indices[i], K)
  replaced[a, k, b] = last((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
  total[a, k, b] = sum((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
  product[a, k, b] = prod((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
  highest[a, k, b] = max((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
  lowest[a, k, b] = min((updates[a, i, b] for i in I if at[i] == k), x[a, k, b])
  y[a, k, b] = (replaced[a, k, b] if reduction == "none" else total[a, k, b] if reduction == "add"
                else product[a, k, b] if reduction == "mul" else highest[a, k, b] if reduction == "max" else lowest[a, k, b])
reference: reduced_along(x, indices, updates, axis % x.ndim, reduction)
examples:
  - {x: [[1, 2], [3, 4]], indices: [-1, 1], updates: [[5, 6], [7, 8]], y: [[1, 2], [7, 8]]}
  - {x: [[1, 2], [3, 4]], indices: [0, 0], updates: [[5, 6], [7, 8]], axis: 1, reduction: add, y: [[12, 2], [18, 4]]}
  - {x: [1, 2, 3], indices: [[2], [0]], updates: [[9], [0]], reduction: max, wraps: false, y: [1, 2, 9]}
adapters:
  mindspore:
    - name: ScatterUpdate
      backend_op: ScatterUpdate
      inputs: {var: x, indices: indices, updates: updates}
      attrs: [use_locking]
      types: {use_locking: bool}
      ignore: [use_locking]
      set: wraps = False
      result: assigned([x], [y])
      outputs: [var]
    - name: ScatterAdd
      backend_op: ScatterAdd
      inputs: {var: x, indices: indices, updates: updates}
      attrs: [use_locking]
      types: {use_locking: bool}
      ignore: [use_locking]
      set: wraps = False; reduction = "add"
      result: assigned([x], [y])
      outputs: [var]
    - name: ScatterSub
      backend_op: ScatterSub
      inputs: {var: x, indices: indices, updates: updates}
      attrs: [use_locking]
      types: {use_locking: bool}
      ignore: [use_locking]
      set: wraps = False; reduction = "add"; updates = Neg(updates)
      result: assigned([x], [y])
      outputs: [var]
    - name: ScatterMul
      backend_op: ScatterMul
      inputs: {var: x, indices: indices, updates: updates}
      attrs: [use_locking]
      types: {use_locking: bool}
      ignore: [use_locking]
      set: wraps = False; reduction = "mul"
      result: assigned([x], [y])
      outputs: [var]
    - name: ScatterMax
      backend_op: ScatterMax
      inputs: {var: x, indices: indices, updates: updates}
      attrs: [use_locking]
      types: {use_locking: bool}
      ignore: [use_locking]
      set: wraps = False; reduction = "max"
      result: assigned([x], [y])
      outputs: [var]
    - name: ScatterMin
      backend_op: ScatterMin
      inputs: {var: x, indices: indices, updates: updates}
      attrs: [use_locking]
      types: {use_locking: bool}
      ignore: [use_locking]
      set: wraps = False; reduction = "min"
      result: assigned([x], [y])
      outputs: [var]
    - name: ScatterDiv
      backend_op: ScatterDiv
      inputs: {var: x, indices: indices, updates: updates}
      attrs: [use_locking]
      types: {use_locking: bool}
      ignore: [use_locking]
      call: |
        divisors = ScatterSlices(Fill(x.shape, tensor(1, x.dtype)), indices, updates, reduction="mul", wraps=False)
        assigned([x], [Div(x, divisors)])
      outputs: [var]
    - name: ScatterNdUpdate
      backend_op: ScatterNdUpdate
      inputs: {var: x, indices: indices, updates: updates}
      attrs: [use_locking]
      types: {use_locking: bool}
      ignore: [use_locking]
      call: assigned([x], [ScatterNdUpdate(x, indices, updates, wraps=False)])
      outputs: [var]
    - name: ScatterNdAdd
      backend_op: ScatterNdAdd
      inputs: {var: x, indices: indices, updates: updates}
      attrs: [use_locking]
      types: {use_locking: bool}
      ignore: [use_locking]
      call: assigned([x], [ScatterNdReduce(x, indices, updates, reduction="add", wraps=False)])
      outputs: [var]
    - name: ScatterNdSub
      backend_op: ScatterNdSub
      inputs: {var: x, indices: indices, updates: updates}
      attrs: [use_locking]
      types: {use_locking: bool}
      ignore: [use_locking]
      call: assigned([x], [ScatterNdReduce(x, indices, Neg(updates), reduction="add", wraps=False)])
      outputs: [var]
    # In spite of their names, these three leave `x` as it is.
    - name: InplaceUpdate
      backend_op: InplaceUpdateD
      symbol: kNameInplaceUpdateD
      inputs: {x: x, v: updates}
      attrs: {indices: rows}
      backend: {indices: indices}
      types: {indices: int_vector}
      required: [indices]
      set: indices = listed(rows)
    - name: InplaceAdd
      backend_op: InplaceAddD
      symbol: kNameInplaceAddD
      inputs: {x: x, v: updates}
      attrs: {indices: rows}
      backend: {indices: indices}
      types: {indices: int_vector}
      required: [indices]
      set: indices = listed(rows); reduction = "add"
    - name: InplaceSub
      backend_op: InplaceSubD
      symbol: kNameInplaceSubD
      inputs: {x: x, v: updates}
      attrs: {indices: rows}
      backend: {indices: indices}
      types: {indices: int_vector}
      required: [indices]
      set: indices = listed(rows); reduction = "add"; updates = Neg(updates)
    - name: Assign
      backend_op: Assign
      symbol: prim::kPrimAssign->name()
      inputs: {ref: x, value: value}
      call: assigned([x], [Cast(value, to=x.dtype)])
      outputs: [ref]
    - {name: AssignAdd, backend_op: AssignAdd, inputs: {ref: x, value: value}, call: "assigned([x], [Add(x, value)])", outputs: [ref]}
    - {name: AssignSub, backend_op: AssignSub, inputs: {var: x, value: value}, call: "assigned([x], [Sub(x, value)])", outputs: [var]}
