"""Pads, slices and scatters on seeded random arguments, and on inputs that other libraries got wrong."""

import numpy as np
import pytest

import opwright as ow


def agree(name, *inputs, **attrs):
    op = ow.registry[name]
    np.testing.assert_array_equal(
        op(*inputs, **attrs), op.reference(*inputs, **attrs), err_msg=str((inputs, attrs))
    )


def tensor(rng, shape):
    return rng.permutation(int(np.prod(shape))).reshape(shape).astype(np.float32)


@pytest.mark.parametrize("mode", ["constant", "reflect", "symmetric", "edge", "wrap"])
def test_pads_of_any_amount(mode):
    rng = np.random.default_rng(1)
    for _ in range(40):
        shape = rng.integers(1, 6, rng.integers(1, 4))
        paddings = np.array([[rng.integers(-(n // 2), 3 * n) for _ in "ab"] for n in shape])
        agree("Pad", tensor(rng, shape), paddings, np.float32(-1), mode=mode)


def test_strided_slices_with_any_masks():
    rng = np.random.default_rng(2)
    x = tensor(rng, (4, 5, 6))
    for _ in range(100):
        masks = {f"{name}_mask": int(rng.integers(8)) for name in ("begin", "end", "new_axis", "shrink_axis")}
        bounds = rng.integers(-4, 4, 3), rng.integers(-8, 8, 3), rng.choice([-3, -1, 1, 2], 3)
        agree("StridedSlice", x, *bounds, ellipsis_mask=int(rng.choice([0, 1, 2, 4])), **masks)


def test_reflection_pads_and_then_crops():
    assert ow.pad([0, 1, 2, 3], [[-3, 3]], mode="reflect").tolist() == [3, 2, 1, 0]
    assert ow.pad([0, 1, 2], [[4, 4]], mode="reflect").tolist() == [0, 1, 2, 1, 0, 1, 2, 1, 0, 1, 2]
    with pytest.raises(ow.Error, match="less than its axis"):
        ow.pad_v3([0, 1, 2], [4, 4], mode="reflect")


def test_a_shrunk_axis_takes_the_index_and_not_the_range():
    assert ow.strided_slice([10, 20, 30, 40], [-1], [0], shrink_axis_mask=1).tolist() == 40


def test_nearest_with_aligned_corners_rounds():
    resized = ow.adapter("tflite", "RESIZE_NEAREST_NEIGHBOR")(
        np.float32([0, 3, 6, 9]).reshape(1, 1, 4, 1), [1, 10], align_corners=True
    )
    assert resized.ravel().tolist() == [0, 0, 3, 3, 3, 6, 6, 6, 9, 9]


@pytest.mark.parametrize("index", [3, -4])
def test_a_scatter_past_the_end_writes_nothing(index):
    x = np.zeros(3, np.float32)
    with pytest.raises(IndexError, match=f"index {index} is out of range") as raised:
        ow.scatter_nd_update(x, [[0], [index]], [1, 2], out=x)
    assert isinstance(raised.value, ow.Error) and not x.any()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: ow.pad(x, [1, 1]), "a before and an after for each axis"),
        (lambda x: ow.pad(x, [[0, 0], [-2, -2]]), "crops more than"),
        (lambda x: ow.pad(x, [[0, 1 << 40], [0, 1 << 40]]), "too large to allocate"),
        (lambda x: ow.pad(x[:0], [[1, 0], [0, 0]], mode="edge"), "empty axis"),
        (lambda x: ow.pad_d(x, paddings=[[0, 0], [-1, 0]]), "at least 0"),
        (lambda x: ow.slice(x, [0, 2], [1, 2]), "must lie within"),
        (lambda x: ow.reshape(x, [4, -1]), "has 6 elements"),
        (lambda x: ow.transpose(x, perm=[0, 0]), "names an axis twice"),
        (lambda x: ow.concat([x, x.T]), "may differ only along axis 0"),
        (lambda x: ow.split(x, axis=1, sizes=[1, 1]), "must add up to 3"),
        (lambda x: ow.broadcast_to_d(x, shape=[2, 4]), "does not broadcast"),
        (lambda x: ow.gather_nd(x, [[0, 3]]), "index 3 is out of range"),
    ],
)
def test_arguments_that_do_not_fit_are_named(call, message):
    with pytest.raises(ow.Error, match=message):
        call(np.zeros((2, 3), np.float32))
