"""What a run was measured on."""

import os
import platform
import re
import sys
from importlib import metadata
from pathlib import Path

_LIBRARIES = {
    "Numba": "numba",
    "NumPy": "numpy",
    "PyTorch": "torch",
    "ONNX Runtime": "onnxruntime",
    "OpenVINO": "openvino",
    "LiteRT": "ai-edge-litert",
    "OpenCV": "opencv-python-headless",
}


def hardware() -> str:
    from llvmlite import binding

    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    features = binding.get_host_cpu_features()
    widest = next((name for name in ("avx512f", "avx2", "neon") if features.get(name)), "no wide vectors")
    name = named[1] if named else platform.processor() or platform.machine()
    torch = sys.modules.get("torch")
    gpu = f" and {torch.cuda.get_device_name()}" if torch and torch.cuda.is_initialized() else ""
    return f"{name} ({binding.get_host_cpu_name()}, {widest.upper()}, {os.cpu_count()} cores){gpu}"


def versions() -> dict[str, str]:
    found = {"Python": platform.python_version()}
    for name, distribution in _LIBRARIES.items():
        for installed in metadata.distributions(name=distribution):
            found[name] = installed.version
    return found
