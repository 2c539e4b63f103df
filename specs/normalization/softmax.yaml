op: Softmax
aliases: [SoftMax]
doc: Turn the values along an axis into probabilities, in proportion to `exp(beta * x)`.
inputs: {x: "T[*B, *K]"}
attrs:
  axis: {type: int_list, default: [-1], doc: "One axis, or several that are normalised together."}
  beta: {type: float, default: 1, min: 0, doc: The inverse of the temperature.}
outputs: {y: "T[*B, *K]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axis)
compute: |
  top[b] = max(x[b, k] for k in K)
  weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))
  share[b] = 1 / sum(weight[b, k] for k in K)
  y[b, k] = weight[b, k] * share[b]
out_quant: {qint8: [0.00390625, -128], quint8: [0.00390625, 0]}
reference: np.exp(log_shares(x, axis, beta))
examples:
  - {x: [[1000, 1000], [0, -.inf]], y: [[0.5, 0.5], [1, 0]]}
  - {x: [[0, 2], [2, 2]], axis: 0, beta: 0.5, y: [[0.26894142, 0.5], [0.73105858, 0.5]]}
  - {x: [[3, 3], [3, 3]], axis: [0, 1], y: [[0.25, 0.25], [0.25, 0.25]]}
adapters:
  mindspore:
    - {name: Softmax, backend_op: SoftmaxV2, attrs: [axis], backend: {axis: axes}, types: {axis: int_vector_vector}}
    - name: SoftmaxGrad
      backend_op: SoftmaxGrad
      inputs: {softmax: y, grad_softmax: g}
      call: Mul(y, Sub(g, ReduceSum(Mul(y, g), axes=-1, keep_dims=True)))
      outputs: [grad_x]
  onnx:
    - {name: Softmax, opset: 1-12, defaults: {axis: 1}, set: "axis = axes_from(x, axis)"}
    - {name: Softmax, opset: 13+, attrs: [axis]}
    - name: com.microsoft:MultiHeadAttention
      inputs: query, key?, value?, bias?, mask?, addend?, past_key?, past_value?
      required: [num_heads]
      defaults: {mask_filter_value: -10000.0}
      only: {unidirectional: [0, 1]}
      refuse:  # ONNX Runtime's mask then hides keys from all queries but the last
        unidirectional: unidirectional and key is not None and query.shape[1] not in [1, key.shape[-2]]
      call: |
        q, k, v = heads_of([query, key, value], bias, num_heads, [past_key, past_value])
        hidden = key_mask(mask, query, mask_filter_value, k.shape[2])
        [attended(q, k, v, scale, summed(hidden, addend), unidirectional), k, v]
    - name: com.microsoft:Attention
      inputs: x, w, bias?, mask?, past?, addend?
      required: [num_heads]
      defaults: {mask_filter_value: -10000.0}
      only: {unidirectional: [0, 1], do_rotary: 0, past_present_share_buffer: 0}
      call: |
        q, k, v = projected_heads(x, w, bias, num_heads, qkv_hidden_sizes, past)
        hidden = key_mask(mask, x, mask_filter_value, k.shape[2])
        y = attended(q, k, v, scale, summed(hidden, addend), unidirectional)
        [y, Stack([k, v], axis=0)] if output_count > 1 else y
    - name: com.microsoft:QLinearSoftmax
      inputs: x, x_scale, x_zero?, y_scale, y_zero?
      attrs: {opset: former_opset}
      defaults: {axis: -1, opset: 13}
      set: |
        x = stepped(x, x_scale, x_zero); out_quant = steps(y_scale, y_zero)
        axis = axes_from(x, axis) if former_opset < 13 else axis
      result: raw(y)
  tflite: {name: SOFTMAX, attrs: [beta]}
  caffe: {name: Softmax, defaults: {axis: 1}}
