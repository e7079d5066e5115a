"""AIPP's arithmetic in NumPy, over pictures as [N, H, W, C]."""

import numpy as np

FULL_RANGE_TO_RGB = [[256, 0, 359], [256, -88, -183], [256, 454, 0]], [0, 128, 128]
LIMITED_RANGE_TO_BGR = [[298, 516, 0], [298, -100, -208], [298, 0, 409]], [16, 128, 128]


def random_nv12(random, batch, height, width):
    """The bytes, and the Y, U and V of each pixel."""
    luma = random.integers(0, 256, (batch, height, width, 1), np.uint8)
    chroma = random.integers(0, 256, (batch, height // 2, width // 2, 2), np.uint8)
    packed = np.concatenate([luma.reshape(batch, -1), chroma.reshape(batch, -1)], 1)
    return packed, np.concatenate([luma, chroma.repeat(2, 1).repeat(2, 2)], 3)


def convert_colour(pixels, matrix, input_bias, output_bias=0):
    exact = (pixels.astype(float) - input_bias) @ np.transpose(matrix) / 256
    return np.clip(np.floor(exact + 0.5) + output_bias, 0, 255)


def nchw(pixels):
    return np.ascontiguousarray(pixels.transpose(0, 3, 1, 2), np.float32)


def numbered(key, values):
    return "".join(f"{key}_{index}: {value}\n" for index, value in enumerate(values))


def colour_keys(matrix, input_bias):
    entries = (f"matrix_r{r}c{c}: {value}\n" for (r, c), value in np.ndenumerate(matrix))
    return "csc_switch: true\n" + "".join(entries) + numbered("input_bias", input_bias)


def static(layout, keys=""):
    return f"aipp_op {{\n aipp_mode: static\n input_format : {layout}\n {keys}\n}}\n"
