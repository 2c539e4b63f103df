op: GatherV2
aliases: [Gather]
doc: Take slices along an axis by their indices.
inputs: {x: "T[*D, *A, K, *B]", indices: "index[*D, *I]"}
attrs:
  axis: {type: int, default: 0, doc: The axis of `x` that `indices` count along.}
  batch_dims: {type: int, default: 0, min: 0, doc: Leading axes that `x` and `indices` share.}
  wraps: {type: bool, default: true, doc: Whether a negative index counts from the end.}
outputs: {y: "T[*D, *A, *I, *B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  require(batch_dims <= checked_axis(x, axis), f"batch_dims is {batch_dims}, but cannot pass axis, which is {axis}")
  D = pick(x, range(batch_dims))
  K = pick(x, axis)
compute: y[d, a, i, b] = x[d, a, wrap(indices[d, i], K) if wraps else indices[d, i], b]
reference: taken(x, indices, axis % x.ndim, batch_dims)
examples:
  - {x: [[1, 2], [3, 4], [5, 6]], indices: [2, -3], y: [[5, 6], [1, 2]]}
  - {x: [[1, 2, 3], [4, 5, 6]], indices: [[2], [0]], axis: 1, batch_dims: 1, wraps: false, y: [[3], [4]]}
adapters:
  mindspore: {name: Gather, backend_op: GatherV2D, symbol: "prim::kPrimGather->name()", inputs: "x, indices, axis", types: {axis: int}}
  onnx: {name: Gather, attrs: [axis]}
  tflite:
    - name: GATHER
      attrs: [axis]
      set: |
        wraps = False; batch_dims = batch_dims + indices.ndim if batch_dims < 0 else batch_dims
        indices = Cast(indices, to="int32") if indices.dtype == "int16" else indices
    - {name: EMBEDDING_LOOKUP, inputs: "indices, x", refuse: {x: "output_dtype not in [None, x.dtype]"}, set: wraps = False}
    - name: EMBEDDING_LOOKUP
      inputs: indices, x
      when: output_dtype == "float32" and x.dtype == "qint8"
      call: |
        rows = Cast(GatherV2(raw(x), indices, wraps=False), to="float32")
        scales = tensor(listed(x.quant.scale), "float32")
        each = scales if scales.size == 1 else GatherV2(scales, indices, wraps=False)
        Mul(rows, reshaped(each, [each.size, *[1] * (x.ndim - 1)]))
    - name: EMBEDDING_LOOKUP
      inputs: indices, x, block_scales
      when: x.ndim == 3 and x.dtype == "uint8"
      call: |
        count = indices.size; blocks = x.shape[1]; block_size = 2 * x.shape[2]
        packed = reshaped(GatherV2(x, indices, wraps=False), [count * blocks, x.shape[2]])
        steps = Cast(unpacked(packed, 4, block_size), to="float32")
        scales = real_values(GatherV2(block_scales, indices, wraps=False))
        reshaped(Mul(Sub(steps, 8), reshaped(scales, [count * blocks, 1])), [*indices.shape, blocks * block_size])
