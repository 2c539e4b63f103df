op: LeakyRelu
aliases: [LeakyReLU]
doc: Keep positive values and scale the rest by a slope.
inputs: {x: T}
attrs:
  negative_slope: {type: float, default: 0.0, doc: "The default, 0, makes it Relu."}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = x if x > 0 else negative_slope * x
reference: np.maximum(x, 0) + negative_slope * np.minimum(x, 0)
examples:
  - {x: [-2, 0, 3], negative_slope: 0.5, y: [-1, 0, 3]}
  - {x: [-2, 3], negative_slope: 4, y: [-8, 3]}
adapters:
  mindspore: {name: LeakyRelu, symbol: prim::kPrimLeakyRelu->name(), attrs: {alpha: negative_slope}}
  onnx:
    - {name: LeakyRelu, attrs: {alpha: negative_slope}, defaults: {alpha: 0.01}}
    - name: com.microsoft:QLinearLeakyRelu
      inputs: x, x_scale, x_zero?, y_scale, y_zero?
      attrs: {alpha: negative_slope}
      defaults: {alpha: 0.01}
      set: x = stepped(x, x_scale, x_zero); out_quant = steps(y_scale, y_zero)
      result: raw(y)
  tflite: {name: LEAKY_RELU, attrs: {alpha: negative_slope}}
  caffe: {name: ReLU, when: negative_slope != 0, defaults: {negative_slope: 0}}
