"""Fits the network to the examples, and writes its weights. Needs numpy."""

import math
import struct
import zlib
from itertools import pairwise

import numpy as np  # type: ignore[import-not-found, unused-ignore]

from clutch.reading.image.terminal.network import HIDDEN_UNIT, LEVELS, OFFSET_UNIT, SIZES, WEIGHTS_FILE
from tools.terminal.examples import Array, examples
from tools.terminal.faces import FOLDER

_SCREENS = 8000
_EPOCHS, _BATCH = 24, 1024
_RATE, _DECAY = 0.004, 0.02
_OFFSET_WEIGHT = 0.3
_MID_LEVEL, _LEVEL_UNIT = 10, 3 / LEVELS
"""Inputs are centred while training. The file's first layer has that folded in."""
_STEPS_PER_SPREAD = 5
"""How finely weights are rounded. Finer reads no better, and compresses worse."""
_ROUNDED_FROM = 0.8
"""From this share of the training on, the rounded weights are the ones tried."""


def trained(levels: Array, labels: Array, offsets: Array) -> bytes:
    """AdamW, with a rate that falls to nothing."""
    numbers = np.random.default_rng(0)
    weights = [
        numbers.normal(0, math.sqrt(1 / shape[0]), shape).astype(np.float32) for shape in pairwise(SIZES)
    ]
    biases = [np.zeros(size, np.float32) for size in SIZES[1:]]
    moments = [(np.zeros_like(each), np.zeros_like(each)) for each in weights + biases]
    batches = [
        batch
        for _ in range(_EPOCHS)
        for batch in np.array_split(numbers.permutation(len(labels)).astype(np.int32), len(labels) // _BATCH)
    ]
    for step, batch in enumerate(batches):
        done = step / len(batches)
        rate = _RATE * min(1, (step + 1) / 300) * (1 - done)
        is_rounded = done >= _ROUNDED_FROM
        tried = [np.rint(each / _step(each)) * _step(each) for each in weights] if is_rounded else weights
        gradients = _gradients(tried, biases, levels[batch], labels[batch], offsets[batch])
        for values, gradient, (mean, square) in zip(weights + biases, gradients, moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient + 1e-16 - square)
            values -= rate * (mean / np.sqrt(square) + _DECAY * values)
    return _packed(weights, biases)


def _gradients(
    weights: list[Array], biases: list[Array], levels: Array, labels: Array, offsets: Array
) -> list[Array]:
    """Of the cross-entropy of the characters, plus the Huber loss of the offsets of all but spaces."""
    values = [(levels.astype(np.float32) - _MID_LEVEL) * _LEVEL_UNIT]
    for weight, bias in zip(weights[:-1], biases, strict=False):
        values.append(np.maximum(values[-1] @ weight + bias, 0))
    error = values[-1] @ weights[-1] + biases[-1]
    chances = np.exp(np.maximum(error[:, :-2] - error[:, :-2].max(1, keepdims=True), -25))
    error[:, :-2] = chances / chances.sum(1, keepdims=True)
    error[np.arange(len(labels)), labels] -= 1
    error[:, -2:] = (
        _OFFSET_WEIGHT * np.clip(error[:, -2:] - offsets / OFFSET_UNIT, -1, 1) * (labels > 0)[:, None]
    )
    error /= len(labels)
    of_weights, of_biases = [], []
    for weight, value in zip(weights[::-1], values[::-1], strict=True):
        of_weights.append(value.T @ error)
        of_biases.append(error.sum(0))
        if value is not values[0]:
            error = (error @ weight.T) * (value > 0)
    return of_weights[::-1] + of_biases[::-1]


def _step(weights: Array) -> float:
    return float(weights.std()) / _STEPS_PER_SPREAD


def _packed(weights: list[Array], biases: list[Array]) -> bytes:
    data = b""
    for index, (weight, bias) in enumerate(zip(weights, biases, strict=True)):
        whole = np.clip(np.rint(weight / _step(weight)), -127, 127)
        unit = _step(weight) * (1 / HIDDEN_UNIT if index else _LEVEL_UNIT)
        start = bias / unit - (0 if index else _MID_LEVEL * whole.sum(0))
        data += (
            struct.pack("<f", unit) + np.rint(start).astype("<i4").tobytes() + whole.astype(np.int8).tobytes()
        )
    return zlib.compress(data, 9)


if __name__ == "__main__":
    (FOLDER / WEIGHTS_FILE).write_bytes(trained(*examples(_SCREENS, seed=0)))
