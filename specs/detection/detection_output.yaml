op: DetectionOutput
doc: >-
  SSD's detection head. Decode locations against priors, suppress overlapping boxes for each class, and keep the best.
  The result is [1, 1, count, 7], with rows (image, class, score, xmin, ymin, xmax, ymax) in order of image and
  falling score, as in OpenCV. If nothing is found, it has a row of -1 after each image's number.
inputs: {locations: "T[N, *L]", confidences: "T[N, *K]", priors: "T[B, 2, 4*A]"}
attrs:
  num_classes: {type: int, min: 1, doc: The background counts as one.}
  share_location: {type: bool, default: true, doc: "One box for each prior, not one for each prior and class."}
  background: {type: int, default: 0, doc: The class to leave out; -1 for none.}
  code_type: {type: string, default: CORNER, choices: [CORNER, CENTER_SIZE, CORNER_SIZE], doc: "A location shifts the corners, moves the centre and scales the size, or shifts the corners by fractions of the size."}
  variance_encoded: {type: bool, default: false, doc: The locations have been multiplied by the variances already.}
  score_threshold: {type: float, default: null, doc: Only scores above this count.}
  iou_threshold: {type: float, default: 0.3, min: 0, doc: A box is dropped if its IoU is above this.}
  eta: {type: float, default: 1.0, above: 0, max: 1, doc: "Multiplies the IoU threshold after each kept box, while that is above 0.5."}
  top_k: {type: int, default: null, min: 0, doc: How many boxes of each class are tried.}
  keep_top_k: {type: int, default: null, min: 0, doc: How many are kept for each image.}
outputs: {detections: float32}
dtypes: {cpu: [float16, bfloat16, float32]}
plan: |
  numbers = 4 * A * (1 if share_location else num_classes)
  require(B >= 1, f"priors has shape {priors.shape}, but needs at least one set of boxes")
  require(prod(L) == numbers, f"locations has shape {locations.shape}, but {A} priors need {numbers} numbers an image")
  require(prod(K) == A * num_classes, f"confidences has shape {confidences.shape}, but there are {A} priors and {num_classes} classes")
algorithm: detection_output
reference: |
  located = prior_based_boxes(locations, priors, 1 if share_location else num_classes, code_type, variance_encoded)
  scores = confidences.reshape(*located.shape[:2], num_classes)
  detection_rows(located, scores, background, score_threshold, iou_threshold, eta, top_k, keep_top_k)
examples:
  - locations: [[0, 0, 1, 1, 0, 0, 0, 0]]
    confidences: [[0.25, 0.75, 0.5, 0.5]]
    priors: [[[0, 0, 0.5, 0.5, 0, 0, 0.75, 0.5], [0.25, 0.25, 0.25, 0.25, 0.25, 0.25, 0.25, 0.25]]]
    num_classes: 2
    detections: [[[[0, 1, 0.75, 0, 0, 0.75, 0.75]]]]
adapters:
  caffe:
    name: DetectionOutput
    attrs:
      num_classes: num_classes
      share_location: share_location
      background_label_id: background
      code_type: code_type
      variance_encoded_in_target: variance_encoded
      confidence_threshold: score_threshold
      nms_threshold: iou_threshold
      eta: eta
    defaults: {top_k: -1, keep_top_k: -1}
    required: [num_classes]
    set: |
      top_k = top_k if top_k >= 0 else None
      keep_top_k = keep_top_k if keep_top_k >= 0 else None
