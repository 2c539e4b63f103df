"""Networks with random weights, through PyTorch's ONNX exporter."""

from typing import Any

from ...case import Array, normal
from .made import SCRATCH_ONNX, Made

_IMAGE = (3, 224, 224)


def resnet18() -> Made:
    import transformers

    _seed()
    config = transformers.ResNetConfig(
        layer_type="basic", depths=[2, 2, 2, 2], hidden_sizes=[64, 128, 256, 512], num_labels=1000
    )
    return _export_classifier(transformers.ResNetForImageClassification(config))


def convnext_tiny() -> Made:
    import transformers

    _seed()
    config = transformers.ConvNextConfig(num_labels=1000, layer_scale_init_value=0.5)
    return _export_classifier(transformers.ConvNextForImageClassification(config))


def mobilenetv3() -> Made:
    from .torch_modules import mobilenetv3_large

    _seed()
    return _export_classifier(mobilenetv3_large())


def gru() -> Made:
    from torch import nn

    _seed()
    return _export(nn.GRU(128, 256, 2, batch_first=True), normal(1, 100, 128), {0: "batch", 1: "length"})


def _seed() -> None:
    import torch

    torch.manual_seed(0)


def _export_classifier(network: Any) -> Made:
    _keep_signal_alive(network)
    return _export(network, normal(1, *_IMAGE), {0: "batch", 2: "height", 3: "width"})


def _keep_signal_alive(network: Any) -> None:
    """With default weights and statistics the signal fades, and any result would pass the comparison."""
    import torch
    from torch import nn

    for layer in network.modules():
        if isinstance(layer, nn.Conv2d):
            nn.init.kaiming_normal_(layer.weight)
        if isinstance(layer, nn.BatchNorm2d):
            layer.reset_parameters()
            layer.momentum = 1.0  # it takes its statistics from the one batch below
            nn.init.constant_(layer.bias, 1.0)
    with torch.no_grad():
        network.train()(torch.randn(4, *_IMAGE) * torch.linspace(0.5, 1.5, 4).view(4, 1, 1, 1))


def _export(network: Any, x: Array, open_axes: dict[int, str]) -> Made:
    import torch

    from .torch_modules import FirstResult

    torch.onnx.export(
        FirstResult(network).eval(),
        (torch.from_numpy(x),),
        str(SCRATCH_ONNX),
        input_names=["x"],
        output_names=["y"],
        dynamic_axes={"x": open_axes},
        opset_version=17,
        dynamo=False,
    )
    return Made(SCRATCH_ONNX, {"x": x})
