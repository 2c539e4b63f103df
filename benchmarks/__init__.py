"""Opwright against PyTorch, ONNX Runtime, OpenVINO, NumPy and LiteRT: `python -m benchmarks --help`."""

import os

# These would tie NumPy's BLAS to a slower kernel than this CPU has. It reads them when it is imported.
os.environ.pop("OPENBLAS_CORETYPE", None)
os.environ.pop("OPENBLAS_L2_SIZE", None)
# ONNX Runtime would report its use over the network.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
