"""Graphs as earlier releases pickled them keep their meaning."""

import pickle

import numpy as np

import opwright as ow
from opwright_runtime._models.graph import Graph, Node, Port
from opwright_runtime._models.model import Model
from opwright_runtime._models.support import bind


def test_a_layer_gets_the_foreign_fields_that_its_adapter_knows():
    node = Node("leaky", "ReLU", ("x",), ("y",), {}, foreign={"negative_slope": 0.5, "skipped": 1})
    del vars(node)["refusal"]
    graph = Graph("caffe", [node], {"x": Port("x", ow.TensorType((2,), "float32"), None)}, ["y"])
    model = pickle.loads(pickle.dumps(Model(graph, bind(graph, [ow.registry]), [ow.registry], ())))
    assert model.run({"x": np.float32([-2, 3])})["y"].tolist() == [-1, 3]
