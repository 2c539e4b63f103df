"""No cell of MindSpore Lite's table is missing: ops, dtypes and the frameworks' names."""

import pytest

import opwright as ow
from tests.support.catalogs import catalog

ROWS = catalog("lite_ops")
QUANTIZED = {"int8": "qint8", "uint8": "quint8"}


def cells(column):
    return [(row["op"], cell) for row in ROWS for cell in row[column]]


def test_the_table_is_whole():
    assert (len(ROWS), len(cells("cpu"))) == (104, 271)


@pytest.mark.parametrize(("op", "dtype"), cells("cpu"))
def test_cpu_cell(op, dtype):
    assert QUANTIZED.get(dtype, dtype) in ow.registry[op].dtypes["cpu"]


@pytest.mark.parametrize(("op", "dtype"), cells("gpu"))
def test_gpu_cell(op, dtype):
    assert dtype in ow.registry[op].dtypes["cuda"]


@pytest.mark.parametrize(
    ("framework", "name"),
    sorted({(framework, name) for framework in ("tflite", "caffe", "onnx") for _, name in cells(framework)}),
)
def test_framework_name(framework, name):
    assert set(ow.adapter(framework, name).ops) <= set(ow.registry)


@pytest.mark.parametrize("op", ["Erf", "Sign", "Clip", "LogSoftmax", "LayerNorm"])
def test_op_that_models_need(op):
    assert {"float16", "float32", "float64"} <= set(ow.registry[op].dtypes["cpu"])
