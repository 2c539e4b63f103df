"""A fault of our own planner is never reported as a mistake of the caller's."""

from unittest import mock

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._calls import host_call
from opwright_runtime._errors import InternalError
from opwright_runtime._plan.planner import Planner
from tests.support import argument_fuzzer

X = np.ones((3, 1, 7, 1, 2), np.float32)


@pytest.mark.parametrize("fault", [AttributeError, KeyError, TypeError, ValueError, ZeroDivisionError])
@pytest.mark.parametrize(
    "call", [ow.neg, lambda x: ow.add_n([x, x]), ow.adapter("onnx", "Neg")], ids=["op", "inner op", "adapter"]
)
def test_a_fault_of_the_planner_is_no_refusal(call, fault):
    with mock.patch.object(Planner, "allocate", side_effect=fault), pytest.raises(InternalError) as raised:
        call(X)
    assert isinstance(raised.value.__cause__, fault) and not isinstance(raised.value, ow.Error)


def test_a_fault_beneath_an_adapter_is_no_refusal():
    with mock.patch.object(host_call.HostCall, "runner", None), pytest.raises(InternalError):
        ow.adapter("onnx", "Neg")(X[:2])


def test_the_fuzzer_reports_it(capsys):
    op, outcomes = ow.registry["Sign"], {"results": 0, "refusals": 0}
    with (
        mock.patch.object(Planner, "compute", side_effect=KeyError("ours")),
        mock.patch.object(argument_fuzzer, "faulthandler"),
    ):
        argument_fuzzer.fuzz_op(op, 30, outcomes)
    assert "KeyError: 'ours'" in capsys.readouterr().out
