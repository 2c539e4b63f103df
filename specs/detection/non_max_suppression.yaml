op: NonMaxSuppression
doc: >-
  For each image and class, take boxes from the best score down and drop those that overlap one already taken.
  The result has a row (image, class, box) for each survivor.
inputs: {boxes: "T[N, A, 4]", scores: "T[N, C, A]"}
attrs:
  max_per_class: {type: int, default: null, min: 0, doc: How many boxes survive at most; None is no limit.}
  iou_threshold: {type: float, default: 0.5, min: 0, max: 1, doc: A box is dropped if its IoU is above this.}
  score_threshold: {type: float, default: null, doc: Only scores above this count.}
  centered: {type: bool, default: false, doc: "Boxes are a centre and a size, not two opposite corners."}
outputs: {selected: int64}
dtypes: {cpu: [float16, bfloat16, float32]}
algorithm: non_max_suppression
reference: suppressed(boxes, scores, max_per_class, iou_threshold, score_threshold, centered)
examples:
  - boxes: [[[0, 0, 2, 2], [0, 0, 2, 3], [5, 5, 4, 4]]]
    scores: [[[0.5, 0.75, 0.25]]]
    selected: [[0, 0, 1], [0, 0, 2]]
adapters:
  onnx:
    name: NonMaxSuppression
    opset: 10+
    inputs: boxes, scores, most?, overlap?, floor?
    attrs: {center_point_box: centered}
    set: |
      max_per_class = max(scalar(most, 0), 0)
      iou_threshold = scalar(overlap, 0.0)
      score_threshold = scalar(floor)
