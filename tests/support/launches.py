"""What a call would launch, found by planning it."""

import numpy as np

import opwright as ow
from opwright_runtime._ir.views import Buffer, View
from opwright_runtime._plan.planner import Planner
from opwright_runtime._tensors import Quant


def variants(op, x, *others, **attrs):
    """The variant of each launch, in order."""
    planner = Planner(ow.registry)
    others = [_view(each) if _is_real(each) else each for each in others]
    planner.call(op, [_view(each) for each in x] if isinstance(x, list) else _view(x), *others, **attrs)
    return [launch.kernel.variant for launch in planner.launches]


def _is_real(x):
    """Integers stay constants, since a plan may read them."""
    return isinstance(x, ow.QTensor) or (isinstance(x, np.ndarray) and x.dtype.kind == "f")


def _view(x):
    quant = Quant((x.scale,), (x.zero_point,), None) if isinstance(x, ow.QTensor) else None
    array = x.data if quant else np.asarray(x)
    strides = tuple(stride // array.itemsize for stride in array.strides)
    return View(Buffer(array.nbytes), x.dtype if quant else array.dtype.name, array.shape, strides, 0, quant)
