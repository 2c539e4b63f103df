"""What the typed function of an op looks like."""

import textwrap
from dataclasses import dataclass
from typing import Any

from opwright_runtime._calls.keys import attr_key_source
from opwright_runtime._ir.signature import REQUIRED, Attr, Signature, Tensor

from .literals import literal

_TYPES = {
    "int": "int",
    "float": "float",
    "bool": "bool",
    "string": "str",
    "int_list": "int | Sequence[int]",
    "float_list": "float | Sequence[float]",
    "int_list_list": "Sequence[Sequence[int]]",
    "dtype": "DTypeLike",
}
_DOC_WIDTH = 104


@dataclass(frozen=True)
class Function:
    signature: Signature

    @property
    def parameters(self) -> list[str]:
        return [*self.own_parameters, "out: Any = None", "out_quant: OutQuant = None"]

    @property
    def own_parameters(self) -> list[str]:
        inputs = [_input(tensor) for tensor in self.signature.inputs]
        attrs = [_attr(attr) for attr in self.signature.attrs]
        return [*inputs, *["/"] * bool(inputs), "*", *attrs]

    @property
    def returns(self) -> str:
        outputs = self.signature.outputs
        if any(tensor.is_list for tensor in outputs):
            return "tuple[Any, ...]"
        return "Any" if len(outputs) == 1 else f"tuple[{', '.join(['Any'] * len(outputs))}]"

    @property
    def key(self) -> str | None:
        """What a call's shortcut is found by, as `Calls` files it. An op that takes a list has none."""
        if not self.signature.inputs or any(tensor.is_list for tensor in self.signature.inputs):
            return None
        parts = [
            f"_key({t.name})" if t.optional else f"{t.name}.dtype, {t.name}.shape, {t.name}.strides"
            for t in self.signature.inputs
        ]
        parts += map(attr_key_source, self.signature.attrs)
        return f"({', '.join(parts)}{',' * (len(parts) == 1 and parts[0].startswith('_key'))})"

    @property
    def guard(self) -> str:
        """When the shortcut is worth a look."""
        types = [f"_type({tensor.name}) is " for tensor in self.signature.inputs if not tensor.optional]
        return "".join([*types, "_ndarray and " * bool(types), "out is out_quant is None"])

    @property
    def summary(self) -> str:
        return "\n".join(textwrap.fill(line, _DOC_WIDTH) for line in self.signature.doc.split("\n"))

    @property
    def doc(self) -> str:
        signature = self.signature
        tensors = (
            ", ".join(f"{t.name}: {t}" for t in group) for group in (signature.inputs, signature.outputs)
        )
        formula = textwrap.indent(signature.formula, "    ") * (signature.kind in ("compute", "same_as"))
        domains = [f"Domain of {t.name}: {t.domain}" for t in signature.inputs if t.domain]
        attrs = [f"{attr.name}: {attr.doc}" for attr in signature.attrs if attr.doc]
        dtypes = [f"T on {device}: {', '.join(names)}" for device, names in signature.dtypes.items()]
        facts = ["({}) -> ({})".format(*tensors), *domains, *attrs, *dtypes]
        listed = [textwrap.fill(line, _DOC_WIDTH, subsequent_indent="    ") for line in facts]
        return "\n\n".join(filter(None, [self.summary, formula, "\n".join(listed)]))


def _input(tensor: Tensor) -> str:
    type = "Sequence[TensorLike]" if tensor.is_list else "TensorLike"
    return f"{tensor.name}: {type}" + " | None = None" * tensor.optional


def _attr(attr: Attr) -> str:
    is_literal = attr.type == "string" and attr.choices and not attr.ignore_case
    type = f"Literal[{', '.join(map(literal, attr.choices))}]" if is_literal else _TYPES[attr.type]
    default = default_of(attr)
    return (
        f"{attr.name}: {type}"
        + " | None" * (default is None)
        + (f" = {literal(default)}" if default is not REQUIRED else "")
    )


def default_of(attr: Attr) -> Any:
    """As a caller would write it."""
    is_one = (
        attr.type in ("int_list", "float_list") and isinstance(attr.default, tuple) and len(attr.default) == 1
    )
    return attr.default[0] if is_one else attr.default
