"""Attr declarations, and attr values read by their declared type."""

import math
from dataclasses import replace
from typing import Any

from opwright_runtime._calls.attrs import checked_attr
from opwright_runtime._errors import Error
from opwright_runtime._ir.signature import REQUIRED, Attr

from .._yaml.nodes import MappingNode, Node, ScalarNode
from .._yaml.problems import Code, Problems
from .format import ATTR_VALUES

_BOUNDS = ("min", "max", "above", "below")

WINDOW_DECLARATIONS = (
    Attr("ksize", "int_list", min=1, doc="The window's size."),
    Attr("strides", "int_list", (1,), min=1, doc="The step from one window to the next."),
    Attr(
        "padding",
        "string",
        "CALCULATED",
        ("CALCULATED", "VALID", "SAME", "SAME_LOWER"),
        ignore_case=True,
        doc="CALCULATED uses pads and ceil_mode; the others ignore them.",
    ),
    Attr("pads", "int_list", (0,), min=0, doc="Padding before and after each spatial axis."),
    Attr("dilations", "int_list", (1,), min=1, doc="The step between a window's cells."),
    Attr("ceil_mode", "bool", False, doc="Round the number of windows up."),
)


def read_attr(name: str, node: MappingNode, problems: Problems) -> Attr | None:
    if node.get("type") is None:
        return None
    attr = Attr(
        name,
        node.get("type").text,
        ignore_case=bool(node.get("ignore_case") and node.get("ignore_case").value),
        doc=node.get("doc").text.strip() if node.get("doc") else "",
        **{bound: node.get(bound).value for bound in _BOUNDS if node.get(bound)},
    )
    for bound in _BOUNDS:
        if node.get(bound) and attr.type in ("bool", "string", "dtype"):
            problems.add(
                Code.BAD_VALUE, node.key(bound).span, f"a {attr.type} has no `{bound}`", "use `choices`"
            )
    low, high = attr_range(attr)
    if low > high:
        problems.add(Code.BAD_VALUE, node.span, f"the range of `{name}` is empty", "swap or widen its bounds")
    if choices := node.get("choices"):
        values = (attr_value(attr, item, problems) for item in choices.items)
        attr = replace(attr, choices=tuple(value for value in values if value is not REQUIRED))
    if (default := node.get("default")) is None:
        return attr
    if isinstance(default, ScalarNode) and default.value is None:
        return replace(attr, default=None)
    value = attr_value(attr, default, problems)
    # A faulty default must not make the attr look required.
    return replace(attr, default=None if value is REQUIRED else value)


def attr_range(attr: Attr) -> tuple[tuple[float, int], tuple[float, int]]:
    """Each end with the side to which it is open."""
    lows = [(bound, side) for bound, side in ((attr.min, 0), (attr.above, 1)) if bound is not None]
    highs = [(bound, side) for bound, side in ((attr.max, 0), (attr.below, -1)) if bound is not None]
    return max(lows, default=(-math.inf, 0)), min(highs, default=(math.inf, 0))


def attr_value(attr: Attr, node: Node, problems: Problems) -> Any:
    """The value as a call would have it, or REQUIRED once a problem has been reported."""
    if isinstance(node, ScalarNode) and node.value is None and attr.default is None:
        return None
    errors = problems.errors
    checked = ATTR_VALUES[attr.type].check(node, problems)
    if checked is None or problems.errors > errors:
        return REQUIRED
    value = node.text if isinstance(node, ScalarNode) and attr.type in ("string", "dtype") else checked.value
    try:
        return _plain(checked_attr(attr, value))
    except Error as error:
        problems.add(Code.BAD_VALUE, node.span, str(error), "change the value or the attr's conditions")
        return REQUIRED


def _plain(value: Any) -> Any:
    return tuple(map(_plain, value)) if isinstance(value, tuple) else value
