"""What the rewrites share: new equations, and conditions for the plan."""

import ast
from collections.abc import Iterable, Sequence

from ..._model import operations as build
from ..._model.equations import INT64, REAL, Equation, ExprNode, Index, PlanValue, Read, Reduce, whole_read
from ..._model.spec import Spec
from ..._model.syntax import PlanExpr, call, constant

ON_CPU = ast.Attribute(ast.Name("scope"), "is_cpu")


class Names:
    def __init__(self, spec: Spec) -> None:
        assert spec.plan is not None
        self._taken = {*spec.plan.names, *(each.target for each in spec.equations)}
        self._groups = {"*", *(axis for axis, is_group in spec.plan.axes.items() if is_group)}
        self.is_gradient = bool(spec.signature.subjects)
        self._finite: dict[str, Equation] = {}
        self.real_types = {
            "real",
            *(n for n, d in _types(spec).items() if all("float" in each for each in d)),
        }

    def equation(self, like: Equation, stem: str, indices: Iterable[Index], value: ExprNode) -> Equation:
        """A temporary with a stage of its own."""
        name = f"{like.target}_{stem}"
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return Equation(name, tuple(indices), value, False, like.source, is_apart=True)

    def is_group(self, index: Index) -> bool:
        return index.axis in self._groups

    def is_spoilt(self, like: Equation, factor: Read, added: list[Equation]) -> ExprNode:
        """Whether a tensor holds an infinity or a NaN, where this read reaches."""
        key = f"{factor.tensor}{[getattr(part, 'code', part) for part in factor.subscripts]}"
        if key not in self._finite:
            over = tuple(sorted(factor.indices, key=lambda index: index.name))
            zeros = Reduce(REAL, "sum", build.apply("multiply", factor, build.number(0.0)), over)
            self._finite[key] = self.equation(like, f"zeros_of_{factor.tensor}", (), zeros)
            added.append(self._finite[key])
        total = whole_read(self._finite[key])
        return build.apply("not_equal", total, total)


def _types(spec: Spec) -> dict[str, Sequence[str]]:
    return {"T": [dtype for each in spec.signature.dtypes.values() for dtype in each], **spec.signature.types}


def are_many(least: int, indices: Iterable[Index]) -> ast.expr:
    return call(
        "scope.is_many", constant(least), *(constant(i.axis) for i in sorted(indices, key=lambda i: i.name))
    )


def flag(name: str, test: ast.expr) -> PlanValue:
    return PlanValue(INT64, name, PlanExpr(test))
