"""Other models of the zoo, through ONNX Runtime's quantisers and optimiser. Each keeps its source's feed."""

from functools import partial
from types import SimpleNamespace

from ..lab import fetch
from .made import SCRATCH_ONNX, Made


def qdq(source: str) -> Made:
    """Static quantisation by channel, calibrated on the feed."""
    import onnx
    from onnxruntime.quantization import QuantType, quantize_static

    model = fetch(source)
    feed = model.read_feed()
    reader = SimpleNamespace(get_next=partial(next, iter([feed]), None))
    quantize_static(
        onnx.load(model.file), SCRATCH_ONNX, reader, per_channel=True, activation_type=QuantType.QUInt8
    )
    return Made(SCRATCH_ONNX, feed)


def four_bits(source: str) -> Made:
    import onnx
    from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer

    model = fetch(source)
    quantizer = MatMulNBitsQuantizer(onnx.load(model.file), block_size=32, is_symmetric=True)
    quantizer.process()
    onnx.save(quantizer.model.model, SCRATCH_ONNX)
    return Made(SCRATCH_ONNX, model.read_feed())


def float16(source: str) -> Made:
    import onnx
    from onnxruntime.transformers.onnx_model import OnnxModel

    model = fetch(source)
    converter = OnnxModel(onnx.load(model.file))
    converter.convert_float_to_float16(use_symbolic_shape_infer=False, keep_io_types=True)
    converter.topological_sort()
    onnx.save(converter.model, SCRATCH_ONNX)
    return Made(SCRATCH_ONNX, model.read_feed())


def fused_bert(source: str, heads: int, width: int) -> Made:
    from onnxruntime.transformers.optimizer import optimize_model

    model = fetch(source)
    optimized = optimize_model(str(model.file), "bert", num_heads=heads, hidden_size=width)
    optimized.save_model_to_file(str(SCRATCH_ONNX))
    return Made(SCRATCH_ONNX, model.read_feed())
