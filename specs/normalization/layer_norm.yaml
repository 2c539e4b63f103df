op: LayerNorm
aliases: [LayerNormalization]
doc: >-
  Give the values over the axes from `axis` on zero mean and unit variance, then apply a gain and a bias, which
  have the shape of those axes.
inputs: {x: "T[*B, *K]", gain: "wide[*K]?=1", bias: "wide[*K]?"}
attrs:
  axis: {type: int, default: -1, doc: The first of the normalised axes.}
  epsilon: {type: float, default: 1e-5, min: 0, doc: Added to the variance.}
outputs: {y: "T[*B, *K]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axes_from(x, axis))
compute: |
  centre[b] = mean(x[b, k] for k in K)
  unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
  var[b] = mean((x[b, k] * unit[b] - centre[b] * unit[b]) ** 2 for k in K)
  factor[b] = rsqrt(epsilon) if var[b] == 0 else unit[b] * rsqrt(var[b] + epsilon * unit[b] * unit[b])
  y[b, k] = (x[b, k] - centre[b]) * factor[b] * gain[k] + bias[k]
reference: rescaled(standard_scores(x, range(axis % x.ndim, x.ndim), epsilon), gain, bias, axis)
examples:
  - {x: [[1, 3], [8, 0]], epsilon: 0, y: [[-1, 1], [1, -1]]}
  - {x: [[1, 3]], gain: [1, 2], bias: [10, 20], epsilon: 3, y: [[9.5, 21]]}
  - {x: [[1, 1], [3, 3]], axis: 0, epsilon: 0, y: [[-1, -1], [1, 1]]}
adapters:
  mindspore:
    name: LayerNorm
    symbol: "prim::kPrimLayerNorm->name()"
    inputs: {x: x, gamma: gain, beta: bias}
    attrs: [begin_norm_axis, begin_params_axis, epsilon]
    types: {begin_norm_axis: int, begin_params_axis: int}
    defaults: {begin_norm_axis: 1, begin_params_axis: 1, epsilon: 1.0e-7}
    call: |
      axis = checked_axis(x, begin_norm_axis, "begin_norm_axis")
      first = checked_axis(x, begin_params_axis, "begin_params_axis")
      y = (
          LayerNorm(x, gain, bias, axis=axis, epsilon=epsilon) if first == axis
          else Scale(LayerNorm(x, axis=axis, epsilon=epsilon), gain, bias, axis=first)
      )
      wide = Cast(x, to="float32") if x.dtype in ["float16", "bfloat16"] else x
      centre = ReduceMean(wide, axes=axes_from(x, axis), keep_dims=True)
      (y, centre, ReduceMean(SquaredDifference(wide, centre), axes=axes_from(x, axis), keep_dims=True))
    outputs: [y, mean, variance]
  onnx:
    - name: LayerNormalization
      defaults: {axis: -1, epsilon: 1e-5}
      only: {stash_type: [1, 11]}
      call: |
        axes = axes_from(x, axis)
        fits = all([each is None or each.shape == x.shape[axes[0]:] for each in [gain, bias]])
        normal = LayerNorm(x, gain if fits else None, bias if fits else None, axis=axis, epsilon=epsilon)
        y = normal if fits else Mul(normal, gain) if bias is None else Add(Mul(normal, gain), bias)
        stashed = Cast(x, to=dtype_name(given(stash_type, 1))) if output_count > 1 else None
        centre = ReduceMean(stashed, axes=axes, keep_dims=True) if output_count > 1 else None
        variance = ReduceMean(SquaredDifference(stashed, centre), axes=axes, keep_dims=True) if output_count > 2 else None
        [y, centre, Rsqrt(Add(variance, epsilon)) if output_count > 2 else None][:output_count]
    - name: com.microsoft:SkipLayerNormalization
      inputs: data, skip, gain, bias?, addend?
      defaults: {epsilon: 1e-12}
      set: x = summed(data, skip, addend)
      result: "[y, None, None, x]"
    - name: com.microsoft:EmbedLayerNormalization
      inputs: ids, segment_ids?, words, positions, segments?, gain, bias, mask?, position_ids?
      defaults: {epsilon: 1e-12}
      ignore: [mask_index_type]
      set: |
        places = Range(0, ids.shape[1], 1) if position_ids is None else position_ids
        x = summed(embedded(words, ids), embedded(positions, places), embedded(segments, segment_ids))
      result: |
        counted = ZerosLike(ids) if mask is None else Cast(Equal(mask, 1), to="int32")
        [y, ReduceSum(counted, axes=[1]), x]
