op: Resize
aliases: [Interp]
doc: >-
  Sample `x` on another grid, given by the new `sizes` or by `scales`, one for each of `axes`. Positions outside the
  image take its edge. `roi` holds all starts and then all ends, as fractions, for `tf_crop_and_resize`.
inputs: {x: T, sizes: "index[...]?"}
attrs:
  scales: {type: float_list, default: null, above: 0, doc: One that is a simple fraction to the precision of float32 counts as that fraction.}
  axes: {type: int_list, default: null, doc: None is the last axes.}
  mode: {type: string, default: nearest, choices: [nearest, linear, cubic], doc: The interpolation.}
  coordinates:
    type: string
    default: half_pixel
    choices: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners, asymmetric, tf_half_pixel_for_nn, tf_crop_and_resize]
    doc: How a result's position maps to the input, as in ONNX.
  nearest: {type: string, default: round_prefer_floor, choices: [round_prefer_floor, round_prefer_ceil, floor, ceil], doc: How the nearest mode rounds a position.}
  cubic_a: {type: float, default: -0.75, min: -1, max: 0, doc: "The cubic filter's coefficient: -0.75 in PyTorch, -0.5 in TensorFlow."}
  antialias: {type: bool, default: false, doc: Widen the filter when shrinking.}
  exclude_outside: {type: bool, default: false, doc: Give no weight to positions outside the image.}
  aspect: {type: string, default: stretch, choices: [stretch, not_larger, not_smaller], doc: The others keep the proportions.}
  roi: {type: float_list, default: null, doc: The part of `x` that `tf_crop_and_resize` samples.}
  outside: {type: float, default: 0, doc: The value where `roi` leaves the image.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  factors = whole_factors(x, read(sizes), scales, axes, coordinates, aspect, nearest) if mode == "nearest" else None
  grids = [] if factors else resize_grids(x, read(sizes), scales, axes, coordinates, aspect, roi)
  repeats = factors or whole_repeats(x, grids, nearest) if mode == "nearest" else None
  is_integer = "int" in x.dtype and not is_quantized(x)
  source = Cast(x, to="float64") if is_integer and mode != "nearest" else x
  sampled = (
      Repeat(x, repeats) if repeats
      else reduce(GatherV2, [x, *nearest_steps(grids, nearest)]) if mode == "nearest"
      else reduce(Resample, [source, *filter_steps(source, grids, mode, cubic_a, antialias, exclude_outside)], out_quant=out_quant)
  )
  # Integers round twice, so that an exact half goes to even whatever the weights' own rounding has made of it.
  result = sampled if sampled.dtype == x.dtype else Cast(Round(Div(Round(Mul(sampled, 2 ** 20)), 2 ** 20)), to=x.dtype)
  within = within_image(x, grids) if coordinates == "tf_crop_and_resize" else None
same_as: result if within is None else Select(within, result, outside)
out_quant: x
reference: |
  grids = source_positions(x.shape, sizes, scales, axes, coordinates, aspect, roi)
  y = interpolated(x, grids, mode, nearest, cubic_a, antialias, exclude_outside)
  beyond_image_as(outside, y, x.shape, grids) if coordinates == "tf_crop_and_resize" else y
examples:
  - {x: [0, 3, 6, 9], sizes: [10], coordinates: align_corners, nearest: round_prefer_ceil, y: [0, 0, 3, 3, 3, 6, 6, 6, 9, 9]}
  - {x: [[1, 2], [3, 4]], sizes: [2, 4], y: [[1, 1, 2, 2], [3, 3, 4, 4]]}
  - {x: [[0, 4], [8, 12]], sizes: [1, 4], mode: linear, y: [[4, 5, 7, 8]]}
  - {x: [[0, 0, 16, 0]], scales: 2, mode: cubic, coordinates: asymmetric, y: [[0, -1.5, 0, 9.5, 16, 9.5, 0, -1.5]]}
  - {x: [0, 8, 16, 24], sizes: [2], mode: linear, antialias: true, y: [5, 19]}
adapters:
  mindspore:
    - name: ResizeNearestNeighbor
      backend_op: ResizeNearestNeighborV2D
      symbol: kNameResizeNearestNeighborD
      inputs: x
      attrs: [size, align_corners]
      types: {size: int_vector_vector, align_corners: bool}
      required: [size]
      refuse: {x: x.ndim != 4}
      call: nearest_in_float32(x, listed(size), align_corners, False, 2)
    - name: ResizeNearestNeighborV2
      backend_op: ResizeNearestNeighborV2
      inputs: x, size
      attrs: [align_corners, half_pixel_centers]
      types: {align_corners: bool, half_pixel_centers: bool}
      refuse: {x: x.ndim != 4, half_pixel_centers: half_pixel_centers and align_corners}
      call: nearest_in_float32(x, listed(size), align_corners, half_pixel_centers, 2)
    - name: ResizeNearestNeighborGrad
      backend_op: ResizeNearestNeighborV2Grad
      inputs: grads, size
      attrs: [align_corners]
      types: {align_corners: bool}
      refuse: {grads: grads.ndim != 4}
      call: |
        x = numbered([*grads.shape[:2], *listed(size)])
        summed_at("grads", grads, nearest_in_float32(x, grads.shape[2:], align_corners, False, 2), x.shape)
    - name: ResizeBilinear
      backend_op: ResizeBilinearV2D
      inputs: x
      attrs: [size, align_corners]
      types: {size: int_vector_vector, align_corners: bool}
      required: [size]
      refuse: {x: x.ndim != 4, size: len(listed(size)) != 2}
      set: sizes = listed(size); mode = "linear"; coordinates = "align_corners" if align_corners else "asymmetric"
  onnx:
    - name: Upsample
      opset: 1-6
      inputs: x
      attrs: [mode]
      required: [height_scale, width_scale]
      values: {mode: {bilinear: linear}}
      set: scales = [1, 1, height_scale, width_scale]; coordinates = "asymmetric"; nearest = "floor"
    - name: Upsample
      opset: 7-8
      inputs: x
      attrs: [mode, scales]
      values: {mode: {bilinear: linear}}
      set: coordinates = "asymmetric"; nearest = "floor"
    - name: Upsample
      opset: 9+
      inputs: x, scales
      attrs: [mode]
      values: {mode: {bilinear: linear}}
      set: coordinates = "asymmetric"; nearest = "floor"
    - name: Resize
      opset: 10-10
      inputs: x, scales
      attrs: [mode]
      # The nearest element is the next one on an axis that shrinks, and the one before on an axis that grows.
      set: |
        coordinates = "asymmetric"; nearest = "floor"; factors = listed(scales)
        shrinks = mode in [None, "nearest"] and min(factors) < 1
        x = Resize(x, scales=[min(n, 1) for n in factors], coordinates=coordinates, nearest="ceil") if shrinks else x
        scales = [max(n, 1) for n in factors] if shrinks else factors
    - name: Resize
      opset: 11+
      inputs: x, box?, factors?, sizes?
      attrs:
        mode: mode
        axes: axes
        antialias: antialias
        coordinate_transformation_mode: coordinates
        cubic_coeff_a: cubic_a
        exclude_outside: exclude_outside
        extrapolation_value: outside
        keep_aspect_ratio_policy: aspect
        nearest_mode: nearest
      set: |
        roi = listed(box) or None if coordinates == "tf_crop_and_resize" else None
        sizes = sizes if sizes is not None and sizes.size else None
        scales = listed(factors) if sizes is None else None
  tflite:
    - name: RESIZE_BILINEAR
      set: |
        axes = [1, 2]; mode = "linear"
        coordinates = "half_pixel" if half_pixel_centers else "align_corners" if align_corners else "asymmetric"
    - name: RESIZE_NEAREST_NEIGHBOR
      inputs: x, sizes
      refuse: {x: x.ndim != 4, sizes: sizes.size != 2}
      call: nearest_in_float32(x, listed(sizes), align_corners, half_pixel_centers)
  caffe:
    name: Interp
    inputs: image, like?
    defaults: {pad_beg: 0, pad_end: 0}
    refuse:
      pad_beg: pad_beg > 0
      pad_end: pad_end > 0
      shrink_factor: given(shrink_factor, 1) < 1
      height: like is None and given(zoom_factor, shrink_factor) is None and not (height and width)
    set: |
      x = Pad(image, [[0, 0], [0, 0], [pad_beg, pad_end], [pad_beg, pad_end]]) if pad_beg or pad_end else image
      zoomed = [(n - 1) // given(shrink_factor, 1) * given(zoom_factor, 1) + 1 for n in x.shape[2:]]
      stated = [height, width] if given(zoom_factor, shrink_factor) is None else zoomed
      sizes = stated if like is None else like.shape[2:]; mode = "linear"; coordinates = "align_corners"
