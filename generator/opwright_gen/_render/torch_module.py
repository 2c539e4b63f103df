"""A package's `torch` module."""

import re
from collections.abc import Sequence

from .._model.spec import Spec
from .functions import Function
from .literals import WIDTH
from .templates import render

_IMPORTS = {"collections.abc": ("Sequence",), "typing": ("Any", "Literal")}


class _TorchFunction(Function):
    @property
    def header(self) -> str:
        outputs = self.signature.outputs
        several = "Tensor, ..." if outputs[0].is_list else ", ".join(["Tensor"] * len(outputs))
        returns = f"tuple[{several}]" if "," in several else "Tensor"
        parameters = [parameter.replace("DTypeLike", "Any") for parameter in self.own_parameters]
        parameters = parameters[:-1] if parameters[-1] == "*" else parameters
        line = f"def {self.signature.function}({', '.join(parameters)}) -> {returns}:"
        listed = "".join(f"    {parameter},\n" for parameter in parameters)
        return line if len(line) <= WIDTH else f"def {self.signature.function}(\n{listed}) -> {returns}:"

    @property
    def arguments(self) -> list[str]:
        signature = self.signature
        return [*(t.name for t in signature.inputs), *(f"{a.name}={a.name}" for a in signature.attrs)]


def torch_module(specs: Sequence[Spec], package: str) -> str:
    functions = sorted((_TorchFunction(spec.signature) for spec in specs), key=lambda f: f.signature.function)
    types = " ".join(parameter.partition(" = ")[0] for f in functions for parameter in f.own_parameters)
    words = set(re.findall(r"\w+", types.replace("DTypeLike", "Any")))
    imports = {module: [name for name in names if name in words] for module, names in _IMPORTS.items()}
    return render("torch.py.j2", package=package, functions=functions, imports=imports)
