"""Whole models, each against its format's own runtime, and ONNX files against OpenVINO too."""

from collections.abc import Iterator
from functools import partial

import opwright as ow

from ..case import Case, Contest, normal
from ..model_collection import Recorded, light_model, recorded_models
from ..peers.models import model_peers


def cases() -> Iterator[Case]:
    for recorded in recorded_models():
        yield Case(recorded.name, partial(_recorded, recorded))
    for name in ("resnet50", "squeezenet"):
        yield Case(f"onnx_light_{name}", partial(_light, name))


def subgroup(case: Case) -> str:
    return f"{case.name.partition('_')[0]} models"


def _recorded(recorded: Recorded, threads: int) -> Contest:
    model, inputs = ow.load(*recorded.files), recorded.inputs
    peers = model_peers(recorded.files, inputs, list(model.outputs), threads)
    return Contest(partial(model.run, inputs), peers, check=recorded.compare)


def _light(name: str, threads: int) -> Contest:
    model = ow.load(light_model(name))
    inputs = {name: normal(*declared.shape) for name, declared in model.inputs.items()}
    peers = model_peers([str(light_model(name))], inputs, list(model.outputs), threads)
    return Contest(partial(model.run, inputs), peers)
