op: Identity
aliases: [Dropout]
doc: A view of the tensor as it is, which is all that dropout does outside training.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: y.shape = x.shape
compute: y = x
reference: np.array(x)
examples:
  - {x: [1, 2], y: [1, 2]}
adapters:
  onnx:
    - {name: Identity}
    - {name: Identity, when: is_sequence(x), call: x}
    - {name: Optional, inputs: "x?", ignore: [type], call: "given(x, sequence_of(None))"}
    - {name: OptionalHasElement, inputs: "x?", call: 'tensor(has_element(x), "bool")'}
    - {name: OptionalGetElement, refuse: {x: not has_element(x)}, call: x}
    - {name: SequenceEmpty, inputs: [], ignore: [dtype], call: "sequence_of([])"}
    - {name: SequenceConstruct, inputs: xs..., call: sequence_of(xs)}
    - {name: SequenceLength, call: 'tensor(len(members(x)), "int64")'}
    - name: SequenceAt
      inputs: sequence, position
      call: xs = members(sequence); xs[member_at(xs, position, len(xs) - 1)]
    - name: SequenceInsert
      inputs: sequence, x, position?
      call: xs = members(sequence); at = member_at(xs, position, len(xs)); sequence_of([*xs[:at], x, *xs[at:]])
    - name: SequenceErase
      inputs: sequence, position?
      call: xs = members(sequence); at = member_at(xs, position, len(xs) - 1); sequence_of([*xs[:at], *xs[at + 1:]])
    - name: Dropout
      opset: 1-6
      defaults: {is_test: 0}
      only: {is_test: 1}
      ignore: [ratio]
      result: &with_mask (y, Fill(x.shape, tensor(1, x.dtype))) if output_count > 1 else y
    - name: Dropout
      opset: 7-9
      inputs: x, rate?, training_mode?
      ignore: [ratio, seed]
      refuse: &training {training_mode: "scalar(training_mode, False) and scalar(rate, 0.5) != 0"}
      result: *with_mask
    - name: Dropout
      opset: 10+
      inputs: x, rate?, training_mode?
      ignore: [ratio, seed]
      refuse: *training
      result: (y, Fill(x.shape, tensor(True, "bool"))) if output_count > 1 else y
    - name: Constant
      inputs: []
      set: |
        reals = given(value_float, value_floats); integers = given(value_int, value_ints)
        x = value if value is not None else tensor(integers, "int64") if reals is None else tensor(reals, "float32")
      refuse: {value: "given(value, value_float, value_floats, value_int, value_ints) is None"}
  tflite: {name: DENSIFY}  # the reader has done the work
  caffe:
    - {name: Dropout, ignore: [dropout_ratio], only: {scale_train: true}}
    - {name: Split, result: "[y] * output_count"}
