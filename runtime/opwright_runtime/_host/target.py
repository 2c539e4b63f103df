"""The processor that kernels are compiled for. Plans read this too, so it never imports Numba.

NUMBA_CPU_NAME and NUMBA_CPU_FEATURES choose another target, as they do for Numba itself.
"""

import os
import re
from pathlib import Path

from llvmlite import binding as llvm

BOUNDS_CHECKED = os.environ.get("OPWRIGHT_BOUNDS_CHECK", "0") not in ("", "0")

TRIPLE: str = llvm.get_process_triple()
X86 = TRIPLE.startswith("x86_64")
ARM = TRIPLE.startswith(("aarch64", "arm64"))


def _host_features() -> str:
    try:
        return str(llvm.get_host_cpu_features().flatten())
    except RuntimeError:
        return ""


CPU_NAME: str = os.environ.get("NUMBA_CPU_NAME") or llvm.get_host_cpu_name()
# As in Numba, a named processor keeps the host's features unless they are given too, or it is "generic".
CPU_FEATURES = os.environ.get("NUMBA_CPU_FEATURES", "" if CPU_NAME == "generic" else _host_features())

# What LLVM turns on by itself for these names and features, as far as kernels ask about it.
_AVX2 = ("avx2", "fma", "f16c")
_AVX512 = ("avx512f", "avx512bw", "avx512dq", "avx512vl")
_NAMED = {
    "sandybridge|ivybridge": ("avx",),
    "haswell|broadwell|skylake|znver[123]|x86-64-v3": _AVX2,
    "alderlake|raptorlake|meteorlake": (*_AVX2, "avxvnni"),
    "skylake-avx512|x86-64-v4": _AVX512,
    "cascadelake|icelake-.*": (*_AVX512, "avx512vnni"),
    "cooperlake|sapphirerapids|znver[45]": (*_AVX512, "avx512vnni", "avx512bf16"),
    "nehalem|westmere|x86-64-v2": ("sse4.1",),
    "apple-m.*|neoverse-.*": ("dotprod",),
}
_IMPLIES = {  # each feature comes before those that it brings
    "avx512bf16": ("avx512bw",),
    "avx512vnni": ("avx512f",),
    "avx512bw": ("avx512f",),
    "avx512dq": ("avx512f",),
    "avx512vl": ("avx512f",),
    "avx512f": _AVX2,
    "avxvnni": ("avx2",),
    "avx2": ("avx",),
    "fma": ("avx",),
    "f16c": ("avx",),
    "avx": ("sse4.1",),
    "sse4.1": ("ssse3",),
}


def enabled_features(cpu_name: str, features: str) -> frozenset[str]:
    """What LLVM may use, given a processor's name and a list such as "+avx2,-fma"."""
    flags = [flag.strip() for flag in features.split(",")]
    on = {flag[1:] for flag in flags if flag.startswith("+")}
    off = {flag[1:] for flag in flags if flag.startswith("-")}
    on.update(*(brought for names, brought in _NAMED.items() if re.fullmatch(names, cpu_name)))
    for feature, brought in _IMPLIES.items():
        if feature in on:
            on.update(brought)
    for feature, brought in reversed(_IMPLIES.items()):
        if off.intersection(brought):
            off.add(feature)
    return frozenset(on - off)


FEATURES = enabled_features(CPU_NAME, CPU_FEATURES)

AVX2 = "avx2" in FEATURES
AVX512 = FEATURES.issuperset(_AVX512)
VECTOR_BYTES = 64 if AVX512 else 32 if AVX2 else 16
REGISTERS = 32 if AVX512 or ARM else 16
FMA = "fma" in FEATURES or ARM
F16C = "f16c" in FEATURES or ARM  # float16 converts in hardware
VNNI = "avx512vnni" in FEATURES if AVX512 else "avxvnni" in FEATURES  # vpdpbusd at VECTOR_BYTES
VBMI = AVX512 and "avx512vbmi" in FEATURES  # permutes bytes across a whole register
DOTPROD = "dotprod" in FEATURES  # Arm's sdot and udot
BFLOAT16_DOT = AVX512 and "avx512bf16" in FEATURES or ARM and "bf16" in FEATURES  # vdpbf16ps, or bfdot


def _cache_bytes(level: int, usual: int) -> int:
    try:
        for folder in Path("/sys/devices/system/cpu/cpu0/cache").glob("index*"):
            found, kind = ((folder / name).read_text().strip() for name in ("level", "type"))
            if int(found) == level and kind != "Instruction":
                return int((folder / "size").read_text().strip().removesuffix("K")) << 10 or usual
    except (OSError, ValueError):
        pass
    return usual


L1_BYTES = _cache_bytes(1, 32 << 10)
L2_BYTES = _cache_bytes(2, 512 << 10)
L3_BYTES = _cache_bytes(3, 8 << 20)
