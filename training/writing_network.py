"""The network that notices writing. The package's `writing.py` runs the same in numpy."""

import torch
from torch import Tensor, nn

from pencilbox._ink.recognition.weights import Weights
from pencilbox._ink.recognition.writing import CONTEXT_LAYERS

_WIDTH = 160


class WritingNetwork(nn.Module):
    def __init__(self, shape_size: int, place_size: int, characters: int) -> None:
        super().__init__()
        self.outline = nn.Linear(shape_size, 256)
        self.shape = nn.Linear(256, _WIDTH)
        self.place = nn.Linear(place_size, _WIDTH)
        self.stroke = nn.Linear(2 * _WIDTH, _WIDTH)
        self.context = nn.ModuleList(nn.Linear(3 * _WIDTH, _WIDTH) for _ in range(CONTEXT_LAYERS))
        self.score = nn.Linear(_WIDTH, 1)
        # Naming the character is a harder task that teaches more. It does not ship.
        self.character = nn.Linear(_WIDTH, characters)

    def forward(self, shapes: Tensor, places: Tensor, pages: Tensor) -> tuple[Tensor, Tensor]:
        """Takes the strokes of many pages end to end, with the number of each stroke's page."""
        shape = self.shape(self.outline(shapes).relu()).relu()
        x = self.stroke(torch.cat([shape, self.place(places).relu()], dim=1))
        same_page = (pages[1:] == pages[:-1])[:, None]
        for layer in self.context:
            own = x.relu()
            before = nn.functional.pad(own[:-1] * same_page, (0, 0, 1, 0))
            after = nn.functional.pad(own[1:] * same_page, (0, 0, 0, 1))
            x = x + layer(torch.cat([before, own, after], dim=1))
        return self.score(x.relu())[:, 0], self.character(x.relu())

    def exported(self) -> Weights:
        weights = {}
        for name, layer in self.named_modules():
            if isinstance(layer, nn.Linear) and layer is not self.character:
                weights[name] = layer.weight.detach().numpy().T
                weights[f"{name}.bias"] = layer.bias.detach().numpy()
        return weights
