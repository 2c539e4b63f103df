"""A spec's plan as ordered steps: its own statements, and between them the reading of its inputs' axes."""

import ast

from opwright_runtime._ir.signature import REQUIRED, Tensor

from ..._model.plan import (
    Bind,
    CheckedPlan,
    Cut,
    Pick,
    PlanCode,
    Require,
    Reshape,
    SlideWindow,
    Statement,
    Step,
)
from ..._model.spec import WINDOW_ATTRS, Spec
from ..._model.syntax import assign, constant
from ..._yaml.nodes import ScalarNode
from ..._yaml.problems import Code, Problems, suggestion
from ..attrs import WINDOW_DECLARATIONS
from .integers import is_integer
from .plan_code import Translator, assigned_names
from .snippets import Snippet

_TENSOR_HELPERS = ("comparable", "quantized", "raw", "reduce", "tensor")


def read_plan(
    spec: Spec, text: ScalarNode | None, binds_outputs: bool, problems: Problems
) -> CheckedPlan | None:
    snippet = Snippet(text or ScalarNode("", spec.spans["inputs"]), problems)
    body = snippet.statements()
    return None if body is None else _Orderer(spec, snippet, body).plan(binds_outputs)


def _targets(node: ast.stmt) -> set[str]:
    match node:
        case ast.Assign([ast.Attribute(ast.Name(name))]):
            return {name}
    return set(assigned_names(node))


class _Orderer:
    def __init__(self, spec: Spec, snippet: Snippet, body: list[ast.stmt]) -> None:
        signature = spec.signature
        self._spec, self._snippet, self._problems, self._body = spec, snippet, snippet.problems, body
        self._inputs = {tensor.name: tensor for tensor in signature.inputs}
        self._outputs = {tensor.name: tensor for tensor in signature.outputs}
        self._names = {*self._inputs, *(attr.name for attr in signature.attrs), "out_quant"}
        self._integers = {attr.name for attr in signature.attrs if attr.type.startswith("int")}
        self._unbound = [t for t in (*signature.inputs, *signature.tables) if not isinstance(t.dims, str)]
        self._groups = self._declared_groups()
        self._known: set[str] = set()
        self._picked: dict[object, set[str]] = {}
        self._variables: set[str] = set()
        self._tensors: set[str] = set()
        self._steps: list[Step] = []
        self._must_slide = spec.window is not None

    def plan(self, binds_outputs: bool) -> CheckedPlan:
        self._default_hidden_window_attrs()
        touched = [_targets(node) for node in self._body]
        for number, node in enumerate(self._body):
            self._advance(set().union(*touched[number:]), last=False)
            self._statement(node)
        self._advance(set(), last=True)
        self._check_everything_is_known(binds_outputs)
        axes = {axis: self._groups.get(axis, False) for axis in sorted({*self._known, *self._groups})}
        names, integers = frozenset(self._names | set(axes)), frozenset(self._integers | set(axes))
        tensors = self._tensors - {*self._inputs, *(table.name for table in self._spec.signature.tables)}
        return CheckedPlan(
            tuple(self._steps), names, frozenset(self._variables), axes, integers, frozenset(tensors)
        )

    def _declared_groups(self) -> dict[str, bool]:
        signature, window = self._spec.signature, self._spec.window
        groups = (
            {axis: True for axis in (window.over, window.positions, window.size) if axis} if window else {}
        )
        for tensor in (*signature.inputs, *signature.outputs, *signature.tables):
            span = self._spec.spans[f"type:{tensor.name}"]
            for dim in () if isinstance(tensor.dims, str) else tensor.dims:
                for axis in (factor for factor in dim.factors if isinstance(factor, str)):
                    if groups.setdefault(axis, dim.group) != dim.group:
                        message = f"`{axis}` is a group in one place and a single axis in another"
                        self._problems.add(
                            Code.BAD_TENSOR, span, message, f"write `*{axis}` everywhere or nowhere"
                        )
                    if axis in self._names or axis in self._outputs:
                        message = f"`{axis}` is both an axis and a tensor or attr"
                        self._problems.add(Code.REPEATED_NAME, span, message, "rename one")
        return groups

    def _default_hidden_window_attrs(self) -> None:
        for attr in WINDOW_DECLARATIONS if self._spec.window else ():
            if attr.name not in self._names and attr.default is not REQUIRED:
                default = assign(attr.name, constant(attr.default))
                self._steps.append(Statement(PlanCode(default, assigns=(attr.name,))))
                self._names.add(attr.name)

    def _advance(self, still_assigned: set[str], last: bool) -> None:
        """Read every input's axes, and slide the window, as soon as no later statement bears on them."""
        while True:
            self._slide(still_assigned)
            for tensor in sorted(self._unbound, key=lambda t: t.optional):
                needs = {tensor.name, *tensor.axes, self._spec.signature.layout.get(tensor.name)}
                if not needs & still_assigned and (last or not tensor.optional) and self._is_solvable(tensor):
                    self._bind(tensor)
                    break
            else:
                return

    def _bind(self, tensor: Tensor) -> None:
        axes = [axis for axis in dict.fromkeys(tensor.axes) if isinstance(axis, str)]
        self._steps.append(Bind(tensor.name, tuple(axes)))
        self._unbound.remove(tensor)
        self._learn(*axes)

    def _slide(self, still_assigned: set[str]) -> None:
        window = self._spec.window
        if window is None or not self._must_slide:
            return
        needs = {window.over, window.size or "ksize", window.over if window.gives else window.positions}
        layouts = self._spec.signature.layout.values()
        if needs <= self._names and not {*needs, *WINDOW_ATTRS, *layouts} & still_assigned:
            self._steps.append(SlideWindow())
            self._must_slide = False
            self._learn(window.positions)

    def _is_solvable(self, tensor: Tensor) -> bool:
        """Whether one shape settles its axes: no two unknown groups or factors without a pick between."""
        assert not isinstance(tensor.dims, str)
        open_groups = 0
        for dim in tensor.dims:
            unknown = [f for f in dim.factors if isinstance(f, str) and f not in self._known]
            if dim.factors[0] in self._picked.get(tensor.dims, ()):
                open_groups = 0
            open_groups += dim.group and (len(unknown) == len(dim.factors) or dim.broadcasts)
            if len(unknown) > 1 or open_groups > 1:
                return False
        return True

    def _learn(self, *axes: str) -> None:
        self._known.update(axes)
        self._names.update(axes)
        self._integers.update(axes)

    def _statement(self, node: ast.stmt) -> None:
        translator = Translator(self._snippet, [attr.name for attr in self._spec.signature.attrs])
        match node:
            case ast.Assign([ast.Name(axis)], ast.Call(ast.Name("pick"), [ast.Name() as tensor, axes], [])):
                self._pick(axis, tensor, axes, translator)
            case ast.Assign([ast.Attribute(ast.Name() as tensor, "shape" | "sizes" as field)], value):
                outputs = [t.name for t in self._outputs.values() if t.is_list == (field == "sizes")]
                allowed = [*outputs, *(self._inputs if field == "shape" else ())]
                if tensor.id not in allowed:
                    message = f"`{tensor.id}.{field}` cannot be assigned"
                    self._snippet.report(Code.UNKNOWN_NAME, tensor, message, suggestion(tensor.id, allowed))
                if code := translator.expression(value, self._names):
                    self._steps.append((Reshape if field == "shape" else Cut)(tensor.id, code))
            case _:
                self._assignment(node, translator)

    def _assignment(self, node: ast.stmt, translator: Translator) -> None:
        names = assigned_names(node)
        whole = isinstance(node, ast.Assign) and is_integer(node.value, self._integers)
        is_tensor = isinstance(node, ast.Assign) and self._gives_tensors(node.value)
        self._tensors = self._tensors | set(names) if is_tensor else self._tensors - set(names)
        for name in set(names) & set(self._outputs):
            self._snippet.report(
                Code.BAD_NAME, node, f"the output `{name}` cannot be assigned", "use `same_as`"
            )
        axes = tuple(name for name in names if name[0].isupper() and name not in self._inputs)
        match translator.statement(node, self._names):
            case PlanCode(ast.Assert() as requirement, reads, _, calls):
                self._steps.append(Require(PlanCode(requirement, reads, calls=calls)))
            case PlanCode() as code:
                self._steps.append(Statement(code, axes))
        self._names.update(names)
        self._variables.update(names)
        attrs = {attr.name for attr in self._spec.signature.attrs}
        self._integers = self._integers | set(names) if whole else self._integers - (set(names) - attrs)
        self._learn(*axes)

    def _gives_tensors(self, node: ast.expr) -> bool:
        match node:
            case ast.Name(name):
                return name in self._tensors or name in self._inputs
            case ast.Call(ast.Name(name)):
                return name[0].isupper() or name in _TENSOR_HELPERS
            case ast.IfExp(_, then, otherwise):
                return self._gives_tensors(then) or self._gives_tensors(otherwise)
            case ast.Subscript(several):
                return self._gives_tensors(several)
            case ast.Tuple(parts):
                return bool(parts) and all(map(self._gives_tensors, parts))
        return False

    def _pick(self, axis: str, name: ast.Name, axes: ast.expr, translator: Translator) -> None:
        tensor = self._inputs.get(name.id)
        if tensor is None or isinstance(tensor.dims, str) or (axis,) not in [d.factors for d in tensor.dims]:
            hint = f"name an input that has `{axis}` among its axes"
            self._snippet.report(Code.UNKNOWN_AXIS, name, f"`{name.id}` has no axis `{axis}` to pick", hint)
        else:
            self._picked.setdefault(tensor.dims, set()).add(axis)
            label = axes.id if isinstance(axes, ast.Name) else "axes" if self._groups[axis] else "axis"
            if code := translator.expression(axes, self._names):
                self._steps.append(Pick(axis, tensor.name, code, label))
        self._learn(axis)

    def _check_everything_is_known(self, binds_outputs: bool) -> None:
        spans, signature = self._spec.spans, self._spec.signature
        for tensor in self._unbound:
            message = f"a shape does not settle the axes of `{tensor.name}`"
            hint = "define all but one group or factor in `plan`, by `pick` or by assignment"
            self._problems.add(Code.UNKNOWN_AXIS, spans[f"type:{tensor.name}"], message, hint)
        if self._must_slide and not self._unbound:
            hint = "name groups that an input or `plan` defines, and keep or assign `ksize`"
            self._problems.add(Code.UNKNOWN_AXIS, spans["window"], "the window's axes are not known", hint)
        for name, variable in signature.layout.items():
            if variable not in self._names:
                hint = suggestion(variable, self._names)
                self._problems.add(
                    Code.UNKNOWN_NAME, spans[f"layout:{name}"], f"unknown name `{variable}`", hint
                )
        for tensor in signature.tables:
            if tensor.name not in self._variables or isinstance(tensor.dims, str):
                message = f"the table `{tensor.name}` needs named axes and a value"
                self._problems.add(
                    Code.BAD_TENSOR, spans[f"type:{tensor.name}"], message, "assign it in `plan`"
                )
        for tensor in signature.outputs if binds_outputs and not (self._unbound or self._must_slide) else ():
            self._check_output(tensor)

    def _check_output(self, tensor: Tensor) -> None:
        span = self._spec.spans[f"type:{tensor.name}"]
        for axis in tensor.axes:
            if isinstance(axis, str) and axis not in self._known:
                message = f"no input has the axis `{axis}`, and `plan` does not define it"
                self._problems.add(Code.UNKNOWN_AXIS, span, message, suggestion(axis, self._known))
        is_cut = any(isinstance(step, Cut) and step.tensor == tensor.name for step in self._steps)
        if tensor.is_list and not (is_cut and len(self._picked.get(tensor.dims, ())) == 1):
            hint = f"pick one axis of an input with the same pattern, and assign `{tensor.name}.sizes`"
            self._problems.add(Code.BAD_TENSOR, span, f"nothing says how to cut `{tensor.name}`", hint)
