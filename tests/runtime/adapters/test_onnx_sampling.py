"""RoiAlign and DeformConv, against ONNX Runtime."""

import numpy as np
import pytest

import opwright as ow
from tests.support.onnx_builder import build, normal, run_onnx_runtime

# Inside, with sides of whole cells, across each edge, far larger than the image, outside, and empty.
REGIONS = np.float32(
    [
        [1.3, 2.1, 17.8, 9.4],
        [0, 0, 42, 18],
        [-9.2, -7.7, 8.1, 6.3],
        [30.4, 20.9, 60.2, 44.3],
        [-700.3, -400.1, 900.9, 512.2],
        [90.1, 90.2, 99.3, 99.4],
        [5, 5, 5, 5],
    ]
)


def assert_agrees(text, inputs, opset):
    proto = build(text, inputs, opset=opset)
    found = ow.load(proto.SerializeToString()).run(inputs)["y"]
    np.testing.assert_allclose(found, run_onnx_runtime(proto, inputs)["y"], 1e-4, 1e-4, strict=True)


@pytest.mark.parametrize("mode", ["avg", "max"])
@pytest.mark.parametrize("ratio", [0, 2])
@pytest.mark.parametrize(
    ("opset", "attr"), [(10, ""), (16, ""), (16, ', coordinate_transformation_mode="output_half_pixel"')]
)
def test_regions(opset, attr, ratio, mode):
    inputs = {"x": normal(2, 3, 14, 23) - 1, "regions": REGIONS, "images": np.arange(len(REGIONS)) % 2}
    attrs = f'output_height=3, output_width=7, spatial_scale=0.5, sampling_ratio={ratio}, mode="{mode}"{attr}'
    assert_agrees(f"y = RoiAlign<{attrs}>(x, regions, images)", inputs, opset)


@pytest.mark.parametrize("far", [1e12, 3e38, np.inf, np.nan])
def test_a_huge_region_takes_no_longer_than_the_image(far):
    y = ow.roi_align(np.ones((1, 1, 4, 4), np.float32), np.float32([[-far, 0, far, 4]]), [0])
    assert not abs(y.item()) > 1e-9


@pytest.mark.parametrize("image", [-1, 2])
def test_a_region_of_no_image(image):
    with pytest.raises(ow.Error, match="images"):
        ow.roi_align(normal(2, 1, 4, 4), REGIONS[:1], [image])


@pytest.mark.parametrize(
    ("attrs", "groups", "offset_groups", "sizes", "has_all"),
    [
        ("kernel_shape=[3,2]", 1, 1, (7, 10), False),
        ("strides=[2,1], pads=[1,0,2,3], dilations=[1,2]", 2, 3, (5, 12), True),
    ],
)
def test_a_deformed_convolution(attrs, groups, offset_groups, sizes, has_all):
    inputs = {"x": normal(2, 6, 9, 11), "w": normal(4, 6 // groups, 3, 2)}
    inputs["offsets"] = normal(2, offset_groups * 12, *sizes) * 3
    inputs |= {"b": normal(4), "mask": normal(2, offset_groups * 6, *sizes)} if has_all else {}
    text = f"y = DeformConv<{attrs}, group={groups}, offset_group={offset_groups}>({', '.join(inputs)})"
    assert_agrees(text, inputs, 22)


@pytest.mark.parametrize(
    ("offsets", "attrs", "message"),
    [((1, 8, 2, 3), {}, "offsets"), ((1, 16, 3, 3), {}, "offset_group"), ((1, 8, 3, 3), {"group": 2}, "w")],
)
def test_offsets_or_weights_that_do_not_fit(offsets, attrs, message):
    with pytest.raises(ow.Error, match=rf"\b{message}\b"):
        ow.adapter("onnx", "DeformConv")(normal(1, 2, 4, 4), normal(2, 2, 2, 2), normal(*offsets), **attrs)
