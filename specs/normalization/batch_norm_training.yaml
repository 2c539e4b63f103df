op: BatchNormTraining
doc: >-
  `BatchNorm` by the batch's own mean and variance, which are results too. The variance divides by the number of
  values, not by one less.
inputs: {x: "T[*B, C]", gain: "T[C]?=1", bias: "T[C]?"}
attrs:
  axis: {type: int, default: 1, doc: The axis of the channels.}
  epsilon: {type: float, default: 1e-5, above: 0, doc: Added to the variance.}
outputs: {y: "T[*B, C]", batch_mean: "T[C]", batch_var: "T[C]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: C = pick(x, axis)
compute: |
  centre[c] = mean(x[b, c] for b in B)
  unit[c] = rescale(mean(x[b, c] ** 2 for b in B) + epsilon)
  var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2 for b in B)
  factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] * rsqrt(var[c] + epsilon * unit[c] * unit[c])
  y[b, c] = (x[b, c] - centre[c]) * factor[c] * gain[c] + bias[c]
  batch_mean[c] = centre[c]
  batch_var[c] = var[c] / unit[c] / unit[c]
reference: |
  others = other_axes(x, axis)
  centre = mean_over_axes(x, others, True)
  rescaled(standard_scores(x, others, epsilon), gain, bias, axis), centre.ravel(), mean_over_axes((x - centre) ** 2, others, False)
examples:
  - {x: [[1, 8], [3, 6]], epsilon: 3, y: [[-0.5, 0.5], [0.5, -0.5]], batch_mean: [2, 7], batch_var: [1, 1]}
  - {x: [[[1, 3]]], gain: [2], bias: [10], epsilon: 3, y: [[[9, 11]]], batch_mean: [2], batch_var: [1]}
adapters:
  mindspore:
    - name: BatchNorm
      backend_op: BatchNorm
      inputs: {x: data, scale: gain, offset: bias, mean: running_mean, variance: running_var}
      attrs: {format: data_format, epsilon: epsilon, is_training: is_training}
      types: {format: string, is_training: bool}
      defaults: {format: NCHW, is_training: false}
      only: {format: [NCHW, NHWC]}
      # float16 data comes with float32 statistics. The running variance is the unbiased one.
      call: |
        axis = 1 if data_format == "NCHW" else -1
        x = data if data.dtype == gain.dtype else Cast(data, to=gain.dtype)
        y, centre, var = (BatchNormTraining(x, gain, bias, axis=axis, epsilon=epsilon) if is_training else
                          [BatchNorm(x, running_mean, running_var, gain, bias, axis=axis, epsilon=epsilon), running_mean, running_var])
        count = x.size // max(gain.size, 1); momentum = 0.1
        running = [running_mean, running_var] if is_training else []
        shares = [momentum, momentum * count / max(count - 1, 1)]
        moved = [Add(Mul(old, 1 - momentum), Mul(new, share)) for old, new, share in zip(running, [centre, var], shares)]
        assigned(running, moved, giving=[y if y.dtype == data.dtype else Cast(y, to=data.dtype), centre, var, centre, var])
      outputs: [y, batch_mean, batch_variance, reserve_space_1, reserve_space_2]
