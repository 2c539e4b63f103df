op: SegmentReduce
doc: >-
  Reduce the slices of `x` that share an id. `ids` covers the first axes of `x`, in any order of values, and a slice
  whose id is no segment's is left out. An empty segment has the result of an empty reduction.
inputs: {x: "T[*I, *B]", ids: "index[*I]"}
attrs:
  segments: {type: int, min: 0, doc: The number of segments.}
  reduction: {type: string, default: sum, choices: [sum, prod, max, min], doc: How a segment's slices combine.}
outputs: {y: "T[S, *B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int32, int64]
  cuda: [float16, bfloat16, float32]
# Started from infinity, integers would be compared as floats.
plan: S = segments; I = pick(x, range(ids.ndim))
# The second condition drops an id that is out of range, which would otherwise fail the call.
compute: |
  total[s, b] = sum(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
  product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
  highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
  lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
  y[s, b] = (total[s, b] if reduction == "sum" else product[s, b] if reduction == "prod"
             else highest[s, b] if reduction == "max" else lowest[s, b])
reference: over_segments(x, ids, segments, reduction)
examples:
  - {x: [[1, 2], [3, 4], [5, 6]], ids: [2, 0, 2], segments: 3, y: [[3, 4], [0, 0], [6, 8]]}
  - {x: [[1, 2], [3, 4]], ids: [[0, -1], [0, 1]], segments: 2, reduction: max, y: [3, 4]}
  - {T: int32, x: [2, 3, 4], ids: [1, 1, 5], segments: 2, reduction: prod, y: [1, 6]}
adapters:
  mindspore:
    - name: UnsortedSegmentSum
      backend_op: UnsortedSegmentSumD
      symbol: prim::kPrimUnsortedSegmentSum->name()
      inputs: &inputs {x: x, segment_ids: ids, num_segments: segments}
      types: {num_segments: int}
    - name: UnsortedSegmentProd
      backend_op: UnsortedSegmentProdD
      symbol: kNameUnsortedSegmentProdD
      inputs: *inputs
      types: {num_segments: int}
      set: reduction = "prod"
    - name: UnsortedSegmentMax
      backend_op: UnsortedSegmentMaxD
      symbol: kNameUnsortedSegmentMaxD
      inputs: *inputs
      types: {num_segments: int}
      set: reduction = "max"
      # An empty segment has the lowest finite value.
      result: Clip(y, finite_bounds(y, None, None)[0])
    - name: UnsortedSegmentMin
      backend_op: UnsortedSegmentMin
      symbol: prim::kPrimUnsortedSegmentMin->name()
      inputs: *inputs
      set: reduction = "min"
      result: Clip(y, None, finite_bounds(y, None, None)[1])
