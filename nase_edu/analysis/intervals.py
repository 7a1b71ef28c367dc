"""95% intervals for what a simulation measures."""

import numpy as np

from nase_edu.model.inspectors import Array

Z = 1.959964


def mean_interval(values: Array, counts: Array) -> tuple[float, float, float]:
    """The mean, low and high of `values`, each seen `counts` times. Never beyond the values."""
    total = int(counts.sum())
    mean = float(values @ counts / total)
    least, most = float(values.min()), float(values.max())
    if total == 1:
        return mean, least, most
    margin = _student(total) * float((values - mean) ** 2 @ counts / (total - 1) / total) ** 0.5
    return mean, max(mean - margin, least), min(mean + margin, most)


def share_interval(share: Array, trials: Array | int) -> tuple[Array, Array]:
    """Wilson's interval, which stays honest for a share of 0 or 1."""
    middle = (share * trials + Z**2 / 2) / (trials + Z**2)
    margin = Z * np.sqrt(share * (1 - share) * trials + Z**2 / 4) / (trials + Z**2)
    return np.clip(middle - margin, 0, share), np.clip(middle + margin, share, 1)


def ratio_margin(sums: Array, counts: Array) -> tuple[float, float]:
    """A mean over turns or cards, and its margin, from each game's sum and count.

    The turns of one round are not independent of each other, but games are.
    """
    games, mean = len(sums), float(sums.sum() / counts.sum())
    if games == 1:
        return mean, np.inf
    spread = ((sums - mean * counts) ** 2).sum() * games / (games - 1)
    return mean, _student(games) * float(np.sqrt(spread) / counts.sum())


def _student(count: int) -> float:
    """Student's t in place of Z, by its series in 1 / (count − 1): few games earn wide margins."""
    return float(np.polyval([1.589, 2.556, 2.823, 2.372, Z], 1 / (count - 1)))
