"""Runs a model's nodes one by one through `ow.adapter`, as a user would call them."""

import numpy as np

import opwright as ow


def run_directly(graph, feeds):
    """The graph's outputs by name, as `Model.run` gives them."""
    stored = {name: view.value for name, view in graph.constants.items()} | feeds
    types = graph.types | {name: view.type for name, view in graph.constants.items()}
    values = {name: _tensor(array, types.get(name)) for name, array in stored.items()}
    for node in graph.nodes:
        adapter = ow.adapter(graph.framework, node.op, opset=node.opset)
        declared = [types.get(name) for name in node.outputs]
        results = adapter(*map(values.get, node.inputs), outputs=declared, **node.attrs)
        values.update(zip(node.outputs, results if len(declared) > 1 else [results]))
    return {name: _stored(values[name]) for name in graph.outputs}


def _tensor(array, declared):
    if declared is None or declared.scale is None:
        return array
    return ow.QTensor(array, declared.scale, declared.zero_point, declared.axis)


def _stored(result):
    assert isinstance(result, ow.QTensor | np.ndarray), type(result)
    return result.data if isinstance(result, ow.QTensor) else result
