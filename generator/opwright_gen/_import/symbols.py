"""The name that a C++ symbol stands for in REG_ADPT_DESC."""

import re
from collections.abc import Mapping

from .._check.adapters.format import WORD

# MindSpore defines the symbols in headers. These are the ones known to differ from their text.
_IRREGULAR = {
    "kNameApplyAdam": "Adam",
    "kNameAscendDequant": "Dequant",
    "kNameAscendQuant": "Quant",
    "kNameConv3DBackpropFilterD": "Conv3DBackpropFilter",
    "kNameConv3DBackpropInputD": "Conv3DBackpropInput",
    "kNameConv3DTransposeD": "Conv3DTranspose",
    "kNameFillD": "Fill",
    "kNameGlobalAvgPool": "GlobalAveragePool",
    "kNamePadD": "Pad",
    "kNamePrelu": "PReLU",
    "kNamePreluGrad": "PReLUGrad",
    "kNameReluV2": "ReLUV2",
    "kNameResizeNearestNeighborD": "ResizeNearestNeighbor",
    "kNameScatterNdD": "ScatterNd",
    "kNameSelu": "SeLU",
    "kNameSigmoidCrossEntropyWithLogitsV2": "BCEWithLogitsLoss",
    "kNameSplitD": "Split",
    "kPrimRelu": "ReLU",
}


def registered_name(symbol: str, constants: Mapping[str, str]) -> str:
    """`constants` are the string constants of the files that were given, and come first."""
    if symbol.startswith('"'):
        return symbol.strip('"')
    bare = symbol.removesuffix("->name()").rpartition("::")[2]
    shortened = re.sub(r"^k(Name|Prim)?(?=[A-Z])|OpName$", "", bare)
    guesses = (constants.get(bare), _IRREGULAR.get(bare), shortened, bare)
    return next(guess for guess in guesses if guess and re.fullmatch(WORD, guess))
