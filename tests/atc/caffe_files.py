"""Writes Caffe's files with none of atc's code."""

import numpy as np

BLOCKS = {
    "Deconvolution": "convolution",
    "InnerProduct": "inner_product",
    "Normalize": "norm",
    "ShuffleChannel": "shuffle_channel",
}


def varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def field(number, content):
    if isinstance(content, int):
        return varint(number << 3) + varint(content)
    return varint(number << 3 | 2) + varint(len(content)) + content


def caffemodel(weights, is_v1=False):
    """`weights` has a list of arrays for each layer's name. V1 gives each four dimensions."""
    layers, name, blobs = (2, 4, 6) if is_v1 else (100, 1, 7)

    def blob(array):
        if is_v1:
            sizes = (1,) * (4 - array.ndim) + array.shape
            shape = b"".join(field(number, size) for number, size in enumerate(sizes, 1))
        else:
            shape = field(7, field(1, b"".join(map(varint, array.shape))))
        return field(blobs, shape + field(5, np.asarray(array, "<f4").tobytes()))

    return b"".join(
        field(layers, field(name, layer.encode()) + b"".join(map(blob, arrays)))
        for layer, arrays in weights.items()
    )


def layer(name, kind, bottoms, tops=None, parameters="", more=""):
    block = BLOCKS.get(kind, kind.lower())
    parameters = f"{block}_param {{ {parameters} }} {more}" if parameters else more
    ends = [f'bottom: "{each}"' for each in bottoms.split()]
    ends += [f'top: "{each}"' for each in (tops or name).split()]
    return f'layer {{ name: "{name}" type: "{kind}" {" ".join(ends)} {parameters} }}\n'


def dims(*shape):
    return " ".join(f"dim: {size}" for size in shape)


def header(**shapes):
    return "".join(f'input: "{name}" input_shape {{ {dims(*s)} }}\n' for name, s in shapes.items())
