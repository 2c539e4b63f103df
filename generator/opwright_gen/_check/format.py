"""The keys of a spec file."""

from opwright_runtime._dtypes import ALL

from .._model.spec import WINDOW_ATTRS
from .._yaml.forms import (
    BOOLEAN,
    INTEGER,
    NUMBER,
    Anything,
    EnumForm,
    Field,
    ListOf,
    MapOf,
    Name,
    OneOf,
    RecordForm,
    Text,
)
from .adapters.format import ADAPTERS

VERSION = 1

DTYPE = EnumForm("dtype", ALL)
ATTR_VALUES = {
    "int": INTEGER,
    "float": NUMBER,
    "bool": BOOLEAN,
    "string": Text(),
    "int_list": OneOf(INTEGER, ListOf(INTEGER)),
    "float_list": OneOf(NUMBER, ListOf(NUMBER)),
    "int_list_list": ListOf(ListOf(INTEGER)),
    "dtype": DTYPE,
}

_DTYPES = ListOf(DTYPE, may_be_empty=False)
_PATTERNS = (Text(), ListOf(Text(), may_be_empty=False))
_WITH_DOMAIN = RecordForm(
    {
        "type": Field(OneOf(*_PATTERNS), 'Its type and axes, such as "T[M, K]".', required=True),
        "min": Field(NUMBER, "The lowest value that the op is meant for."),
        "max": Field(NUMBER, "The highest value that the op is meant for."),
    }
)
_INPUTS = MapOf(Name(), OneOf(*_PATTERNS, _WITH_DOMAIN))
_OUTPUTS = MapOf(Name(), OneOf(*_PATTERNS))

ATTR = RecordForm(
    {
        "type": Field(EnumForm("attr type", tuple(ATTR_VALUES)), "The attr's type.", required=True),
        "default": Field(Anything(), "Its value if the caller gives none; null allows None."),
        "choices": Field(ListOf(Anything(), may_be_empty=False), "The values that are allowed."),
        "ignore_case": Field(BOOLEAN, "Whether a string may be given in any case."),
        "min": Field(NUMBER, "The lowest value allowed."),
        "max": Field(NUMBER, "The highest value allowed."),
        "above": Field(NUMBER, "Values must be greater than this."),
        "below": Field(NUMBER, "Values must be less than this."),
        "doc": Field(Text(), "What it means."),
    }
)

_WINDOW = RecordForm(
    {
        "over": Field(Name(), "The group of axes that the window moves over.", required=True),
        "gives": Field(Name(), "The group that counts the windows, computed from the attrs."),
        "positions": Field(Name(), "The group that counts the windows, where an input has it."),
        "size": Field(Name(), "The group that is the window's size, in place of the attr ksize."),
        "without": Field(ListOf(EnumForm("window attr", WINDOW_ATTRS)), "Attrs that callers cannot give."),
    }
)

_TOLERANCE = RecordForm(
    {
        "relative": Field(NUMBER, "The relative error allowed in float32."),
        "absolute": Field(NUMBER, "The absolute error allowed in float32."),
        "reason": Field(Text(), "Why the usual bounds do not hold.", required=True),
    }
)

_GRADIENT = RecordForm(
    {
        "of": Field(Name(), "The forward op.", required=True),
        "inputs": Field(ListOf(Text()), "Each input's role: x, grad(y) or shape(x).", required=True),
        "outputs": Field(ListOf(Text()), "Each output's role: grad(x).", required=True),
        "when": Field(Text(), "The condition on the forward op's attrs under which this is its gradient."),
    }
)

SPEC = RecordForm(
    {
        "version": Field(INTEGER, "The version of the spec format; 1 if absent."),
        "op": Field(Name(), "The op's name.", required=True),
        "aliases": Field(ListOf(Name()), "Other names under which the registry finds it."),
        "function": Field(Name(), "The Python function's name; the op's in snake_case if absent."),
        "doc": Field(Text(), "What the op does.", required=True),
        "inputs": Field(_INPUTS, 'The input tensors, in order: {x: T, w: "T[M, K]"}.', required=True),
        "attrs": Field(MapOf(Name(), ATTR), "The attrs, which callers give by keyword."),
        "outputs": Field(_OUTPUTS, "The output tensors, in order: {y: T}.", required=True),
        "dtypes": Field(
            RecordForm(
                {
                    "cpu": Field(_DTYPES, "What T may be on a CPU.", required=True),
                    "cuda": Field(_DTYPES, "What T may be on a CUDA device."),
                }
            ),
            "What T may be: {cpu: [float32]}.",
            required=True,
        ),
        "types": Field(MapOf(Name(), _DTYPES), "Further type variables, and what each may be."),
        "layout": Field(MapOf(Name(), Name()), "For each tensor, the attr that gives the order of its axes."),
        "window": Field(_WINDOW, "A sliding window, with its attrs."),
        "plan": Field(Text(), "Assignments that run once for each combination of shapes and attrs."),
        "tables": Field(MapOf(Name(), Text()), "Plan variables that compute uses as constant tensors."),
        "compute": Field(Text(), "The equations."),
        "same_as": Field(Text(), "Calls of other ops that give the outputs."),
        "algorithm": Field(Name(), "The template of an op that equations cannot express."),
        "exact": Field(BOOLEAN, "Round every step as written, with no fused multiply-add."),
        "out_quant": Field(
            OneOf(Name(), MapOf(DTYPE, ListOf(NUMBER))),
            "The default quantisation of the result: an input's name, or [scale, zero point] by dtype.",
        ),
        "reference": Field(Text(), "The op in NumPy, written apart from compute.", required=True),
        "examples": Field(ListOf(MapOf(Text(), Anything())), "Inputs, attrs and outputs, by name."),
        "tolerance": Field(_TOLERANCE, "Wider error bounds, with their reason."),
        "gradient": Field(_GRADIENT, "The op that this one is the gradient of."),
        "adapters": Field(ADAPTERS, "The op's names and conventions in other frameworks."),
    }
)
