op: Tile
doc: Lay copies of the whole tensor side by side, so many along each axis.
inputs: {x: "T[*S]", repeats: "index[...]"}
outputs: {y: "T[*R*S]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: R = counts_for_axes(x, repeats=read(repeats))
compute: y[r, s] = x[s]
reference: np.tile(x, repeats.ravel())
examples:
  - {x: [[1, 2]], repeats: [2, 2], y: [[1, 2, 1, 2], [1, 2, 1, 2]]}
adapters:
  mindspore:
    name: Tile
    backend_op: TileD
    inputs: x, multiples
    types: {multiples: int_list}
    set: |
      counts = listed(multiples); extra = len(counts) - x.ndim
      x = reshaped(x, [1] * extra + list(x.shape)) if extra > 0 else x
      repeats = [1] * max(-extra, 0) + counts
  onnx:
    - name: Tile
      opset: 1-5
      inputs: x, tiles, axis
      call: |
        along = checked_axis(x, int(scalar(axis)))
        Tile(x, [int(scalar(tiles)) if each == along else 1 for each in range(x.ndim)])
    - {name: Tile, opset: 6+}
  tflite: {name: TILE}
  caffe:
    name: Tile
    inputs: x
    defaults: {axis: 1}
    required: [tiles]
    set: repeats = [tiles if each == checked_axis(x.ndim, axis) else 1 for each in range(x.ndim)]
