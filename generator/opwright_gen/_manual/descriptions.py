"""An op in words, for its page of the manual and for the terminal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from opwright_runtime._dtypes import is_quantized
from opwright_runtime._ir.signature import REQUIRED, Attr, Signature

from .._check.library import Library
from .._gradients.backward import why_no_gradient
from .._model.frameworks import FRAMEWORKS
from .._model.spec import Spec
from .._render.functions import default_of
from .._render.literals import literal_fragment

_BOUNDS = {"min": "≥", "above": ">", "max": "≤", "below": "<"}


class AttrRow(NamedTuple):
    name: str
    type: str
    default: str
    meaning: str


@dataclass(frozen=True)
class Description:
    signature: Signature
    names: Mapping[str, Sequence[str]]  # by framework
    why_no_gradient: str | None = None
    backend: Sequence[str] = ()  # MindSpore's backend ops, where they are not its registered names

    @staticmethod
    def of(spec: Spec, library: Library) -> "Description":
        names = {key: [n for a in spec.adapters if a.framework == key for n in a.names] for key in FRAMEWORKS}
        distinct = {key: list(dict.fromkeys(found)) for key, found in names.items()}
        return Description(spec.signature, distinct, why_no_gradient(spec, library))

    @property
    def call(self) -> str:
        signature = self.signature
        inputs = [f"{tensor.name}: {tensor}" for tensor in signature.inputs]
        attrs = [a.name + ("" if a.default is REQUIRED else f"={_default(a)}") for a in signature.attrs]
        outputs = ", ".join(f"{tensor.name}: {tensor}" for tensor in signature.outputs)
        parameters = [*inputs, "*", *attrs] if attrs else inputs
        return f"{signature.function}({', '.join(parameters)}) -> {outputs}"

    @property
    def formula(self) -> list[str]:
        signature = self.signature
        lead = {"same_as": "same as ", "algorithm": "algorithm: "}.get(signature.kind, "")
        return [] if signature.kind == "reshape" else (lead + signature.formula).split("\n")

    @property
    def attrs(self) -> list[AttrRow]:
        return [
            AttrRow(a.name, _type(a), "required" if a.default is REQUIRED else _default(a), a.doc)
            for a in self.signature.attrs
        ]

    @property
    def facts(self) -> dict[str, str]:
        signature = self.signature
        found = {f"Domain of {t.name}": str(t.domain) for t in signature.inputs if t.domain}
        found |= {f"T on {device.upper()}": ", ".join(dtypes) for device, dtypes in signature.dtypes.items()}
        found |= {name: ", ".join(dtypes) for name, dtypes in signature.types.items()}
        if isinstance(signature.out_quant, str) and any(map(is_quantized, signature.dtypes["cpu"])):
            found["Default out_quant"] = f"that of {signature.out_quant}"
        elif isinstance(signature.out_quant, Mapping):
            found["Default out_quant"] = ", ".join(
                f"{pair} for {key}" for key, pair in signature.out_quant.items()
            )
        if gradient := signature.gradient:
            found["Gradient of"] = gradient.of + (f", when {gradient.when}" if gradient.when else "")
        found["Gradient"] = f"None, since {self.why_no_gradient}." if self.why_no_gradient else ""
        if tolerance := signature.tolerance:
            bounds = {"relative": tolerance.relative, "absolute": tolerance.absolute}
            listed = ", ".join(f"{bound:g} {word}" for word, bound in bounds.items() if bound is not None)
            found["Tolerance"] = f"{listed}. {tolerance.reason}"
        found["Aliases"] = ", ".join(signature.aliases)
        found |= {FRAMEWORKS[key].title: ", ".join(names) for key, names in self.names.items()}
        found["MindSpore backend"] = ", ".join(self.backend)
        return {label: text for label, text in found.items() if text}


def _default(attr: Attr) -> str:
    return literal_fragment(default_of(attr), {}).flat


def _type(attr: Attr) -> str:
    limits = [
        f"{sign} {getattr(attr, key)}" for key, sign in _BOUNDS.items() if getattr(attr, key) is not None
    ]
    return ", ".join(map(str, attr.choices)) if attr.choices else " ".join([attr.type, *limits])
