"""Prints Python trees, and notes the names that they use so that a module imports just those."""

import ast
import builtins
import cmath
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import IntEnum, auto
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
    quoted,
    row,
    tuple_of,
    words_of,
)
from .literals import Records, literal_piece


class _Precedence(IntEnum):
    LAMBDA = auto()
    CONDITIONAL = auto()
    OR = auto()
    AND = auto()
    NOT = auto()
    COMPARISON = auto()
    BIT_OR = auto()
    BIT_XOR = auto()
    BIT_AND = auto()
    SHIFT = auto()
    SUM = auto()
    PRODUCT = auto()
    SIGN = auto()
    POWER = auto()
    ATOM = auto()


_LEVELS: dict[_Precedence, dict[type, str]] = {
    _Precedence.OR: {ast.Or: "or"},
    _Precedence.AND: {ast.And: "and"},
    _Precedence.NOT: {ast.Not: "not "},
    _Precedence.COMPARISON: {
        ast.Eq: "==",
        ast.NotEq: "!=",
        ast.Lt: "<",
        ast.LtE: "<=",
        ast.Gt: ">",
        ast.GtE: ">=",
    }
    | {ast.Is: "is", ast.IsNot: "is not", ast.In: "in", ast.NotIn: "not in"},
    _Precedence.BIT_OR: {ast.BitOr: "|"},
    _Precedence.BIT_XOR: {ast.BitXor: "^"},
    _Precedence.BIT_AND: {ast.BitAnd: "&"},
    _Precedence.SHIFT: {ast.LShift: "<<", ast.RShift: ">>"},
    _Precedence.SUM: {ast.Add: "+", ast.Sub: "-"},
    _Precedence.PRODUCT: {ast.Mult: "*", ast.MatMult: "@", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"},
    _Precedence.SIGN: {ast.USub: "-", ast.UAdd: "+", ast.Invert: "~"},
    _Precedence.POWER: {ast.Pow: "**"},
}
_SYMBOLS = {operator: symbol for symbols in _LEVELS.values() for operator, symbol in symbols.items()}
_PRECEDENCES = {operator: level for level, symbols in _LEVELS.items() for operator in symbols}
_OTHER_PRECEDENCES = {
    ast.Lambda: _Precedence.LAMBDA,
    ast.IfExp: _Precedence.CONDITIONAL,
    ast.Compare: _Precedence.COMPARISON,
}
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
                    f"{self.piece(node.target).flat} {_SYMBOLS[type(node.op)]}= ", node.value, depth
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
        return lay_out(row(before, self._outermost(value), after), depth)

    def imports(self, offered: Mapping[str, Iterable[str]]) -> list[str]:
        """The lines for those offered names, and the records, that were printed. A name may be `a as b`."""
        used = {module: set(names) for module, names in self.records.items()}
        for module, names in offered.items():
            used.setdefault(module, set()).update(name for name in names if name.split()[-1] in self.names)
        return import_lines(used)

    def piece(self, node: ast.expr, least: int = _Precedence.LAMBDA) -> Fragment:
        """In parentheses if it binds less tightly than `least`."""
        if isinstance(node, ast.Name):
            self.names.add(node.id)
            return Fragment(node.id)
        piece: Fragment = getattr(self, f"_{type(node).__name__}")(node)
        return piece if _precedence(node) >= least else brackets("(", [piece], ")", takes_comma=False)

    def _outermost(self, node: ast.expr) -> Fragment:
        piece = self.piece(node)
        if isinstance(node, ast.Tuple) and len(node.elts) > 1:
            return piece._replace(flat=piece.flat[1:-1])
        return enclosed(piece)

    def _all(self, nodes: Iterable[ast.expr]) -> list[Fragment]:
        return [self.piece(node) for node in nodes]

    def _Constant(self, node: ast.Constant) -> Fragment:
        # A variable may be called `float`, so an infinity is written as a number that overflows.
        if node.value is Ellipsis or (isinstance(node.value, float | complex) and cmath.isinf(node.value)):
            return Fragment(ast.unparse(node))
        return literal_piece(node.value, self.records)

    def _Attribute(self, node: ast.Attribute) -> Fragment:
        match node:
            case ast.Attribute(ast.Name("helpers"), name) if (
                name in _OWN_BUILTINS and name not in self.variables
            ):
                return Fragment(name)
            case ast.Attribute(ast.Name() as owner):
                return Fragment(f"{self.piece(owner).flat}.{node.attr}")
            case ast.Attribute(ast.Constant() as number):
                return Fragment(f"({self.piece(number).flat}).{node.attr}")
        return row(self.piece(node.value, _Precedence.ATOM), f".{node.attr}")

    def _Call(self, node: ast.Call) -> Fragment:
        function, items = self.piece(node.func, _Precedence.ATOM), self._all(node.args)
        for keyword in node.keywords:
            items.append(row(f"{keyword.arg}=" if keyword.arg else "**", enclosed(self.piece(keyword.value))))
        if len(items) == len(node.args) == 1 and isinstance(node.args[0], ast.GeneratorExp):
            return row(function, items[0])
        if len(items) == len(node.args) == 1 and isinstance(
            node.args[0], ast.Tuple | ast.List | ast.ListComp
        ):
            return row(function, "(", items[0], ")")
        if function.kind == "text":
            return brackets(f"{function.flat}(", items, ")")
        return row(function, brackets("(", items, ")"))

    def _Subscript(self, node: ast.Subscript) -> Fragment:
        inside = node.slice
        items = self._all(inside.elts if isinstance(inside, ast.Tuple) and len(inside.elts) > 1 else [inside])
        if isinstance(inside, ast.Tuple) and len(inside.elts) == 1:
            items = [row(self.piece(inside.elts[0]), ",")]
        return row(self.piece(node.value, _Precedence.ATOM), brackets("[", items, "]", len(items) > 1))

    def _Slice(self, node: ast.Slice) -> Fragment:
        bounds = [node.lower, node.upper, node.step] if node.step else [node.lower, node.upper]
        pieces = [self.piece(bound, _Precedence.CONDITIONAL) if bound else "" for bound in bounds]
        return row(*[part for piece in pieces for part in (":", piece)][1:])

    def _Starred(self, node: ast.Starred) -> Fragment:
        return row("*", self.piece(node.value, _Precedence.BIT_OR))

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
            return row("**", self.piece(value, _Precedence.BIT_OR))
        return row(self.piece(key), ": ", enclosed(self.piece(value)))

    def _ListComp(self, node: Any) -> Fragment:
        variables = self.variables
        self.variables = {*variables, *names_in(*(clause.target for clause in node.generators))}
        parts = [self._pair(node.key, node.value) if isinstance(node, ast.DictComp) else self.piece(node.elt)]
        for clause in node.generators:
            values = enclosed(self.piece(clause.iter, _Precedence.OR))
            parts.append(row("for ", self._outermost(clause.target), " in ", values))
            parts += [row("if ", self.piece(test, _Precedence.OR)) for test in clause.ifs]
        self.variables = variables
        pair = {ast.ListComp: "[]", ast.GeneratorExp: "()"}.get(type(node), "{}")
        return brackets(pair[0], [chain(parts)], pair[1], takes_comma=False)

    _GeneratorExp = _SetComp = _DictComp = _ListComp

    def _Lambda(self, node: ast.Lambda) -> Fragment:
        return row(f"lambda {ast.unparse(node.args)}".rstrip(), ": ", enclosed(self.piece(node.body)))

    def _UnaryOp(self, node: ast.UnaryOp) -> Fragment:
        return row(_SYMBOLS[type(node.op)], enclosed(self.piece(node.operand, _precedence(node) + 1)))

    def _BinOp(self, node: ast.BinOp) -> Fragment:
        level = _precedence(node)
        if level == _Precedence.POWER:
            left, right = self.piece(node.left, _Precedence.ATOM), self.piece(node.right, _Precedence.SIGN)
        else:
            left, right = self.piece(node.left, level), self.piece(node.right, level + 1)
        earlier = left.parts if left.kind == "chain" and _precedence(node.left) == level else [left]
        return chain([*earlier, row(f"{_SYMBOLS[type(node.op)]} ", right)])

    def _BoolOp(self, node: ast.BoolOp) -> Fragment:
        return self._operations(node, node.values, [node.op] * len(node.values))

    def _Compare(self, node: ast.Compare) -> Fragment:
        return self._operations(node, [node.left, *node.comparators], node.ops)

    def _operations(
        self, node: ast.expr, operands: Sequence[ast.expr], operators: Sequence[ast.AST]
    ) -> Fragment:
        first, *rest = (self.piece(operand, _precedence(node) + 1) for operand in operands)
        return chain([first, *(row(f"{_SYMBOLS[type(op)]} ", piece) for op, piece in zip(operators, rest))])

    def _IfExp(self, node: ast.IfExp) -> Fragment:
        then, test = self.piece(node.body, _Precedence.OR), self.piece(node.test, _Precedence.OR)
        return chain([then, row("if ", test), row("else ", self.piece(node.orelse, _Precedence.CONDITIONAL))])

    def _JoinedStr(self, node: ast.JoinedStr) -> Fragment:
        if not _is_plain(node):
            self.names |= names_in(node)
            return Fragment(ast.unparse(node))
        words = []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                conversion = f"!{chr(part.conversion)}" if part.conversion > 0 else ""
                words.append(f"{{{self.piece(part.value).flat}{conversion}}}")
            else:
                words += words_of(self.piece(part).flat[1:-1].replace("{", "{{").replace("}", "}}"))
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


def _precedence(node: ast.expr) -> _Precedence:
    match node:
        case ast.BinOp(op=operator) | ast.UnaryOp(op=operator) | ast.BoolOp(op=operator):
            return _PRECEDENCES[type(operator)]
        case ast.Constant(int() | float() as number) if number < 0:
            return _Precedence.SIGN
    return _OTHER_PRECEDENCES.get(type(node), _Precedence.ATOM)
