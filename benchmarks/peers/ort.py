"""ONNX Runtime as a peer."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
import onnxruntime

from ..case import Array, Peer


def session(model: bytes | str, threads: int, may_saturate: bool = True) -> Any:
    """A session with every optimisation, whose threads stop spinning when a run ends.

    Without VNNI its fast kernel for bytes saturates pairs of products, unless `may_saturate` is false.
    """
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    options.add_session_config_entry("session.force_spinning_stop", "1")
    if not may_saturate:
        options.add_session_config_entry("session.x64quantprecision", "1")
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def onnx_runtime(
    text: str,
    inputs: Mapping[str, Array],
    threads: int,
    constants: Mapping[str, Any] | None = None,
    **peer: Any,
) -> Peer:
    """`text` holds nodes in ONNX's text syntax, with `;` between them. The results are the last node's,
    or those named after `->`.

    A constant that is a Python float becomes float32. Constants that no node uses are left out.
    """
    import onnx  # here, so that it adds nothing to the time that a session takes to start
    from onnx import helper, numpy_helper

    body, _, named = text.partition("->")
    nodes = [onnx.parser.parse_node(part) for part in body.split(";")]
    outputs = named.replace(",", " ").split() or list(nodes[-1].output)
    used = {name for node in nodes for name in node.input}
    feeds = {name: array for name, array in inputs.items() if name in used}
    graph = helper.make_graph(
        nodes,
        "case",
        [
            helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(array.dtype), array.shape)
            for name, array in feeds.items()
        ],
        [helper.make_empty_tensor_value_info(name) for name in outputs],
        [
            numpy_helper.from_array(np.asarray(value, np.float32 if type(value) is float else None), name)
            for name, value in (constants or {}).items()
            if name in used
        ],
    )
    opsets = [helper.make_opsetid("", 21), helper.make_opsetid("com.microsoft", 1)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=10)
    run = partial(session(model.SerializeToString(), threads).run, outputs, feeds)
    return Peer("ONNX Runtime", run, **{"composed": len(nodes) > 1, **peer})
