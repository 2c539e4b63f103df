"""One file's nodes to a checked `Spec`."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from opwright_runtime._dtypes import ALL, QUANTIZED
from opwright_runtime._errors import Error
from opwright_runtime._ir.signature import Attr, Gradient, Signature, Tensor, Tolerance
from opwright_runtime._tensors import checked_quant

from .._model.names import function_fault, snake_case
from .._model.spec import Spec, WindowAxes
from .._yaml.nodes import MappingNode, Node, ScalarNode
from .._yaml.problems import Code, Problems, Span, suggestion
from .adapters.reading import read_adapters
from .attrs import WINDOW_DECLARATIONS, read_attr
from .examples import read_example
from .format import SPEC, VERSION
from .formula import read_formula
from .language import plan_code
from .language.reference_code import ReferenceFunctions, read_reference
from .salvage import check_code
from .tensors import read_tensor

_BUILT_IN_TYPES = ("T", "index", "wide", *ALL)
_EMPTY: Any = MappingNode((), None)  # type: ignore[arg-type]


def read_spec(root: Node, path: str, functions: ReferenceFunctions, problems: Problems) -> Spec | None:
    """As much of the spec as can be read; it is whole only if no error was added to `problems`."""
    version = root.get("version") if isinstance(root, MappingNode) else None
    if isinstance(version, ScalarNode) and type(version.value) is int and version.value != VERSION:
        message = f"format version {version.value} is not known; this Opwright reads version {VERSION}"
        problems.add(Code.BAD_VALUE, version.span, message, "upgrade Opwright, or write `version: 1`")
        return None
    checked = SPEC.check(root, problems)
    if not isinstance(root, MappingNode) or not isinstance(checked, MappingNode):
        return None
    return _SpecReader(root, checked, problems).spec(path, functions)


class _SpecReader:
    def __init__(self, written: MappingNode, node: MappingNode, problems: Problems) -> None:
        self._written, self._node, self._problems = written, node, problems
        self._spans: dict[str, Span] = {key.text: value.span for key, value in node.entries}
        self._names: dict[str, Span] = {}
        self._complete = True  # false once a declaration is lost, since code that uses it would mislead

    def spec(self, path: str, functions: ReferenceFunctions) -> Spec:
        node, problems = self._node, self._problems
        window = self._window()
        signature = self._signature(path, window)
        spec = Spec(
            signature, path, self._spans, window, exact=bool(node.get("exact") and node.get("exact").value)
        )
        if not self._complete:
            check_code(self._written, node, functions, problems)
            return spec
        examples = node.get("examples").items if node.get("examples") else ()
        signature = replace(
            signature,
            layout=self._layout(signature),
            out_quant=self._out_quant(signature),
            examples=tuple(read_example(example, signature, problems) for example in examples),
        )
        spec = read_formula(replace(spec, signature=signature), node, self._written, problems)
        if node.get("reference"):
            names = [each.name for each in signature.inputs] + [each.name for each in signature.attrs]
            outputs = [tensor.name for tensor in signature.outputs]
            reference = read_reference(node.get("reference"), names, outputs, functions, problems)
            spec = replace(spec, reference=reference)
        if node.get("adapters"):
            spec = replace(spec, adapters=read_adapters(node.get("adapters"), spec, problems))
        return spec

    def _signature(self, path: str, window: WindowAxes | None) -> Signature:
        node = self._node
        name = node.get("op").text if node.get("op") else ""
        aliases = node.get("aliases").items if node.get("aliases") else ()
        self._spans |= {f"alias:{alias.text}": alias.span for alias in aliases}
        types = {key.text: _texts(value) for key, value in self._declarations("types")}
        for key, _ in self._section("types").entries:
            if key.text in _BUILT_IN_TYPES or not key.text[0].isupper():
                hint = "use a capital letter other than T"
                self._problems.add(Code.BAD_NAME, key.span, f"`{key.text}` cannot name a type variable", hint)
        inputs = self._tensors("inputs", (*_BUILT_IN_TYPES, *types))
        signature = Signature(
            name=name,
            function=self._function(name),
            family=path.split("/")[0] if "/" in path else "ops",
            doc=node.get("doc").text.strip() if node.get("doc") else "",
            inputs=inputs,
            attrs=self._attrs(window),
            outputs=self._tensors("outputs", None),
            tables=self._tensors("tables", ("real", "int32", "int64")),
            dtypes={key.text: _texts(value) for key, value in self._section("dtypes").entries},
            aliases=tuple(alias.text for alias in aliases),
            types=types,
            tolerance=self._tolerance(),
            gradient=self._gradient(),
        )
        self._check_tensors(signature)
        return signature

    def _section(self, key: str) -> Any:
        return self._node.get(key) or _EMPTY

    def _declarations(self, key: str) -> Any:
        written, entries = self._written.get(key), self._section(key).entries
        if written is None or SPEC.fields[key].is_left_empty(written):
            misspelt = len(self._written.entries) > len(self._node.entries)
            self._complete &= key not in ("inputs", "outputs") and not (misspelt and self._resembles(key))
        else:
            self._complete &= isinstance(written, MappingNode) and len(written.entries) == len(entries)
        return entries

    def _resembles(self, name: str) -> bool:
        unknown = (key.text for key, _ in self._written.entries if key.text not in SPEC.fields)
        return any(f"`{name}`" in suggestion(text, SPEC.fields) for text in unknown)

    def _declare(self, key: ScalarNode, kind: str, is_output: bool = False) -> None:
        if key.text in plan_code.TAKEN_NAMES and not (is_output and key.text == "out"):
            hint = f"generated code uses it; write `{key.text}_`, or choose another"
            self._problems.add(Code.BAD_NAME, key.span, f"the name `{key.text}` is taken", hint)
        elif key.text in self._names:
            hint = f"it is also declared on line {self._names[key.text].line}; rename one"
            self._problems.add(Code.REPEATED_NAME, key.span, f"`{key.text}` is declared twice", hint)
            self._complete = False
        self._names[key.text] = self._spans[f"{kind}:{key.text}"] = key.span

    def _function(self, op: str) -> str:
        given = self._node.get("function")
        function: str = given.text if given else snake_case(op)
        if fault := function_fault(function):
            span = given.span if given else self._spans["op"]
            self._problems.add(Code.BAD_NAME, span, fault, "give it another name with the key `function`")
        return function

    def _tensors(self, section: str, types: Collection[str] | None) -> tuple[Tensor, ...]:
        tensors = []
        for key, value in self._declarations(section):
            self._declare(key, "tensor", section == "outputs")
            self._spans[f"type:{key.text}"] = value.span
            if (tensor := read_tensor(key.text, value, types, self._problems)) is None:
                self._complete = False
            else:
                tensors.append(tensor)
        return tuple(tensors)

    def _check_tensors(self, signature: Signature) -> None:
        def report(tensor: Tensor, message: str, hint: str) -> None:
            self._problems.add(Code.BAD_TENSOR, self._spans[f"type:{tensor.name}"], message, hint)

        for before, tensor in zip(signature.inputs, signature.inputs[1:]):
            if before.optional and not tensor.optional:
                report(tensor, f"`{tensor.name}` is required but follows an optional input", "move it up")
        for tensor in (*signature.outputs, *signature.tables):
            if tensor.optional:
                report(tensor, "only an input can be optional", "remove the `?`")
        if self._node.get("outputs") and not signature.outputs and self._complete:
            self._problems.add(
                Code.BAD_TENSOR, self._spans["outputs"], "the op has no output", "write {y: T}"
            )
            self._complete = False

    def _attrs(self, window: WindowAxes | None) -> tuple[Attr, ...]:
        declared: dict[str, Attr] = {}
        for key, value in self._declarations("attrs"):
            self._declare(key, "attr")
            if (attr := read_attr(key.text, value, self._problems)) is None:
                self._complete = False
            else:
                declared[key.text] = attr
        if window is None:
            return tuple(declared.values())
        without = self._section("window").get("without")
        hidden = {*(_texts(without) if without else ()), *(["ksize"] if window.size else ())}
        brought = {
            a.name: a for a in WINDOW_DECLARATIONS if a.name not in hidden and a.name not in self._names
        }
        order = [a.name for a in WINDOW_DECLARATIONS if a.name in brought or a.name in declared]
        return tuple((dict.fromkeys(order) | brought | declared).values())  # type: ignore[arg-type]

    def _window(self) -> WindowAxes | None:
        node = self._node.get("window")
        if node is None or node.get("over") is None:
            written = self._written.get("window")
            self._complete &= written is None or SPEC.fields["window"].is_left_empty(written)
            return None
        if bool(node.get("gives")) == bool(node.get("positions")):
            message = "a window needs one of `gives` and `positions`"
            self._problems.add(Code.MISSING_KEY, node.span, message, "write {over: S, gives: P}")
            self._complete = False
            return None
        positions = node.get("gives") or node.get("positions")
        size = node.get("size").text if node.get("size") else None
        return WindowAxes(node.get("over").text, positions.text, size, gives=bool(node.get("gives")))

    def _layout(self, signature: Signature) -> dict[str, str]:
        tensors = [t.name for t in (*signature.inputs, *signature.outputs) if len(t.axes) >= 2]
        layout = {}
        for key, value in self._section("layout").entries:
            if key.text in tensors:
                layout[key.text], self._spans[f"layout:{key.text}"] = value.text, value.span
            else:
                message = f"`{key.text}` is not a tensor with named axes"
                self._problems.add(Code.UNKNOWN_NAME, key.span, message, suggestion(key.text, tensors))
        return layout

    def _out_quant(self, signature: Signature) -> str | dict[str, tuple[float, int]] | None:
        node = self._node.get("out_quant")
        if isinstance(node, ScalarNode):
            inputs = [tensor.name for tensor in signature.inputs]
            if node.text not in inputs:
                message = f"`{node.text}` is not an input"
                self._problems.add(Code.UNKNOWN_NAME, node.span, message, suggestion(node.text, inputs))
            return node.text
        fixed = {}
        for key, value in node.entries if node else ():
            hint = "write qint8: [scale, zero point]"
            if key.text not in QUANTIZED or len(value.items) != 2:
                self._problems.add(
                    Code.BAD_VALUE, key.span, "expected a quantised dtype and two numbers", hint
                )
                continue
            try:
                quant = checked_quant("out_quant", key.text, (), *value.value)
                fixed[key.text] = quant.scales[0], quant.zero_points[0]
            except Error as error:
                self._problems.add(Code.BAD_VALUE, value.span, str(error), hint)
        return fixed or None

    def _tolerance(self) -> Tolerance | None:
        node = self._section("tolerance")
        if node.get("reason") is None:
            return None
        bounds = {key.text: float(value.value) for key, value in node.entries if key.text != "reason"}
        for name, bound in bounds.items():
            if not 0 <= bound < float("inf"):
                self._problems.add(
                    Code.BAD_VALUE, node.get(name).span, f"`{name}` is {bound}", "write 0 or more"
                )
        return Tolerance(node.get("reason").text.strip(), **bounds)

    def _gradient(self) -> Gradient | None:
        node = self._section("gradient")
        if not all(node.get(key) for key in ("of", "inputs", "outputs")):
            return None
        self._spans |= {f"gradient:{key.text}": value.span for key, value in node.entries}
        inputs, outputs = (
            tuple("".join(item.text.split()) for item in node.get(key).items) for key in ("inputs", "outputs")
        )
        return Gradient(
            node.get("of").text, inputs, outputs, node.get("when").text if node.get("when") else None
        )


def _texts(node: Any) -> tuple[str, ...]:
    return tuple(dict.fromkeys(item.text for item in node.items))
