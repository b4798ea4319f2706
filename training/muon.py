"""Muon (Jordan et al. 2024) for convolutions, which torch's own does not take."""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.9


def _orthogonal(matrix: Tensor) -> Tensor:
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    x = (matrix / (matrix.norm() + 1e-12)).bfloat16()
    for _ in range(4):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.float()


class Muon:
    """Turns each layer's filters by a share of their size, and keeps that size.

    Batch normalisation follows every layer, so the size carries no meaning.
    """

    def __init__(self, filters: Iterable[Tensor]) -> None:
        self._layers = [(each, torch.zeros_like(each), each.detach().norm()) for each in filters]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for filters, momentum, size in self._layers:
            assert filters.grad is not None
            momentum.mul_(_MOMENTUM).add_(filters.grad)
            ahead = filters.grad.add(momentum, alpha=_MOMENTUM).permute(0, 2, 3, 1)
            update = _orthogonal(ahead.flatten(1)).reshape_as(ahead).permute(0, 3, 1, 2)
            filters.sub_(update, alpha=float(rate * size / (update.norm() + 1e-12)))
            filters.mul_(size / filters.norm())
            filters.grad = None
