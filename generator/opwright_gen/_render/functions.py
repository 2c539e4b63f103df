"""The typed functions of a package's ops: a module for each family, and one for PyTorch."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from opwright_runtime._calls.keys import MARSHAL_VERSION
from opwright_runtime._ir.signature import REQUIRED, Attr, Signature

from .._model.syntax import call, constant, joined, list_of, name, several
from .layout import Fragment, brackets, enclosed, lay_out, row
from .literals import literal_fragment, wrapped
from .printer import Printer
from .templates import render

_DOC_WIDTH = 104
_TYPING = {"collections.abc": ("Sequence",), "typing": ("Any", "Literal"), "numpy.typing": ("DTypeLike",)}
# An attr may have any name without a `_` in front, so a function's body uses no other.
_IMPORTS = {
    **_TYPING,
    "builtins": ("float as _float", "type as _type"),
    "marshal": ("dumps as _dumps",),
    "numpy": ("ndarray as _ndarray",),
    "opwright_runtime._calls.aliases": ("OutQuant", "TensorLike"),
    "opwright_runtime._calls.registry": ("array_key as _key",),
}


def _generic(type: str, *arguments: ast.expr | str) -> ast.expr:
    return ast.Subscript(name(type), several(arguments))


def _union(first: ast.expr | str, second: ast.expr | str) -> ast.expr:
    return ast.BinOp(name(first), ast.BitOr(), name(second))


_TYPES = {
    "int": name("int"),
    "float": name("float"),
    "bool": name("bool"),
    "string": name("str"),
    "int_list": _union("int", _generic("Sequence", "int")),
    "float_list": _union("float", _generic("Sequence", "float")),
    "int_list_list": _generic("Sequence", _generic("Sequence", "int")),
    "dtype": name("DTypeLike"),
}


@dataclass(frozen=True)
class _TypedFunction:
    signature: Signature
    parameters: list[str]
    returns: str
    doc: str
    guard: str | None  # when the shortcut is worth a look; an op that takes a list has none
    lookup: str
    shortcut: str
    full_call: str


@dataclass(frozen=True)
class _TorchFunction:
    name: str
    header: str
    doc: str
    body: str


def family_module(signatures: Sequence[Signature]) -> str:
    printer = Printer()
    functions = [_function(signature, printer) for signature in signatures]
    printer.names |= {"Any", "OutQuant"}
    return render("functions.py.j2", functions=functions, imports=printer.imports(_IMPORTS))


def torch_module(signatures: Sequence[Signature], package: str) -> str:
    printer = Printer()
    functions = [_torch_function(signature, printer) for signature in signatures]
    return render("torch.py.j2", package=package, functions=functions, imports=printer.imports(_TYPING))


def default_of(attr: Attr) -> Any:
    """As a caller would write it."""
    is_one = (
        attr.type in ("int_list", "float_list") and isinstance(attr.default, tuple) and len(attr.default) == 1
    )
    return attr.default[0] if is_one else attr.default


def _function(signature: Signature, printer: Printer) -> _TypedFunction:
    inputs, attrs = [tensor.name for tensor in signature.inputs], [attr.name for attr in signature.attrs]
    guard, lookup = None, ""
    if inputs and not signature.has_lists:
        guard = printer.line("if ", _guard(signature), 1, ":")
        lookup = printer.line("_run = ", call(f"_{signature.function}_plans.get", _key(signature)), 3)
    op = ast.Subscript(name("_registry"), constant(signature.name))
    arguments = [list_of(inputs), ast.Dict([*map(constant, attrs)], [*map(name, attrs)])]
    full_call = ast.Call(ast.Attribute(op, "call"), [*arguments, name("out"), name("out_quant")], [])
    return _TypedFunction(
        signature,
        [lay_out(parameter, 1, 1) for parameter in _parameters(signature, _TYPES, printer)],
        _returns(signature, "Any"),
        _doc(signature),
        guard,
        lookup,
        printer.line("return ", call("_run", *inputs), 3),
        printer.line("return ", full_call, 1),
    )


def _torch_function(signature: Signature, printer: Printer) -> _TorchFunction:
    parameters = _parameters(signature, _TYPES | {"dtype": name("Any")}, printer)
    if not signature.attrs:
        parameters.pop()  # the `*`
    header = brackets(f"def {signature.function}(", parameters, f") -> {_returns(signature, 'Tensor')}:")
    operator = ast.Subscript(name("_operators"), constant(signature.name))
    keywords = [ast.keyword(attr.name, name(attr.name)) for attr in signature.attrs]
    result = ast.Call(operator, [name(tensor.name) for tensor in signature.inputs], keywords)
    body = printer.line("return ", result, 1)
    return _TorchFunction(signature.function, lay_out(header), _summary(signature), body)


def _parameters(signature: Signature, types: Mapping[str, ast.expr], printer: Printer) -> list[Fragment]:
    def parameter(name: str, type: ast.expr, default: Any) -> Fragment:
        annotation = enclosed(printer.fragment(_union(type, constant(None)) if default is None else type))
        if default is REQUIRED:
            return row(f"{name}: ", annotation)
        return row(f"{name}: ", annotation, " = ", enclosed(literal_fragment(default, {})))

    found = []
    for tensor in signature.inputs:
        type = _generic("Sequence", "TensorLike") if tensor.is_list else name("TensorLike")
        found.append(parameter(tensor.name, type, None if tensor.optional else REQUIRED))
    found += [Fragment("/"), Fragment("*")] if found else [Fragment("*")]
    for attr in signature.attrs:
        is_literal = attr.type == "string" and attr.choices and not attr.ignore_case
        type = _generic("Literal", *map(constant, attr.choices)) if is_literal else types[attr.type]
        found.append(parameter(attr.name, type, default_of(attr)))
    return found


def _returns(signature: Signature, tensor: str) -> str:
    outputs = signature.outputs
    if any(output.is_list for output in outputs):
        return f"tuple[{tensor}, ...]"
    return tensor if len(outputs) == 1 else f"tuple[{', '.join([tensor] * len(outputs))}]"


def _are_same(*values: ast.expr) -> ast.expr:
    return ast.Compare(values[0], [ast.Is()] * (len(values) - 1), list(values[1:]))


def _guard(signature: Signature) -> ast.expr:
    types = [call("_type", tensor.name) for tensor in signature.inputs if not tensor.optional]
    is_plain = _are_same(name("out"), name("out_quant"), constant(None))
    return joined(ast.And(), [_are_same(*types, name("_ndarray")), is_plain]) if types else is_plain


def _key(signature: Signature) -> ast.expr:
    """What a call's shortcut is found by. It must equal the key that the runtime files it under."""
    parts: list[ast.expr] = []
    for tensor in signature.inputs:
        layout = [name(f"{tensor.name}.{field}") for field in ("dtype", "shape", "strides")]
        parts += [call("_key", tensor.name)] if tensor.optional else layout
    for attr in signature.attrs:
        value, type = name(attr.name), call("_type", attr.name)
        spelt = call("_dumps", value, constant(MARSHAL_VERSION))
        if attr.type == "float":
            parts.append(ast.IfExp(joined(ast.And(), [_are_same(type, name("_float")), value]), value, spelt))
        else:
            parts += [spelt] if attr.type.endswith("_list") else [value, type]
    return ast.Tuple(parts)


def _summary(signature: Signature) -> str:
    return "\n".join(wrapped(signature.doc, _DOC_WIDTH, indent=""))


def _doc(signature: Signature) -> str:
    inputs, outputs = (
        ", ".join(f"{t.name}: {t}" for t in group) for group in (signature.inputs, signature.outputs)
    )
    formula = wrapped(signature.formula, _DOC_WIDTH - 4) if signature.kind in ("compute", "same_as") else []
    facts = [f"({inputs}) -> ({outputs})"]
    facts += [f"Domain of {t.name}: {t.domain}" for t in signature.inputs if t.domain]
    facts += [f"{attr.name}: {' '.join(attr.doc.split())}" for attr in signature.attrs if attr.doc]
    facts += [f"T on {device}: {', '.join(names)}" for device, names in signature.dtypes.items()]
    paragraphs = [
        _summary(signature),
        "\n".join(f"    {line}" for line in formula),
        "\n".join(wrapped("\n".join(facts), _DOC_WIDTH)),
    ]
    return "\n\n".join(filter(None, paragraphs))
