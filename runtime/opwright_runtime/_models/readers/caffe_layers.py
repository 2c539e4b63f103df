"""The layers of a prototxt that run in the test phase, checked against caffe.proto."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..graph import ModelError
from . import caffe_schema as schema
from .prototxt import Message, check_fields, every, invalid, only, single

_PHASES: dict[Any, str] = {"TRAIN": "TRAIN", "TEST": "TEST", 0: "TRAIN", 1: "TEST"}
_BOOLS: dict[Any, bool] = {True: True, "t": True, False: False, "f": False}


class Layer(NamedTuple):
    name: str
    kind: str
    bottoms: list[str]
    tops: list[str]
    shared: list[str]  # for each of its first blobs, the name under which layers share it, or ""
    message: Message


def active_layers(net: Message) -> list[Layer]:
    """The layers whose rules the net's state meets."""
    old, new = every(net, "layers", dict), every(net, "layer", dict)
    if not old and not new:
        raise ModelError("not a valid Caffe prototxt: it has no layers")
    if old and new:
        raise ModelError("not a valid Caffe prototxt: it has both `layer` and the old `layers`")
    check_fields("the net", net, schema.STRUCTURE["net"])
    state = single(net, "state", dict) or {}
    check_fields("the net's state", state, schema.STRUCTURE["state"])
    found = []
    for number, message in enumerate(old or new):
        name = single(message, "name", str) or f"#{number}"
        if _is_included(name, message, state):
            found.append(_layer(name, message, is_old=bool(old)))
    return found


def attrs(layer: Layer) -> dict[str, Any]:
    """The fields of the layer's messages. Its adapter takes or refuses those that caffe.proto lacks."""
    own = schema.MESSAGES.get(layer.kind)
    found: dict[str, Any] = {}
    for name in filter(_is_parameters, layer.message):
        is_caffes = name in schema.FIELDS or name in schema.OTHER_MESSAGES
        if name in schema.IGNORED or (own is not None and name != own and is_caffes):
            continue  # Caffe never looks at another type's message
        message = single(layer.message, name, dict) or {}
        if own is not None and name != own and not message:
            found[name] = True
        for holder, field, values in _fields(name, message):
            is_known = holder in (name, schema.NESTED.get(name)) and field in schema.FIELDS.get(name, ())
            # A fork's field must not pass for the layer's own field of that name.
            is_namesake = not is_known and field in schema.FIELDS.get(own or "", ())
            key = f"{holder}.{field}" if is_namesake or field in found else field
            if is_known:
                found[key] = _known_value(name, field, values)
            else:
                found[key] = values if len(values) > 1 else values[0]
    trains = layer.kind == "Dropout" or (layer.kind == "BatchNorm" and "use_global_stats" not in found)
    if _phase(layer.message) == "TRAIN" and (trains or own is None):
        found["phase"] = "TRAIN"
    return found


def shapes(message: Message, name: str) -> list[list[int]]:
    for shape in every(message, name, dict):
        check_fields(f"a `{name}`", shape, schema.STRUCTURE["shape"])
    return [every(shape, "dim", int) for shape in every(message, name, dict)]


def _layer(name: str, message: Message, is_old: bool) -> Layer:
    plain = [field for field in message if not _is_parameters(field)]
    check_fields(f"layer `{name}`", plain, schema.STRUCTURE["layers" if is_old else "layer"])
    kind = single(message, "type", str)
    if kind is None:
        raise ModelError(f"layer `{name}` has no type")
    if is_old and kind.isupper():
        kind = schema.OLD_TYPES.get(kind, kind.title().replace("_", ""))
    if is_old:
        shared = every(message, "param", str)
    else:
        shared = []
        for param in every(message, "param", dict):
            check_fields(f"a param of layer `{name}`", param, schema.STRUCTURE["param"])
            shared.append(single(param, "name", str) or "")
    return Layer(name, kind, every(message, "bottom", str), every(message, "top", str), shared, message)


def _is_included(name: str, layer: Message, state: Message) -> bool:
    include, exclude = every(layer, "include", dict), every(layer, "exclude", dict)
    if include and exclude:
        raise ModelError(f"layer `{name}` has both include and exclude rules, but may have only one kind")
    for rule in include or exclude:
        check_fields(f"a rule of layer `{name}`", rule, schema.STRUCTURE["rule"])
    is_met = any(_meets(state, rule) for rule in include or exclude)
    return is_met if include else not is_met


def _meets(state: Message, rule: Message) -> bool:
    """Whoever loads a net chooses its phase, so the state gives only the level and the stages."""
    level, stages = single(state, "level", int) or 0, set(every(state, "stage", str))
    lowest, highest = single(rule, "min_level", int), single(rule, "max_level", int)
    return (
        _phase(rule) == "TEST"
        and (lowest is None or level >= lowest)
        and (highest is None or level <= highest)
        and stages.issuperset(every(rule, "stage", str))
        and stages.isdisjoint(every(rule, "not_stage", str))
    )


def _phase(message: Message) -> str:
    value = only("phase", message.get("phase") or ["TEST"])
    if isinstance(value, dict) or value not in _PHASES:
        raise invalid("phase", value, "TRAIN or TEST")
    return _PHASES[value]


def _is_parameters(field: str) -> bool:
    return field.endswith("_param")


def _fields(holder: str, message: Message) -> Iterator[tuple[str, str, list[Any]]]:
    """Each field at any depth, after the name of the message that holds it."""
    for name, values in message.items():
        if name in schema.IGNORED or not values:
            continue
        if name == "shape":
            yield holder, name, list(shapes(message, name))
        elif any(isinstance(value, dict) for value in values):
            for inner in every(message, name, dict):
                yield from _fields(name, inner)
        else:
            yield holder, name, values


def _known_value(message: str, field: str, values: list[Any]) -> Any:
    for value in values:
        if field in schema.BOOLS and value not in _BOOLS:
            raise invalid(field, value, "true or false")
        if field in schema.UNSIGNED and (type(value) is not int or value < 0):
            raise invalid(field, value, "an integer from 0 up")
    names: dict[Any, Any] = _BOOLS if field in schema.BOOLS else schema.ENUMS.get((message, field), {})
    if names:
        values = [names.get(value, value) for value in values]
    return values if schema.FIELDS[message][field] else only(field, values)
