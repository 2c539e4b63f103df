"""Python code as trees. They are built here, never changed, and printed once, by `_render`."""

import ast
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, TypeVar

Part = ast.expr | str  # a string is a name, which may have dots
_Tree = TypeVar("_Tree", bound=ast.AST)

# Not `<` and the like, which NaN fails either way.
_AFFIRMED: dict[type, type[ast.cmpop]] = {ast.NotEq: ast.Eq, ast.NotIn: ast.In, ast.IsNot: ast.Is}
_OPPOSITES = _AFFIRMED | {ast.Eq: ast.NotEq, ast.In: ast.NotIn, ast.Is: ast.IsNot}


@dataclass(frozen=True, eq=False)
class PlanExpr:
    """An expression that the plan evaluates. Two are equal if they read the same."""

    tree: ast.expr

    @cached_property
    def _structure(self) -> Hashable:
        return structure(self.tree, {})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PlanExpr) and self._structure == other._structure

    def __hash__(self) -> int:
        return hash(self._structure)


def name(part: Part) -> ast.expr:
    return _dotted(part) if isinstance(part, str) else part


@lru_cache(4096)
def _dotted(text: str) -> ast.expr:
    owner, _, last = text.rpartition(".")
    return ast.Attribute(_dotted(owner), last) if owner else ast.Name(text)


def constant(value: Any) -> ast.expr:
    """Any value that has a literal, records and containers included."""
    return ast.Constant(value)


def call(function: str, /, *args: Part, **keywords: Part | None) -> ast.Call:
    """A keyword that is None is left out."""
    given = [ast.keyword(key, name(value)) for key, value in keywords.items() if value is not None]
    return ast.Call(name(function), [name(arg) for arg in args], given)


def list_of(parts: Iterable[Part]) -> ast.expr:
    return ast.List([name(part) for part in parts])


def several(parts: Sequence[Part]) -> ast.expr:
    """A tuple, or the only part."""
    return name(parts[0]) if len(parts) == 1 else ast.Tuple([name(part) for part in parts])


def assign(target: Part, value: Part) -> ast.stmt:
    return ast.Assign([name(target)], name(value))


def joined(operator: ast.boolop, tests: Iterable[ast.expr]) -> ast.expr:
    parts: list[ast.expr] = []
    for test in tests:
        is_same = isinstance(test, ast.BoolOp) and type(test.op) is type(operator)
        parts += test.values if isinstance(test, ast.BoolOp) and is_same else [test]
    return parts[0] if len(parts) == 1 else ast.BoolOp(operator, parts)


def negated(test: ast.expr) -> ast.expr:
    """The opposite test, with no negation inside another."""
    match test:
        case ast.UnaryOp(ast.Not(), operand):
            return operand
        case ast.Compare(left, [comparison], rights) if type(comparison) in _OPPOSITES:
            return ast.Compare(left, [_OPPOSITES[type(comparison)]()], rights)
        case ast.BoolOp(operator, parts) if _has_negation(test):
            return joined(ast.Or() if isinstance(operator, ast.And) else ast.And(), map(negated, parts))
    return ast.UnaryOp(ast.Not(), test)


def _has_negation(test: ast.expr) -> bool:
    match test:
        case ast.BoolOp(values=parts):
            return any(map(_has_negation, parts))
        case ast.Compare(ops=[comparison]):
            return type(comparison) in _AFFIRMED
    return isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not)


def names_in(*trees: ast.AST) -> set[str]:
    return {node.id for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)}


def substituted(tree: _Tree, values: Mapping[str, ast.expr]) -> _Tree:
    """A copy with these values in place of their names."""

    def copied(part: Any) -> Any:
        if isinstance(part, ast.Name):
            return values.get(part.id, part)
        if isinstance(part, ast.AST) and not isinstance(part, ast.Constant):
            return type(part)(**{field: copied(value) for field, value in ast.iter_fields(part)})
        return [copied(item) for item in part] if isinstance(part, list) else part

    result: _Tree = copied(tree)
    return result


def structure(part: Any, names: Mapping[str, str]) -> Hashable:
    """Equal for trees that read the same, once these names are changed. Keywords may come in any order."""
    match part:
        case ast.Name():
            return "Name", names.get(part.id, part.id)
        case ast.Constant():
            return "Constant", repr(part.value)
        case ast.Call():
            keywords = sorted(part.keywords, key=lambda keyword: keyword.arg or "")
            return "Call", structure([part.func, *part.args, *keywords], names)
        case ast.AST():
            fields = (value for field, value in ast.iter_fields(part) if field not in ("ctx", "type_comment"))
            return type(part).__name__, *(structure(value, names) for value in fields)
        case list() | tuple():
            return tuple(structure(item, names) for item in part)
    return repr(part)
