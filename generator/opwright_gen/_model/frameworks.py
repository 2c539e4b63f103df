"""What holds for every entry of a framework."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Framework:
    title: str
    any_case: tuple[str, ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict)  # every attr of a built-in op, with its default
    activations: tuple[str, ...] = ()  # the adapters that `then` can bring


_ZERO_OPTIONS = """
    adj_x adj_y align_corners alpha approximate axis batch_dim batch_dims begin_mask beta bias block_size
    cell_clip depth_multiplier diagonal_recurrent_tensors ellipsis_mask end_mask exclusive filter_height
    filter_width half_pixel_centers keep_dims keep_num_dims merge_outputs narrow_range new_axis_mask num
    num_bits num_splits offset proj_clip radius rank reverse seq_dim shrink_axis_mask stride_d stride_h
    stride_w time_major validate_indices values_count
"""
# An absent type leaves the choice to the op, or to the type that the file declares for the output.
_UNSET_OPTIONS = "boundaries in_data_type new_shape out_data_type out_type output_type squeeze_dims"

_TFLITE_OPTIONS = {
    **dict.fromkeys(_ZERO_OPTIONS.split(), 0),
    **dict.fromkeys(_UNSET_OPTIONS.split()),
    **dict.fromkeys(("dilation_d_factor", "dilation_h_factor", "dilation_w_factor"), 1),
    "fused_activation_function": "NONE",
    "idx_out_type": "INT32",
    "kernel_type": "FULL",
    "mode": "REFLECT",
    "padding": "SAME",
    "weights_format": "DEFAULT",
}

FRAMEWORKS = {
    "mindspore": Framework("MindSpore", any_case=("pad_mode", "padding_mode")),
    "onnx": Framework("ONNX"),
    "tflite": Framework(
        "TFLite",
        options=_TFLITE_OPTIONS,
        activations=("RELU", "RELU6", "RELU_N1_TO_1", "TANH"),
    ),
    "caffe": Framework("Caffe"),
}

_INTEGER, _INTEGERS = "AnyTraits<int64_t>()", "AnyTraits<std::vector<int64_t>>()"

# How MindSpore's ATTR_DESC spells each type.
CPP_TRAITS = {
    "int": (_INTEGER,),
    "float": ("AnyTraits<float>()",),
    "bool": ("AnyTraits<bool>()",),
    "string": ("AnyTraits<std::string>()",),
    "int_list": (_INTEGER, _INTEGERS),
    "int_vector": (_INTEGERS,),
    "float_list": ("AnyTraits<std::vector<float>>()",),
    "int_list_list": ("AnyTraits<std::vector<std::vector<int64_t>>>()",),
    "dtype": ("AnyTraits<GEType>()",),
    # With a second trait, C++ picks another conversion of the same list.
    "int_vector_vector": (_INTEGERS, _INTEGERS),
    "float_vector_float": ("AnyTraits<std::vector<float>>()", "AnyTraits<float>()"),
    "int_rows_vector": ("AnyTraits<std::vector<std::vector<int64_t>>>()", _INTEGERS),
}
