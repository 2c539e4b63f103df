"""Python text inside a YAML scalar: parsing it within limits, and reporting at its own positions."""

import ast
import re
import warnings

from ..._yaml.nodes import MAX_DEPTH, ScalarNode
from ..._yaml.problems import Code, Problems, Span

MAX_CHARACTERS = 20_000
_TOKEN = re.compile(r"\w+|\S")
_FEW_TOKENS = MAX_DEPTH - 8  # too few to nest that deep, so the tree need not be walked


class Snippet:
    def __init__(self, scalar: ScalarNode, problems: Problems) -> None:
        self.scalar, self.problems = scalar, problems
        self._lines = scalar.text.split("\n")

    def statements(self) -> list[ast.stmt] | None:
        """The parsed statements, or None once a problem has been reported."""
        if len(self.scalar.text) > MAX_CHARACTERS:
            message = f"the code is longer than {MAX_CHARACTERS:,} characters"
            self.problems.add(Code.PAST_LIMIT, self.scalar.span, message, "split the op")
            return None
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(self.scalar.text)
        except SyntaxError as error:
            line = min(error.lineno or 1, len(self._lines))
            indent = len(self._lines[line - 1]) - len(self._lines[line - 1].lstrip())
            span = self._span(line, max((error.offset or 1) - 1, indent), 1)
            hint = self._syntax_hint(error, span)
            self.problems.add(Code.CODE_SYNTAX, span, f"not valid syntax: {error.msg}", hint)
            return None
        except (RecursionError, MemoryError, ValueError):
            tree = None
        if tree is None or (
            len(_TOKEN.findall(self.scalar.text)) > _FEW_TOKENS and _is_deeper(tree, MAX_DEPTH)
        ):
            message = f"the code is nested deeper than {MAX_DEPTH} levels"
            self.problems.add(Code.PAST_LIMIT, self.scalar.span, message, "name its parts")
            return None
        if "*" in self.scalar.text and (stray := _stray_star(tree)):
            self.report(Code.CODE_SYNTAX, stray, "not valid syntax: a `*` outside a list", "write `[*a]`")
            return None
        return tree.body

    def span(self, node: ast.AST) -> Span:
        line, start = getattr(node, "lineno", 1), getattr(node, "col_offset", 0)
        # ast counts bytes.
        text = self._lines[min(line, len(self._lines)) - 1].encode()
        end = getattr(node, "end_col_offset", None) if getattr(node, "end_lineno", 0) == line else None
        before, within = (part.decode(errors="ignore") for part in (text[:start], text[start:end]))
        return self._span(line, len(before), len(within))

    def report(self, code: Code, node: ast.AST, message: str, hint: str) -> None:
        self.problems.add(code, self.span(node), message, hint)

    def _syntax_hint(self, error: SyntaxError, span: Span) -> str:
        if isinstance(error, IndentationError):
            return "start every statement in the same column"
        if (
            len(self.scalar.text.strip().split("\n")) == 1
            and span.line > self.scalar.span.line + self.scalar.block
        ):
            return "YAML has joined these lines; write `|` after the key to keep them apart"
        if "?" in self.scalar.text:
            return "write `a if c else b`"
        return "write Python, with one statement to a line"

    def _span(self, line: int, column: int, length: int) -> Span:
        return self.scalar.span_at(sum(len(text) + 1 for text in self._lines[: line - 1]) + column, length)


def quote_code(node: ast.AST) -> str:
    """A piece of code, short enough for a message."""
    text = ast.unparse(node).split("\n")[0]
    return f"`{text[:57]}...`" if len(text) > 60 else f"`{text}`"


def _stray_star(tree: ast.AST) -> ast.Starred | None:
    """Python's parser leaves this to its compiler."""
    holders = (node for node in ast.walk(tree) if not isinstance(node, ast.List | ast.Tuple | ast.Call))
    children = (child for node in holders for child in ast.iter_child_nodes(node))
    return next((child for child in children if isinstance(child, ast.Starred)), None)


def _is_deeper(tree: ast.AST, limit: int) -> bool:
    level = [tree]
    for _ in range(limit):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
        if not level:
            return False
    return True
