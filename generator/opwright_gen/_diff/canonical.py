"""A spec's formula and reference in a form that its spelling does not affect."""

import ast
import hashlib
import re
from collections.abc import Collection, Mapping, Sequence

from opwright_runtime._dtypes import is_real
from opwright_runtime._ir.signature import Signature

from .._check.language.reference_code import ReferenceFunctions
from .._model import equations as nodes
from .._model.equations import in_order
from .._model.plan import Bind, Slide, Statement
from .._model.spec import Spec

# Text in quotes is matched whole, and so is never taken for a name.
_WORD = re.compile(r"""'[^'\n]*'|"[^"\n]*"|(?<![.\w])[A-Za-z_]\w*""")
_FAILURE = ": helpers.fail("


def renames(old: Signature, new: Signature) -> dict[str, str]:
    """The old name of each tensor and axis that has only been renamed, which callers cannot see."""
    found: dict[str, str] = {}
    before, after = (*old.inputs, *old.outputs), (*new.inputs, *new.outputs)
    for was, now in (*zip(old.inputs, new.inputs), *zip(old.outputs, new.outputs)):
        if now.name not in [t.name for t in before] and was.name not in [t.name for t in after]:
            found[now.name] = was.name
    by_name = {tensor.name: tensor for tensor in before}
    axes: set[tuple[str, str]] = set()
    for now in after:
        name = found.get(now.name, now.name)
        old_axes = by_name[name].axes if name in by_name else ()
        for axis, old_axis in zip(now.axes, old_axes) if len(old_axes) == len(now.axes) else ():
            if isinstance(axis, str) and isinstance(old_axis, str):
                axes.add((axis, old_axis))
    # Axes that were joined, split or moved within one tensor have not merely been renamed.
    is_one_to_one = len(axes) == len(dict(axes)) == len({old_axis for _, old_axis in axes})
    return found | (dict(sorted(axes)) if is_one_to_one else {})


def renamed(text: str, names: Mapping[str, str]) -> str:
    return _WORD.sub(lambda word: names.get(word[0], word[0]), text)


class Canonical:
    def __init__(self, spec: Spec, functions: ReferenceFunctions, names: Mapping[str, str]) -> None:
        assert spec.plan is not None
        self._spec, self._functions, self._plan = spec, functions, spec.plan
        signature = spec.signature
        declared = {t.name for t in (*signature.inputs, *signature.outputs)}
        declared |= {attr.name for attr in signature.attrs}
        self._declared = declared - {tensor.name for tensor in signature.outputs}
        assigned = dict.fromkeys(name for code in self._plan.codes for name in code.assigns)
        local = [name for name in assigned if name not in declared and not name[0].isupper()]
        self._names = {name: f"variable{n}" for n, name in enumerate(local) if name != "out_quant"} | dict(
            names
        )
        self._tensors = dict(names)
        for axis, old in names.items():
            for suffix in ("", "_2", "_3", "_tap") if axis in self._plan.axes else ():
                self._names[f"_{axis.lower()}{suffix}"] = f"_{old.lower()}{suffix}"
        self._is_real = all(is_real(dtype) for group in signature.dtypes.values() for dtype in group)

    def conditions(self) -> dict[str, str]:
        """What the plan requires, without its messages, and how to show each."""
        tests = [
            code.python.partition(_FAILURE)[0] for code in self._plan.codes if _is_condition(code.python)
        ]
        spelt = [ast.unparse(ast.parse(test.removeprefix("if not "))) for test in tests]
        return {self._text(test): re.sub(r"helpers\.|planner, ", "", test) for test in spelt}

    def plan(self) -> list[str]:
        spec, lines = self._spec, []
        for step in self._plan.steps:
            if not isinstance(step, Bind | Slide) and not _is_condition(step.code.python):
                subject = "" if isinstance(step, Statement) else f"{getattr(step, 'axis', '')} {step.tensor}"
                lines.append(f"{type(step).__name__} {subject} {step.code.python}")
        lines += sorted(f"{tensor.name} {tensor}" for tensor in spec.signature.tables)
        lines += sorted(self._text(f"{name} {layout}") for name, layout in spec.signature.layout.items())
        return [self._text(line) for line in (*lines, str(spec.window))]

    def formula(self) -> dict[str, str]:
        """For each output, under its old name."""
        spec = self._spec
        outputs = {self._tensors.get(t.name, t.name): t.name for t in spec.signature.outputs}
        if spec.same_as is not None or spec.algorithm is not None:
            whole = self._text(spec.same_as.python) if spec.same_as else f"algorithm {spec.algorithm}"
            return dict.fromkeys(outputs, whole)
        digests: dict[nodes.Node, str] = {}
        targets: dict[str, tuple[str, tuple[nodes.Index, ...]]] = {}
        for equation in spec.equations:
            for node in in_order(equation.value):
                digests[node] = digests.get(node) or self._digest(node, digests, targets)
            targets[equation.target] = digests[equation.value], equation.indices
        return {old: targets[name][0] for old, name in outputs.items()}

    def reference(self) -> list[str]:
        """Its code, and that of every definition that it can reach in the library's Python files."""
        reference = self._spec.reference
        lines = [_plain_reference(reference.lines, self._tensors, self._declared)] if reference else []
        definitions = self._functions.definitions
        found: dict[str, list[str]] = {}
        pending = re.findall(r"\w+", " ".join(lines)) if reference and reference.files else []
        while pending:
            if (name := pending.pop()) in definitions and name not in found:
                found[name] = definitions[name]
                pending += re.findall(r"\w+", " ".join(definitions[name]))
        return lines + sorted(text for texts in found.values() for text in texts)

    def _digest(
        self,
        node: nodes.Node,
        digests: Mapping[nodes.Node, str],
        targets: Mapping[str, tuple[str, tuple[nodes.Index, ...]]],
    ) -> str:
        detail: object
        match node:
            case nodes.Named():
                return digests[node.value]
            case nodes.Read(tensor=tensor) if tensor in targets:
                digest, indices = targets[tensor]
                if tuple(getattr(part, "bare", None) for part in node.subscripts) == indices:
                    return digest  # a name for a part of the formula changes nothing
                detail = digest, self._indices(indices), self._subscripts(node)
            case nodes.Read():
                detail = self._text(node.tensor), self._subscripts(node)
            case nodes.Constant():
                detail = float(node.value) if self._is_real else node.value
            case nodes.PlanValue():
                detail = "extent" if node.code.startswith("scope.extent") else self._text(node.code)
            case nodes.Position():
                detail = self._indices(node.of)
            case nodes.Apply():
                detail = node.operation, sorted(node.type) if node.operation == "convert" else None
            case nodes.Reduce():
                detail = node.kind, self._indices(node.over), node.window and node.window.inverse
            case nodes.Scatter():
                detail = node.kind, self._indices((*node.over, *(index for index, _ in node.places)))
            case _:
                detail = None
        text = repr((type(node).__name__, detail, [digests[child] for child in node.children]))
        return hashlib.sha256(text.encode()).hexdigest()

    def _subscripts(self, read: nodes.Read) -> list[str]:
        codes = [part.code if isinstance(part, nodes.Affine) else "" for part in read.subscripts]
        return [self._text(code) for code in (*codes, read.outside or "")]

    def _indices(self, indices: tuple[nodes.Index, ...]) -> list[str]:
        return [self._text(nodes.variable(index)) for index in indices]

    def _text(self, code: str) -> str:
        # The plan hands a scalar input to its scope by name, in quotes.
        return renamed(re.sub(r"(?<=scope\.scalar\()'(\w+)'", r"\1", code), self._names)


def _plain_reference(lines: Sequence[str], names: Mapping[str, str], given: Collection[str]) -> str:
    """With its own variables numbered, and its result returned at once."""
    tree = ast.parse("\n".join(lines))
    match tree.body[-2:]:
        case [ast.Assign([ast.Name(name)], value), ast.Return(ast.Name(result))] if name == result:
            tree.body[-2:] = [ast.Return(value)]
    used = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    own = dict.fromkeys(n.id for n in used if isinstance(n.ctx, ast.Store) and n.id not in given)
    spellings = {**names, **{name: f"_variable{number}" for number, name in enumerate(own)}}
    for node in used:
        node.id = spellings.get(node.id, node.id)
    return ast.unparse(tree)


def _is_condition(code: str) -> bool:
    return code.startswith("if not ") and _FAILURE in code
