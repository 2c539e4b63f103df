"""The names, numbers and lists that C++ symbols stand for."""

import re
from collections.abc import Collection, Mapping

from .._check.adapters.format import WORD
from .._model.names import snake_case
from .macros import CppTerm

# MindSpore defines the symbols in headers. These are the ones known to differ from their text.
_WITHOUT_THEIR_D = """
    ApplyAdagradV2 ApplyAddSign Conv3DBackpropFilter Conv3DBackpropInput Conv3DTranspose Fill
    HistogramFixedWidth InTopK InplaceAdd InplaceSub InplaceUpdate MatrixDiag MatrixDiagPart MatrixSetDiag
    Pad ReduceAny ResizeNearestNeighbor ScatterNd SpaceToBatchND SparseApplyAdagradV2 SparseApplyFtrlV2
    SparseApplyProximalAdagrad Split UnsortedSegmentMax UnsortedSegmentProd
"""
_IRREGULAR = {
    **{f"kName{name}D": name for name in _WITHOUT_THEIR_D.split()},
    "kNameAllgather": "AllGather",
    "kNameApplyAdam": "Adam",
    "kNameAscendDequant": "Dequant",
    "kNameAscendQuant": "Quant",
    "kNameBatchToSpaceNd": "BatchToSpaceND",
    "kNameGlobalAvgPool": "GlobalAveragePool",
    "kNameIsFinite": "isFinite",
    "kNameParam": "parameter",
    "kNamePrelu": "PReLU",
    "kNamePreluGrad": "PReLUGrad",
    "kNameReluV2": "ReLUV2",
    "kNameSelu": "SeLU",
    "kNameSigmoidCrossEntropyWithLogitsV2": "BCEWithLogitsLoss",
    "kPrimRelu": "ReLU",
}
_MOST_LOOKUPS = 32  # so that constants which name each other come to an end


class Symbols:
    """The constants of the files that were given come first; failing those, a symbol's own text tells."""

    def __init__(self, constants: Mapping[str, CppTerm]) -> None:
        self._constants = constants

    def registered_names(self, symbols: Collection[str]) -> dict[str, str]:
        plain = {symbol: self._text(symbol) or _stem(symbol) for symbol in symbols}
        # Newer files have both `kNameSplit` and `kNameSplitD`, and then each means what it says.
        taken = set(plain.values())
        irregular = {symbol: _IRREGULAR.get(_bare(symbol)) for symbol in symbols if not self._text(symbol)}
        return plain | {symbol: name for symbol, name in irregular.items() if name and name not in taken}

    def attr_name(self, symbol: str) -> str:
        return self._text(symbol) or snake_case(_stem(symbol))

    def index(self, expression: str) -> int | None:
        """The value of a sum such as `2`, `kIndex2` or `ops::kBiasIndex + 1`, if it can be told."""
        total, terms = 0, expression.split("+")
        for _ in range(_MOST_LOOKUPS):
            name = _bare(terms.pop())
            if name in self._constants:
                terms += str(self._constants[name]).split("+")
            elif number := re.fullmatch(r"(?:k(?:Input|Output)?Index)?([0-9]{1,6})[uUlL]{0,3}", name):
                total += int(number[1])
            else:
                return None
            if not terms:
                return total
        return None

    def strings(self, symbol: str) -> tuple[str, ...]:
        """The members of a constant list of strings."""
        value = self._constants.get(_bare(symbol))
        members = [str(part) for part in value.parts or ()] if value else []
        return tuple(text.strip('"') for text in members if re.fullmatch(r'"[ -~]+"', text))

    def _text(self, symbol: str) -> str | None:
        text = str(self._constants.get(_bare(symbol), symbol))
        return text.strip('"') if re.fullmatch(f'"{WORD}"', text) else None


def _bare(symbol: str) -> str:
    return symbol.removesuffix("->name()").rpartition("::")[2]


def _stem(symbol: str) -> str:
    stem = re.sub(r"^k(Name|Prim|Attr)?(?=[A-Z])|Op[Nn]ame$", "", _bare(symbol))
    return stem if re.fullmatch(WORD, stem) else _bare(symbol)
