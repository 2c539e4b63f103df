op: CumSumGrad
function: cumsum_grad
doc: The gradient of CumSum, which is the running sums in the other direction.
inputs: {g: T}
attrs:
  axis: {type: int, default: 0, doc: The axis that was summed along.}
  exclusive: {type: bool, default: false, doc: Each element was left out of its own sum.}
  reverse: {type: bool, default: false, doc: The sums started from the end.}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
same_as: CumSum(g, axis=axis, exclusive=exclusive, reverse=not reverse)
reference: |
  ordered = g if reverse else np.flip(g, axis)
  kept = np.delete(np.cumsum(np.insert(ordered, 0, 0, axis), axis), -1 if exclusive else 0, axis)
  kept if reverse else np.flip(kept, axis)
examples:
  - {g: [1, 2, 3], dx: [6, 5, 3]}
gradient: {of: CumSum, inputs: [grad(y)], outputs: [grad(x)]}
