"""The first three stages of ResNet-18, and one more layer. `sketches.py` runs the same in numpy."""

import torch
from torch import Tensor, nn

from pencilbox._ink.recognition.weights import Weights

PRETRAINED = "timm/resnet18.a1_in1k"


class Layer(nn.Module):
    def __init__(self, inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, x: Tensor) -> Tensor:
        normalised: Tensor = self.norm(self.conv(x))
        return normalised

    def imitate(self, filters: Tensor, bias: Tensor, x: Tensor) -> None:
        """Become the convolution with these filters and this bias, for inputs like `x`."""
        sizes = filters.flatten(1).norm(dim=1) + 1e-12
        self.conv.weight.copy_(filters / sizes[:, None, None, None])
        variance, mean = torch.var_mean(self.conv(x), dim=(0, 2, 3))
        self.norm.weight.copy_(sizes * (variance + self.norm.eps).sqrt())
        self.norm.bias.copy_(sizes * mean + bias)


class Block(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        self.first = Layer(inputs, outputs, stride=stride)
        self.second = Layer(outputs, outputs)
        self.shortcut = Layer(inputs, outputs, 1, stride) if stride > 1 else nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu_(self.second(self.first(x).relu_()) + self.shortcut(x))


class SketchNetwork(nn.Module):
    def __init__(self, classes: int) -> None:
        super().__init__()
        self.stem = Layer(1, 64, 7, 2)
        widths = 64, 64, 64, 128, 128, 256, 256
        self.blocks = nn.Sequential(*map(Block, widths, widths[1:]))
        self.top = Layer(256, 1024, kernel=1)
        self.dropout = nn.Dropout(0.25)
        self.scores = nn.Linear(1024, classes)

    def forward(self, pictures: Tensor) -> Tensor:
        x = nn.functional.max_pool2d(self.stem(pictures), 2).relu_()
        x = self.top(self.blocks(x)).relu_().mean((2, 3))
        scores: Tensor = self.scores(self.dropout(x))
        return scores

    @torch.no_grad()
    def exported(self, calibration: float) -> Weights:
        """Outputs on the last axis, with normalisation folded into the filters."""
        weights = {
            "scores": self.scores.weight.T * calibration,
            "scores.bias": self.scores.bias * calibration,
        }
        for name, layer in self.named_modules():
            if isinstance(layer, Layer):
                norm = layer.norm.state_dict()
                gain = norm["weight"] / (norm["running_var"] + layer.norm.eps).sqrt()
                weights[name] = layer.conv.weight.permute(2, 3, 1, 0) * gain
                weights[f"{name}.bias"] = norm["bias"] - norm["running_mean"] * gain
        return {name: values.numpy() for name, values in weights.items()}

    @torch.no_grad()
    def start_from(self, weights: Weights, pictures: Tensor) -> None:
        """Undo `exported`. Typical pictures stand in for the statistics that it folded away."""
        tensors = {name: torch.from_numpy(values) for name, values in weights.items()}
        self.scores.weight.copy_(tensors["scores"].T)
        self.scores.bias.copy_(tensors["scores.bias"])
        names = {layer: name for name, layer in self.named_modules() if isinstance(layer, Layer)}

        def restore(layer: Layer, inputs: tuple[Tensor]) -> None:
            name = names[layer]
            layer.imitate(tensors[name].permute(3, 2, 0, 1), tensors[f"{name}.bias"], *inputs)

        hooks = [layer.register_forward_pre_hook(restore) for layer in names]
        self(pictures)
        for hook in hooks:
            hook.remove()

    def start_from_photographs(self) -> None:
        """Take the weights of a ResNet-18 that was trained on ImageNet."""
        from huggingface_hub import hf_hub_download
        from safetensors.torch import load_file

        weights = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
        # Ours sees one channel, in which ink is high where a photograph of it would be dark.
        weights["conv1.weight"] = -weights["conv1.weight"].sum(1, keepdim=True)
        sources = {"stem": ("conv1", "bn1")}
        for index in range(len(self.blocks)):
            ours, theirs = f"blocks.{index}", f"layer{index // 2 + 1}.{index % 2}"
            sources[f"{ours}.first"] = f"{theirs}.conv1", f"{theirs}.bn1"
            sources[f"{ours}.second"] = f"{theirs}.conv2", f"{theirs}.bn2"
            sources[f"{ours}.shortcut"] = f"{theirs}.downsample.0", f"{theirs}.downsample.1"
        for name, layer in self.named_modules():
            if isinstance(layer, Layer) and layer is not self.top:
                for part, source in zip((layer.conv, layer.norm), sources[name], strict=True):
                    keys = part.state_dict()
                    part.load_state_dict({key: weights[f"{source}.{key}"] for key in keys})
