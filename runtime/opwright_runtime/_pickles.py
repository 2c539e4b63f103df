"""What pickles name. Each holds `restore`, a kind and plain data, so that our classes are free to change.

Pickles outlive releases: this module's path, `restore` and the kinds never change, and a kind's data only
gains items at its end, with defaults.
"""

import importlib
from typing import Any

# Named by strings, since these modules import this one. Any other kind is a class of _errors.
_RESTORERS = {
    "QTensor": ("_tensors", "restore_qtensor"),
    "TensorType": ("_tensors", "TensorType"),
    "constant": ("_calls.arrays", "frozen"),
    "registry": ("_calls.registry", "registry_of"),
    "op": ("_calls.registry", "restore_op"),
    "adapter": ("_adapters.lookup", "restore_adapter"),
    "model": ("_models.loading", "restore_model"),
    "ModelError": ("_models.graph", "ModelError"),
    "UnsupportedNodeError": ("_models.graph", "UnsupportedNodeError"),
    "InputNameError": ("_models.ports", "InputNameError"),
    "MissingFileError": ("_models.readers.files", "MissingFileError"),
    "UnreadableFileError": ("_models.readers.files", "UnreadableFileError"),
    "adapter of 0.1": ("_migration", "fill_adapter"),
    "model of 0.1": ("_migration", "restore_model"),
}


def restore(kind: str, *data: Any) -> Any:
    module, name = _RESTORERS.get(kind, ("_errors", kind))
    return getattr(importlib.import_module(f".{module}", __package__), name)(*data)


def pickled_as(kind: str, *data: Any) -> tuple[Any, ...]:
    """What a `__reduce__` returns."""
    return restore, (kind, *data)
