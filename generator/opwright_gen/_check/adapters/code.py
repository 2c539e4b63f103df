"""Plan code in an entry: it may call conversions, and a name that nothing defines is an attr of the node."""

import ast
import inspect
import sys
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

from opwright_runtime._adapters.conversions import offered
from opwright_runtime._plan.helpers import described_helpers

from ..._model import syntax
from ..._model.plan import OpCall, PlanCode
from ..._yaml.nodes import ScalarNode
from ..._yaml.problems import Code, Problems, Span, suggestion
from ..language.plan_code import CONSTANTS, TAKEN_NAMES, Translator, assigned_names
from ..language.snippets import Snippet

ABOUT_NODE = ("opset", "output_count", "output_dtype", "out_quant")
TAKEN = TAKEN_NAMES | {"conversions"}
_LOST = syntax.constant(None)  # stands for code whose problem has been reported
_signature = cache(inspect.signature)
_Tree = TypeVar("_Tree", bound=ast.AST)


class _EntryTranslator(Translator):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        if not isinstance(node.func, ast.Name) or node.func.id[0].isupper():
            return super().visit_Call(node)
        name, span = node.func.id, self._snippet.span(node.func)
        function = offered().get(name)
        if function is None and name not in described_helpers():
            hint = suggestion(name, [*described_helpers(), *offered()])
            self._snippet.report(Code.UNKNOWN_NAME, node.func, f"unknown function `{name}`", hint)
            return node
        if function is None:
            return super().visit_Call(node)
        signature = _signature(function)
        lead = [ast.Name("planner")] if next(iter(signature.parameters), "") == "planner" else []
        node.args = [*lead, *map(self.visit, node.args)]
        node.keywords = [self._keyword(keyword, of_op=False) for keyword in node.keywords]
        if not any(isinstance(arg, ast.Starred) for arg in node.args):
            try:
                signature.bind(*node.args, **{word.arg: 0 for word in node.keywords if word.arg})
            except TypeError as error:
                hint = f"it takes ({', '.join(list(signature.parameters)[len(lead) :])})"
                self._snippet.report(Code.BAD_CALL, node.func, f"`{name}`: {error}", hint)
        self._calls += [OpCall(op, None, (), span) for op in _ops_called_by(function)]
        node.func = syntax.name(f"conversions.{name}")
        return node


class Block:
    """Collects the lines of one generated function. `may_be_attr` says which undefined names are allowed."""

    def __init__(
        self, defined: Iterable[str], may_be_attr: Callable[[str], bool], problems: Problems
    ) -> None:
        self.defined = set(defined)
        self.lines: list[ast.stmt] = []
        self.calls: list[OpCall] = []
        self.parameters: set[str] = set()
        self.implicit: list[str] = []
        self.assigned: set[str] = set()
        self.unread: dict[str, Span] = {}  # assigned alone, and not read since
        self._may_be_attr, self._problems = may_be_attr, problems

    def read(self, names: Iterable[str]) -> None:
        for name in sorted(names):
            self.unread.pop(name, None)
            if name not in self.defined:
                self.defined.add(name)
                self.implicit.append(name)
            if name not in self.assigned:
                self.parameters.add(name)

    def assign(self, names: Iterable[str]) -> None:
        self.assigned.update(names)
        self.defined |= self.assigned

    def statements(self, scalar: ScalarNode) -> None:
        snippet = Snippet(scalar, self._problems)
        for node in snippet.statements() or ():
            self._statement(snippet, node)

    def value(self, scalar: ScalarNode) -> ast.expr:
        """Add the statements, and give the expression that ends them."""
        snippet = Snippet(scalar, self._problems)
        body = snippet.statements()
        if body is None:
            return _LOST
        if not body or not isinstance(last := body[-1], ast.Expr):
            self._problems.add(
                Code.BAD_ADAPTER, scalar.span, "the code gives no value", "end it with an expression"
            )
            return _LOST
        for node in body[:-1]:
            self._statement(snippet, node)
        code = _EntryTranslator(snippet).expression(last.value, self._visible(last))
        return _LOST if code is None else self._note(code)

    def _statement(self, snippet: Snippet, node: ast.stmt) -> None:
        if code := _EntryTranslator(snippet).statement(node, self._visible(node)):
            self.lines.append(self._note(code))
        self.assign(assigned_names(node))
        match node:
            case ast.Assign(targets=[ast.Name() as target]):
                self.unread[target.id] = snippet.span(target)

    def _visible(self, node: ast.AST) -> set[str]:
        names = syntax.names_in(node) - TAKEN - CONSTANTS
        return self.defined | set(filter(self._may_be_attr, names))

    def _note(self, code: PlanCode[_Tree]) -> _Tree:
        self.read(code.reads)
        self.calls += code.calls
        return code.tree


@cache
def _ops_called_by(function: Callable[..., Any]) -> list[str]:
    """The ops that a conversion, or a function of its module that it uses, names in `planner.call`."""
    definitions = _definitions(function.__module__)
    reached, ops = [function.__name__], set()
    for name in reached:
        for node in ast.walk(definitions[name]):
            match node:
                case ast.Call(ast.Attribute(attr="call"), [ast.Constant(str(op)), *_]):
                    ops.add(op)
                case ast.Name(id=used) if used in definitions and used not in reached:
                    reached.append(used)
    return sorted(ops)


@cache
def _definitions(module: str) -> dict[str, ast.FunctionDef]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
