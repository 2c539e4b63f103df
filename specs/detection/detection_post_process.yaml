op: DetectionPostProcess
doc: >-
  TFLite's detection head. Decode (y, x, h, w) encodings against anchors, suppress overlapping boxes, and list the
  best as (ymin, xmin, ymax, xmax), with their classes, their scores and a count. Unused rows are zero.
inputs:
  encodings: {type: "T[N, A, E]", min: -40, max: 40}  # sizes are logarithms, so far larger ones give infinite boxes
  scores: "wide[N, A, K]"
  anchors: "wide[A, 4]"
attrs:
  num_classes: {type: int, min: 1, doc: The last columns of scores. Those before them are background.}
  max_detections: {type: int, min: 0, doc: How many boxes survive at most.}
  max_classes_per_detection: {type: int, default: 1, min: 1, doc: "How many classes each survivor lists, in fast suppression."}
  detections_per_class: {type: int, default: 100, min: 1, doc: For regular suppression.}
  use_regular_nms: {type: bool, default: false, doc: "Suppress for each class, not once on each anchor's best score."}
  score_threshold: {type: float, default: 0.0, doc: Scores from this up count.}
  iou_threshold: {type: float, default: 0.5, min: 0, max: 1, doc: A box is dropped if its IoU is above this.}
  scales: {type: float_list, default: [10, 10, 5, 5], above: 0, doc: "What y, x, h and w are divided by."}
outputs: {boxes: float32, classes: float32, confidences: float32, count: float32}
dtypes: {cpu: [float16, bfloat16, float32, qint8, quint8]}
plan: |
  require(E >= 4, f"encodings has shape {encodings.shape}, but needs at least 4 numbers for each anchor")
  require(num_classes <= K, f"num_classes is {num_classes}, but scores has only {K} columns")
  require(len(scales) == 4, f"scales is {scales}, but must hold 4 numbers: for y, x, h and w")
algorithm: detection_post_process
reference: |
  located = anchored_boxes(encodings, anchors, scales)
  limits = (max_detections, max_classes_per_detection, detections_per_class if use_regular_nms else None)
  listed_detections(located, scores[..., scores.shape[2] - num_classes :], *limits, score_threshold, iou_threshold)
examples:
  - encodings: [[[0, 0, 0, 0], [0, 0, 0, 0], [10, 0, 0, 0]]]
    scores: [[[0, 0.5, 0.25], [0, 0.125, 0.75], [0, 0.25, 0]]]
    anchors: [[1, 1, 2, 2], [1, 1, 2, 2], [4, 4, 2, 2]]
    num_classes: 2
    max_detections: 3
    boxes: [[[0, 0, 2, 2], [5, 3, 7, 5], [0, 0, 0, 0]]]
    classes: [[1, 0, 0]]
    confidences: [[0.75, 0.25, 0]]
    count: [2]
adapters:
  tflite:
    name: "custom:TFLite_Detection_PostProcess"
    attrs:
      num_classes: num_classes
      max_detections: max_detections
      max_classes_per_detection: max_classes_per_detection
      detections_per_class: detections_per_class
      use_regular_nms: use_regular_nms
      nms_score_threshold: score_threshold
      nms_iou_threshold: iou_threshold
    required: [num_classes, max_detections, nms_score_threshold, nms_iou_threshold, y_scale, x_scale, h_scale, w_scale]
    ignore: [_output_quantized, _support_output_type_float_in_quantized_op, _output_types, _output_shapes]
    set: scales = [y_scale, x_scale, h_scale, w_scale]
