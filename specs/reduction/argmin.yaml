op: Argmin
aliases: [ArgMin]
doc: >-
  The index of the smallest value along an axis; the first of equal values wins, and NaN beats every number. With
  `top_k` above 1, the axis holds that many indices, in the order of `TopK`.
inputs: {x: "T[...]"}
attrs:
  axis: {type: int, default: -1, doc: The axis to search along.}
  keep_dims: {type: bool, default: false, doc: Leave the axis in the shape with length 1.}
  top_k: {type: int, default: 1, min: 1, doc: "How many to give, best first. Above 1, the axis stays."}
  out_max_value: {type: bool, default: false, doc: Give the values in place of their indices.}
  select_last_index: {type: bool, default: false, doc: The last of equal values wins.}
  index_dtype: {type: dtype, default: int64, choices: [int32, int64], doc: The dtype of the indices.}
outputs: {y: result_dtype}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  length = x.shape[checked_axis(x, axis)]
  require(length > 0, f"x has shape {x.shape}, so axis {axis} holds nothing to choose from")
  require(top_k <= length, f"top_k is {top_k}, but axis {axis} of x has length {length}")
  result_dtype = x.dtype if out_max_value else index_dtype
  backwards = select_last_index and not out_max_value
  values = x if out_max_value else comparable(x)
  searched = Reverse(values, axes=axis) if backwards else values
  found = (
      TopK(searched, top_k, axis=axis, largest=False, index_dtype=index_dtype, out_quant=out_quant)[0 if out_max_value else 1] if top_k > 1
      else ReduceMin(searched, axes=axis, keep_dims=keep_dims, out_quant=out_quant) if out_max_value
      else ReduceArgmin(searched, axes=axis, keep_dims=keep_dims, index_dtype=index_dtype)
  )
same_as: Sub(length - 1, found) if backwards else found
reference: ranked_along(x, axis, False, top_k, keep_dims, out_max_value, select_last_index)
examples:
  - {x: [2, 0, 3, 0], y: 1}
  - {x: [2, 0, 3, 0], select_last_index: true, y: 3}
  - {x: [[1, 5, 3], [4, 2, 6]], top_k: 2, out_max_value: true, y: [[1, 3], [2, 4]]}
adapters:
  mindspore:
    - name: Argmin
      backend_op: ArgMinD
      attrs: {axis: axis, output_type: index_dtype}
      backend: {axis: dimension, output_type: dtype}
      defaults: {output_type: int32}
    - name: ArgMinWithValue
      backend_op: ArgMinWithValue
      attrs: [axis, keep_dims]
      backend: {axis: dimension}
      defaults: {axis: 0}
      result: (y, ReduceMin(x, axes=axis, keep_dims=keep_dims))
      outputs: [indice, values]
  onnx:
    name: ArgMin
    attrs: {axis: axis, keepdims: keep_dims, select_last_index: select_last_index}
    defaults: {axis: 0, keepdims: 1}
  tflite: {name: ARG_MIN, inputs: "x, axis", set: "index_dtype = given(output_type, output_dtype)"}
