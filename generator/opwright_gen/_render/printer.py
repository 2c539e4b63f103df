"""Prints Python trees, and notes the names that they use so that a module imports just those."""

import ast
import builtins
import cmath
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from opwright_runtime._plan.helpers import described_helpers

from .._model.syntax import call, names_in, negated
from .imports import import_lines
from .layout import (
    INDENT,
    Fragment,
    brackets,
    chain,
    enclosed,
    lay_out,
    prefixed,
    quoted,
    row,
    tuple_of,
    words_of,
)
from .literals import Records, literal_fragment

# The operators, from those that bind least tightly to those that bind most.
_LEVELS: list[dict[type, str]] = [
    {ast.Lambda: "lambda"},
    {ast.IfExp: "if"},
    {ast.Or: "or"},
    {ast.And: "and"},
    {ast.Not: "not "},
    {ast.Compare: "", ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
    | {ast.Is: "is", ast.IsNot: "is not", ast.In: "in", ast.NotIn: "not in"},
    {ast.BitOr: "|"},
    {ast.BitXor: "^"},
    {ast.BitAnd: "&"},
    {ast.LShift: "<<", ast.RShift: ">>"},
    {ast.Add: "+", ast.Sub: "-"},
    {ast.Mult: "*", ast.MatMult: "@", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"},
    {ast.USub: "-", ast.UAdd: "+", ast.Invert: "~"},
    {ast.Pow: "**"},
]
_SYMBOLS = {operator: symbol for symbols in _LEVELS for operator, symbol in symbols.items()}
_PRECEDENCES = {operator: level for level, symbols in enumerate(_LEVELS) for operator in symbols}
_CONDITIONAL, _OR, _BIT_OR = _PRECEDENCES[ast.IfExp], _PRECEDENCES[ast.Or], _PRECEDENCES[ast.BitOr]
_SIGN, _POWER, _ATOM = _PRECEDENCES[ast.USub], _PRECEDENCES[ast.Pow], len(_LEVELS)
_OWN_BUILTINS = frozenset(
    name for name, helper in described_helpers().items() if helper.function is getattr(builtins, name, None)
)


class Printer:
    """A helper that is one of Python's builtins is printed bare, unless `variables` holds its name."""

    def __init__(self) -> None:
        self.names: set[str] = set()
        self.records: Records = {}
        self.variables: Collection[str] = ()  # of the function that is being printed

    def statement(self, node: ast.stmt, depth: int = 1) -> str:
        """Without the indentation of its first line."""
        match node:
            case ast.Assign():
                targets = [part for target in node.targets for part in (self._outermost(target), " = ")]
                return lay_out(row(*targets, self._outermost(node.value)), depth)
            case ast.AugAssign():
                return self.line(
                    f"{self.fragment(node.target).flat} {_SYMBOLS[type(node.op)]}= ", node.value, depth
                )
            case ast.Expr():
                return self.line("", node.value, depth)
            case ast.Return(ast.expr() as value):
                return self.line("return ", value, depth)
            case ast.Raise(ast.expr() as error):
                return self.line("raise ", error, depth)
            case ast.Assert(test, ast.expr() as message):
                # The message is built only on failure, when the values that it shows make sense.
                failure = ast.Expr(call("helpers.fail", message))
                return self.statement(ast.If(negated(test), [failure], []), depth)
        assert isinstance(node, ast.If)
        body = (self.statement(each, depth + 1) for each in node.body)
        return f"\n{INDENT * (depth + 1)}".join([self.line("if ", node.test, depth, ":"), *body])

    def line(self, before: str, value: ast.expr, depth: int = 0, after: str = "") -> str:
        fragment = prefixed(before, self._outermost(value))
        return lay_out(row(fragment, after) if after else fragment, depth)

    def imports(self, offered: Mapping[str, Collection[str]]) -> list[str]:
        """The lines for those offered names, and the records, that were printed. A name may be `a as b`."""
        used = {module: set(names) for module, names in self.records.items()}
        for module, names in offered.items():
            aliases = (name for name in names if " " in name and name.split()[-1] in self.names)
            used.setdefault(module, set()).update(self.names.intersection(names), aliases)
        return import_lines(used)

    def fragment(self, node: ast.expr, least: int = 0) -> Fragment:
        """In parentheses if it binds less tightly than `least`."""
        if isinstance(node, ast.Name):
            self.names.add(node.id)
            return Fragment(node.id)
        fragment: Fragment = getattr(self, "_" + type(node).__name__)(node)
        fits = not least or _precedence(node) >= least
        return fragment if fits else brackets("(", [fragment], ")", takes_comma=False)

    def _outermost(self, node: ast.expr) -> Fragment:
        fragment = self.fragment(node)
        if isinstance(node, ast.Tuple) and len(node.elts) > 1:
            return replace(fragment, flat=fragment.flat[1:-1])
        return enclosed(fragment)

    def _all(self, nodes: Iterable[ast.expr]) -> list[Fragment]:
        return [self.fragment(node) for node in nodes]

    def _Constant(self, node: ast.Constant) -> Fragment:
        # A variable may be called `float`, so an infinity is written as a number that overflows.
        if node.value is Ellipsis or (isinstance(node.value, (float, complex)) and cmath.isinf(node.value)):
            return Fragment(ast.unparse(node))
        return literal_fragment(node.value, self.records)

    def _Attribute(self, node: ast.Attribute) -> Fragment:
        owner = node.value
        if isinstance(owner, ast.Name):
            if owner.id == "helpers" and node.attr in _OWN_BUILTINS and node.attr not in self.variables:
                return Fragment(node.attr)
            self.names.add(owner.id)
            return Fragment(f"{owner.id}.{node.attr}")
        if isinstance(owner, ast.Constant):
            return Fragment(f"({self.fragment(owner).flat}).{node.attr}")
        return row(self.fragment(node.value, _ATOM), f".{node.attr}")

    def _Call(self, node: ast.Call) -> Fragment:
        function, items = self.fragment(node.func, _ATOM), self._all(node.args)
        for keyword in node.keywords:
            items.append(
                prefixed(f"{keyword.arg}=" if keyword.arg else "**", enclosed(self.fragment(keyword.value)))
            )
        only = type(node.args[0]) if len(items) == len(node.args) == 1 else None
        if only is ast.GeneratorExp:
            return row(function, items[0])
        if only in (ast.Tuple, ast.List, ast.ListComp):
            return row(function, "(", items[0], ")")
        if function.kind == "text":
            return brackets(f"{function.flat}(", items, ")")
        return row(function, brackets("(", items, ")"))

    def _Subscript(self, node: ast.Subscript) -> Fragment:
        inside = node.slice
        items = self._all(inside.elts if isinstance(inside, ast.Tuple) and len(inside.elts) > 1 else [inside])
        if isinstance(inside, ast.Tuple) and len(inside.elts) == 1:
            items = [row(self.fragment(inside.elts[0]), ",")]
        return row(self.fragment(node.value, _ATOM), brackets("[", items, "]", len(items) > 1))

    def _Slice(self, node: ast.Slice) -> Fragment:
        bounds = [node.lower, node.upper, node.step] if node.step else [node.lower, node.upper]
        fragments = [self.fragment(bound, _CONDITIONAL) if bound else "" for bound in bounds]
        return row(*[part for fragment in fragments for part in (":", fragment)][1:])

    def _Starred(self, node: ast.Starred) -> Fragment:
        return prefixed("*", self.fragment(node.value, _BIT_OR))

    def _Tuple(self, node: ast.Tuple) -> Fragment:
        return tuple_of(self._all(node.elts))

    def _List(self, node: ast.List) -> Fragment:
        return brackets("[", self._all(node.elts), "]")

    def _Set(self, node: ast.Set) -> Fragment:
        return brackets("{", self._all(node.elts), "}")

    def _Dict(self, node: ast.Dict) -> Fragment:
        return brackets("{", [self._pair(key, value) for key, value in zip(node.keys, node.values)], "}")

    def _pair(self, key: ast.expr | None, value: ast.expr) -> Fragment:
        if key is None:
            return prefixed("**", self.fragment(value, _BIT_OR))
        return row(self.fragment(key), ": ", enclosed(self.fragment(value)))

    def _ListComp(self, node: Any) -> Fragment:
        variables = self.variables
        self.variables = {*variables, *names_in(*(clause.target for clause in node.generators))}
        parts = [
            self._pair(node.key, node.value) if isinstance(node, ast.DictComp) else self.fragment(node.elt)
        ]
        for clause in node.generators:
            values = enclosed(self.fragment(clause.iter, _OR))
            parts.append(row("for ", self._outermost(clause.target), " in ", values))
            parts += [prefixed("if ", self.fragment(test, _OR)) for test in clause.ifs]
        self.variables = variables
        pair = {ast.ListComp: "[]", ast.GeneratorExp: "()"}.get(type(node), "{}")
        return brackets(pair[0], [chain(parts)], pair[1], takes_comma=False)

    _GeneratorExp = _SetComp = _DictComp = _ListComp

    def _Lambda(self, node: ast.Lambda) -> Fragment:
        return row(f"lambda {ast.unparse(node.args)}".rstrip(), ": ", enclosed(self.fragment(node.body)))

    def _UnaryOp(self, node: ast.UnaryOp) -> Fragment:
        return prefixed(_SYMBOLS[type(node.op)], enclosed(self.fragment(node.operand, _precedence(node) + 1)))

    def _BinOp(self, node: ast.BinOp) -> Fragment:
        level = _precedence(node)
        if level == _POWER:
            left, right = self.fragment(node.left, _ATOM), self.fragment(node.right, _SIGN)
        else:
            left, right = self.fragment(node.left, level), self.fragment(node.right, level + 1)
        earlier = left.parts if left.kind == "chain" and _precedence(node.left) == level else [left]
        return chain([*earlier, prefixed(f"{_SYMBOLS[type(node.op)]} ", right)])

    def _BoolOp(self, node: ast.BoolOp) -> Fragment:
        return self._operations(node, node.values, [node.op] * len(node.values))

    def _Compare(self, node: ast.Compare) -> Fragment:
        return self._operations(node, [node.left, *node.comparators], node.ops)

    def _operations(
        self, node: ast.expr, operands: Sequence[ast.expr], operators: Sequence[ast.AST]
    ) -> Fragment:
        first, *rest = (self.fragment(operand, _precedence(node) + 1) for operand in operands)
        return chain(
            [first, *(prefixed(f"{_SYMBOLS[type(op)]} ", fragment) for op, fragment in zip(operators, rest))]
        )

    def _IfExp(self, node: ast.IfExp) -> Fragment:
        then, test = self.fragment(node.body, _OR), self.fragment(node.test, _OR)
        return chain(
            [then, prefixed("if ", test), prefixed("else ", self.fragment(node.orelse, _CONDITIONAL))]
        )

    def _JoinedStr(self, node: ast.JoinedStr) -> Fragment:
        if not _is_plain(node):
            self.names |= names_in(node)
            return Fragment(ast.unparse(node))
        words = []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                conversion = f"!{chr(part.conversion)}" if part.conversion > 0 else ""
                words.append(f"{{{self.fragment(part.value).flat}{conversion}}}")
            else:
                words += words_of(self.fragment(part).flat[1:-1].replace("{", "{{").replace("}", "}}"))
        return quoted('f"', "".join(words), words)


def _is_plain(string: ast.JoinedStr) -> bool:
    """Whether an f-string can stand in double quotes. Python 3.11 allows none inside it."""
    for part in string.values:
        for node in ast.walk(part):
            match node:
                case ast.Constant(str() | bytes() as text) if node is not part or '"' in str(text):
                    return False
                case ast.JoinedStr() | ast.Lambda() | ast.Dict() | ast.Set() | ast.DictComp() | ast.SetComp():
                    return False
    return True


def _precedence(node: ast.expr) -> int:
    if isinstance(node, (ast.BinOp, ast.UnaryOp, ast.BoolOp)):
        return _PRECEDENCES[type(node.op)]
    if isinstance(node, ast.Constant) and isinstance(node.value, (int, float)) and node.value < 0:
        return _SIGN
    return _PRECEDENCES.get(type(node), _ATOM)
