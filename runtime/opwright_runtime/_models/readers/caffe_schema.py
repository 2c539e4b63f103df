"""What caffe.proto says that the text of a net does not: which fields exist, and of what kind."""

# The messages that give a net its structure. A layer also has the `*_param` messages.
_LAYER = "name type bottom top phase blobs param include exclude loss_weight propagate_down"
STRUCTURE = {
    message: frozenset(fields.split())
    for message, fields in {
        "net": "name input input_shape input_dim force_backward state debug_info layer layers",
        "state": "phase level stage",
        "layer": _LAYER,
        "layers": f"{_LAYER} blobs_lr weight_decay blob_share_mode",
        "rule": "phase min_level max_level stage not_stage",
        "param": "name share_mode lr_mult decay_mult",
        "filler": "type value min max mean std sparse variance_norm",
        "blobs": "shape data diff double_data double_diff num channels height width",
        "shape": "dim",
        "input_param": "shape",
    }.items()
}

_CONVOLUTION = (
    "num_output bias_term pad* kernel_size* stride* dilation* pad_h pad_w kernel_h kernel_w "
    "stride_h stride_w group axis force_nd_im2col"
)
# For each type of layer, its message and that message's fields, nested ones included. `*` marks a list.
_LAYERS = {
    "AbsVal": ("", ""),
    "ArgMax": ("argmax_param", "out_max_val top_k axis"),
    "BatchNorm": ("batch_norm_param", "use_global_stats moving_average_fraction eps"),
    "Bias": ("bias_param", "axis num_axes"),
    "BNLL": ("", ""),
    "Clip": ("clip_param", "min max"),
    "Concat": ("concat_param", "axis concat_dim"),
    "Convolution": ("convolution_param", _CONVOLUTION),
    "Crop": ("crop_param", "axis offset*"),
    "Deconvolution": ("convolution_param", _CONVOLUTION),
    "DetectionOutput": (
        "detection_output_param",
        "num_classes share_location background_label_id nms_threshold top_k eta code_type "
        "variance_encoded_in_target keep_top_k confidence_threshold",
    ),
    "Dropout": ("dropout_param", "dropout_ratio scale_train"),
    "Eltwise": ("eltwise_param", "operation coeff* stable_prod_grad"),
    "ELU": ("elu_param", "alpha"),
    "Exp": ("exp_param", "base scale shift"),
    "Flatten": ("flatten_param", "axis end_axis"),
    "InnerProduct": ("inner_product_param", "num_output bias_term axis transpose"),
    "Interp": ("interp_param", "height width zoom_factor shrink_factor pad_beg pad_end"),
    "Log": ("log_param", "base scale shift"),
    "LRN": ("lrn_param", "local_size alpha beta norm_region k"),
    "Normalize": ("norm_param", "across_spatial channel_shared eps"),
    "Permute": ("permute_param", "order*"),
    "Pooling": (
        "pooling_param",
        "pool pad pad_h pad_w kernel_size kernel_h kernel_w stride stride_h stride_w global_pooling "
        "round_mode ceil_mode",
    ),
    "Power": ("power_param", "power scale shift"),
    "PReLU": ("prelu_param", "channel_shared"),
    "PriorBox": (
        "prior_box_param",
        "min_size* max_size* aspect_ratio* flip clip variance* img_size img_h img_w "
        "step step_h step_w offset",
    ),
    "Reduction": ("reduction_param", "operation axis coeff"),
    "ReLU": ("relu_param", "negative_slope"),
    "ReLU6": ("relu6_param", "negative_slope"),
    "Reshape": ("reshape_param", "shape axis num_axes"),
    "Scale": ("scale_param", "axis num_axes bias_term"),
    "ShuffleChannel": ("shuffle_channel_param", "group"),
    "Sigmoid": ("sigmoid_param", ""),
    "Slice": ("slice_param", "axis slice_point* slice_dim"),
    "Softmax": ("softmax_param", "axis"),
    "Split": ("", ""),
    "Swish": ("swish_param", "beta"),
    "TanH": ("tanh_param", ""),
    "Threshold": ("threshold_param", "threshold"),
    "Tile": ("tile_param", "axis tiles"),
    "Upsample": ("upsample_param", "scale"),
}
MESSAGES = {layer: message for layer, (message, _) in _LAYERS.items()}
# By message, whether each field is a list.
FIELDS = {
    message: {name.rstrip("*"): name.endswith("*") for name in fields.split()}
    for message, fields in _LAYERS.values()
}

# The one message that lies within a layer's own, apart from fillers and shapes.
NESTED = {"detection_output_param": "nms_param"}
# The messages of Caffe's other types of layer.
OTHER_MESSAGES = frozenset(
    f"{name}_param"
    for name in (
        "accuracy", "contrastive_loss", "data", "dummy_data", "embed", "hdf5_data", "hdf5_output",
        "hinge_loss", "image_data", "infogain_loss", "input", "memory_data", "mvn", "parameter", "python",
        "recurrent", "spp", "transform", "window_data",
    )
)  # fmt: skip

# Fields that no adapter sees: fillers, and those for training, choosing a library or saving results.
IGNORED = frozenset(
    (
        "filler", "scale_filler", "weight_filler", "bias_filler", "engine", "loss_param",
        "save_output_param", "visualize", "visualize_threshold", "save_file",
    )
)  # fmt: skip

BOOLS = frozenset(
    (
        "across_spatial", "bias_term", "ceil_mode", "channel_shared", "clip", "flip", "global_pooling",
        "out_max_val", "scale_train", "share_location", "transpose", "use_global_stats",
        "variance_encoded_in_target",
    )
)  # fmt: skip
# Unsigned fields, to which our ops would give a meaning below 0.
UNSIGNED = frozenset(("concat_dim", "order", "pad", "pad_h", "pad_w", "slice_dim", "slice_point"))

# The text format allows an enum's number in place of its name.
ENUMS = {
    ("pooling_param", "pool"): {0: "MAX", 1: "AVE", 2: "STOCHASTIC"},
    ("pooling_param", "round_mode"): {0: "CEIL", 1: "FLOOR"},
    ("eltwise_param", "operation"): {0: "PROD", 1: "SUM", 2: "MAX"},
    ("reduction_param", "operation"): {1: "SUM", 2: "ASUM", 3: "SUMSQ", 4: "MEAN"},
    ("lrn_param", "norm_region"): {0: "ACROSS_CHANNELS", 1: "WITHIN_CHANNEL"},
    ("detection_output_param", "code_type"): {1: "CORNER", 2: "CENTER_SIZE", 3: "CORNER_SIZE"},
}

# The old `layers` write a type in capitals; these do not follow by capitalising each word.
OLD_TYPES = {"ABSVAL": "AbsVal", "ARGMAX": "ArgMax", "RELU": "ReLU", "TANH": "TanH"} | {
    name: name for name in ("BNLL", "LRN", "MVN")
}

# Layers that learn, and the least rank of their first blob. Old files give every blob four axes.
LEARNED = {"Convolution": 4, "Deconvolution": 4, "InnerProduct": 2, "BatchNorm": 1, "PReLU": 1, "Scale": 1}

# Layers whose tops are their bottom's memory, if they have one bottom. Slice's is, if it has one top.
SHARING = frozenset(("Concat", "Flatten", "Reshape", "Split"))
