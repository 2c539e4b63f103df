"""Plan code: checked against a small subset of Python, and rewritten for the generated package."""

import ast
from collections.abc import Collection, Sequence
from typing import TypeVar

from opwright_runtime._plan.helpers import described_helpers

from ..._model import syntax
from ..._model.plan import OpCall, PlanCode
from ..._yaml.nodes import ScalarNode
from ..._yaml.problems import Code, Problems, suggestion
from .snippets import Snippet, quote_code

TAKEN_NAMES = frozenset({"out", "out_quant", "attrs", "planner", "scope", "helpers", "np", "math"})
CONSTANTS = frozenset({"inf", "nan", "pi"})

_Tree = TypeVar("_Tree", bound=ast.AST)
_ATTRIBUTES = ("shape", "ndim", "size", "dtype", "quant", "scale", "zero_point", "axis")
_PLAIN = (
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Constant, ast.Subscript, ast.Slice),
    *(ast.List, ast.Tuple, ast.Dict, ast.Starred, ast.JoinedStr, ast.FormattedValue),
    *(ast.operator, ast.unaryop, ast.boolop, ast.cmpop, ast.expr_context),
)


def expression(scalar: ScalarNode, names: Collection[str], problems: Problems) -> PlanCode[ast.expr] | None:
    """Check one expression over these names. None means that a problem has been reported."""
    snippet = Snippet(scalar, problems)
    node = only_expression(snippet)
    return None if node is None else Translator(snippet).expression(node, names)


def only_expression(snippet: Snippet) -> ast.expr | None:
    match snippet.statements():
        case None:
            return None
        case [ast.Expr(value=value)]:
            return value
    snippet.problems.add(
        Code.FORBIDDEN_SYNTAX, snippet.scalar.span, "expected one expression", "remove the rest"
    )
    return None


def assigned_names(node: ast.stmt) -> tuple[str, ...]:
    targets = node.targets if isinstance(node, ast.Assign) else []
    found = (part for target in targets for part in ast.walk(target))
    return tuple(part.id for part in found if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store))


class Translator(ast.NodeTransformer):
    """Checks and rewrites one expression or statement, whose tree it uses up."""

    def __init__(self, snippet: Snippet, attrs: Sequence[str] | None = None) -> None:
        self._snippet = snippet
        self._attrs = attrs  # what `**attrs` stands for
        self._names: Collection[str] = ()
        self._locals: list[str] = []
        self._reads: set[str] = set()
        self._calls: list[OpCall] = []
        self._errors = snippet.problems.errors

    def expression(self, node: ast.expr, names: Collection[str]) -> PlanCode[ast.expr] | None:
        self._names = names
        return self._result(self.visit(node), ())

    def statement(self, node: ast.stmt, names: Collection[str]) -> PlanCode[ast.stmt] | None:
        self._names = names
        match node:
            case ast.Assign():
                node.value = self.visit(node.value)
                for target in node.targets:
                    self._check_target(target)
                return self._result(node, assigned_names(node))
            case ast.Expr(ast.Call(ast.Name("require"), [test, message], [])):
                return self._result(ast.Assert(self.visit(test), self.visit(message)), ())
            case ast.Expr(ast.Call(ast.Name(name)) as call) if name.startswith("check_"):
                return self._result(ast.Expr(self.visit(call)), ())
        hint = "write `name = value` or `require(condition, message)`"
        self._snippet.report(Code.FORBIDDEN_SYNTAX, node, f"{quote_code(node)} is not allowed here", hint)
        return None

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, _PLAIN):
            return super().generic_visit(node)
        hint = "plan code has only expressions, comprehensions and calls of helpers and ops"
        self._snippet.report(Code.FORBIDDEN_SYNTAX, node, f"{quote_code(node)} is not allowed here", hint)
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id in self._locals:
            return node
        if node.id in self._names:
            self._reads.add(node.id)
        elif node.id in CONSTANTS:
            return syntax.name(f"helpers.{node.id}")
        else:
            hint = suggestion(node.id, [*self._names, *self._locals])
            self._snippet.report(Code.UNKNOWN_NAME, node, f"unknown name `{node.id}`", hint)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if node.attr not in _ATTRIBUTES:
            hint = suggestion(node.attr, _ATTRIBUTES)
            self._snippet.report(Code.FORBIDDEN_SYNTAX, node, f"`.{node.attr}` is not allowed", hint)
        node.value = self.visit(node.value)
        return node

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> ast.AST:
        outside = len(self._locals)
        for clause in node.generators:
            clause.iter = self.visit(clause.iter)
            clause.is_async = 0
            self._check_target(clause.target)
            self._locals += [part.id for part in ast.walk(clause.target) if isinstance(part, ast.Name)]
            clause.ifs = [self.visit(test) for test in clause.ifs]
        node.elt = self.visit(node.elt)
        del self._locals[outside:]
        return node

    visit_GeneratorExp = visit_ListComp

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if not isinstance(node.func, ast.Name):
            message = f"{quote_code(node.func)} cannot be called"
            self._snippet.report(Code.FORBIDDEN_SYNTAX, node.func, message, "call a helper or an op by name")
            return node
        name = node.func.id
        lead: list[ast.expr]
        if name[0].isupper():
            self._note_call(node.func, node.args, node.keywords)
            lead, node.func = [ast.Constant(name)], syntax.name("planner.call")
        elif name == "reduce" and node.args and isinstance(op := node.args[0], ast.Name):
            self._note_call(op, [ast.Starred(op)], node.keywords)
            lead, node.func, node.args = [ast.Constant(op.id)], syntax.name("helpers.reduce"), node.args[1:]
        else:
            self._check_helper(node, node.func)
            lead, node.func = [], syntax.name(f"helpers.{name}")
        if name in described_helpers() and described_helpers()[name].takes_planner:
            lead.insert(0, ast.Name("planner"))
        node.args = [*lead, *map(self.visit, node.args)]
        node.keywords = [self._keyword(keyword, name[0].isupper()) for keyword in node.keywords]
        return node

    def _note_call(self, op: ast.Name, args: Sequence[ast.expr], keywords: list[ast.keyword]) -> None:
        count = None if any(isinstance(arg, ast.Starred) for arg in args) else len(args)
        attrs = tuple(keyword.arg for keyword in keywords if keyword.arg and keyword.arg != "out_quant")
        inherited = tuple(self._attrs or ()) if any(keyword.arg is None for keyword in keywords) else ()
        self._calls.append(OpCall(op.id, count, attrs, self._snippet.span(op), inherited))

    def _check_helper(self, node: ast.Call, name: ast.Name) -> None:
        helper = described_helpers().get(name.id)
        if helper is None:
            hint = suggestion(name.id, described_helpers())
            self._snippet.report(Code.UNKNOWN_NAME, name, f"unknown function `{name.id}`", hint)
        elif helper.signature is not None and not any(isinstance(arg, ast.Starred) for arg in node.args):
            try:
                helper.signature.bind(*node.args, **{word.arg: 0 for word in node.keywords if word.arg})
            except TypeError as error:
                hint = f"it takes ({', '.join(helper.signature.parameters)})"
                self._snippet.report(Code.BAD_CALL, name, f"`{name.id}`: {error}", hint)

    def _keyword(self, keyword: ast.keyword, of_op: bool) -> ast.keyword:
        if keyword.arg is not None:
            return ast.keyword(keyword.arg, self.visit(keyword.value))
        if self._attrs is not None and of_op and ast.unparse(keyword.value) == "attrs":
            values = ast.Dict([ast.Constant(a) for a in self._attrs], [ast.Name(a) for a in self._attrs])
            return ast.keyword("_inherited", values)
        hint = "only a spec's own calls of ops take `**attrs`"
        self._snippet.report(Code.FORBIDDEN_SYNTAX, keyword, "`**` is not allowed here", hint)
        return keyword

    def _check_target(self, target: ast.expr) -> None:
        match target:
            case ast.Tuple(elts=parts) | ast.List(elts=parts):
                for part in parts:
                    self._check_target(part)
            case ast.Starred(value=part):
                self._check_target(part)
            case ast.Name(id=name):
                if (name in TAKEN_NAMES and name != "out_quant") or (name.startswith("_") and name != "_"):
                    self._snippet.report(
                        Code.BAD_NAME, target, f"the name `{name}` is taken", "choose another"
                    )
            case _:
                message = f"{quote_code(target)} cannot be assigned"
                self._snippet.report(Code.FORBIDDEN_SYNTAX, target, message, "assign to a name")

    def _result(self, tree: _Tree, assigns: tuple[str, ...]) -> PlanCode[_Tree] | None:
        if self._snippet.problems.errors > self._errors:
            return None
        return PlanCode(tree, frozenset(self._reads), assigns, tuple(self._calls))
