"""What a model's graph passes may know of a stage: its formula, where that is a plain map."""

from .stage import Call, Choose, Convert, Let, Load, Local, Number, Stage, Store, Value

_MOST_TERMS = 64


class _Opaque(Exception):
    """The formula is beyond the passes."""


def traits(stage: Stage) -> dict[str, object]:
    """For a plain map with one result, `value` is its formula as nested tuples.

    The leaves are numbers, `("load", i)` and `("scalar", i)`. The branches are `(primitive, *args)`,
    `("choose", flag, then, otherwise)` and `("convert", type, value)`, with flags and types by number.
    A branch of a choice that the passes cannot follow is None.
    """
    lets = {step.name: step.value for step in stage.body if isinstance(step, Let)}
    others = [step for step in stage.body if not isinstance(step, Let)]
    if (
        stage.inner
        or len(others) != 1
        or not isinstance(store := others[0], Store)
        or store.offset is not None
    ):
        return {}
    try:
        return {"value": _Inliner(stage, lets).term(store.value)}
    except _Opaque:
        return {}


class _Inliner:
    def __init__(self, stage: Stage, lets: dict[str, Value]) -> None:
        self._stage, self._lets = stage, lets
        self._terms = 0

    def term(self, value: Value) -> object:
        self._terms += 1
        if self._terms > _MOST_TERMS:
            raise _Opaque
        stage = self._stage
        match value:
            case Number(value=number):
                # repr() of infinity is no literal.
                return number if abs(number) < 1e308 else ("number", str(number))
            case Local(name=name) if name in self._lets:
                return self.term(self._lets[name])
            case Local(name=name):
                return "scalar", [scalar.name for scalar in stage.scalars].index(name)
            case Load(offset=None) if not stage.loads[value.operand].is_index:
                return "load", value.operand
            case Convert() if value.type in stage.types:
                return "convert", stage.types.index(value.type), self.term(value.value)
            case Choose():
                flag = stage.flags.index(value.flag)
                return "choose", flag, self._branch(value.then), self._branch(value.otherwise)
            case Call():
                return value.primitive, *map(self.term, value.args)
        raise _Opaque

    def _branch(self, value: Value) -> object:
        try:
            return self.term(value)
        except _Opaque:
            return None
