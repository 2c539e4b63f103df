"""Finds the spec that we already have for a declared op."""

from collections.abc import Iterable

from .._model.adapters import AdapterEntry
from .._model.spec import Spec
from .declarations import DeclaredOp


class KnownOps:
    """Of two specs that answer to one name, the earlier counts."""

    def __init__(self, specs: Iterable[Spec]) -> None:
        self.registered: dict[str, tuple[Spec, AdapterEntry]] = {}
        self._by_name: dict[str, Spec] = {}
        for spec in specs:
            names = [spec.name, *spec.signature.aliases, spec.signature.function]
            for entry in spec.adapters:
                if entry.declaration is not None:
                    names.append(entry.declaration.op)
                    self.registered.setdefault(entry.names[0], (spec, entry))
            for name in names:
                self._by_name.setdefault(folded(name), spec)

    def spec_of(self, op: DeclaredOp) -> Spec | None:
        for name in op.names:
            if name in self.registered:
                return self.registered[name][0]
        named = (self._by_name.get(folded(name)) for name in (op.op, op.name, *op.names))
        return next((spec for spec in named if spec and _may_be(op, spec)), None)


def _may_be(op: DeclaredOp, spec: Spec) -> bool:
    """A namesake, such as the Broadcast that sends tensors to other machines, shows by its lists."""
    return spec.signature.has_lists or not any(port.is_list for port in op.inputs.values())


def folded(name: str) -> str:
    return name.replace("_", "").casefold()
