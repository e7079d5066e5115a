"""As much of Caffe's two files as atc reads."""

import functools
from typing import Any

from .. import messages

_WINDOW = (
    "uint32 pad_h, uint32 pad_w, uint32 kernel_h, uint32 kernel_w, uint32 stride_h, uint32 stride_w"
)

# A layer has the key NAME_param for each of these.
_PARAMETERS = {
    "argmax": "bool out_max_val, uint32 top_k=1, int32 axis",
    "batch_norm": "bool use_global_stats=true, float moving_average_fraction, float eps=1e-5",
    "bias": "int32 axis=1, int32 num_axes=1, Unused filler",
    "clip": "float min, float max",
    "concat": "int32 axis=1, uint32 concat_dim",
    "convolution": "uint32 num_output, bool bias_term=true, uint32* pad, uint32* kernel_size, "
    "uint32* stride, uint32* dilation, uint32 group=1, int32 axis=1, bool force_nd_im2col, "
    f"Unused weight_filler, Unused bias_filler, {_WINDOW}",
    "crop": "int32 axis=2, uint32* offset",
    "dropout": "float dropout_ratio=0.5, bool scale_train=true",
    "eltwise": "Combination operation=SUM, float* coeff, bool stable_prod_grad",
    "elu": "float alpha=1",
    "embed": "uint32 num_output, uint32 input_dim, bool bias_term=true, Unused weight_filler, "
    "Unused bias_filler",
    "exp": "float base=-1, float scale=1, float shift",
    "flatten": "int32 axis=1, int32 end_axis=-1",
    "inner_product": "uint32 num_output, bool bias_term=true, int32 axis=1, bool transpose, "
    "Unused weight_filler, Unused bias_filler",
    "input": "Shape* shape",
    "log": "float base=-1, float scale=1, float shift",
    "lrn": "uint32 local_size=5, float alpha=1, float beta=0.75, Region norm_region, float k=1",
    "mvn": "bool normalize_variance=true, bool across_channels, float eps=1e-9",
    "norm": "bool across_spatial=true, bool channel_shared=true, float eps=1e-10, "
    "Unused scale_filler",
    "permute": "uint32* order",
    "pooling": "Pool pool, uint32 pad, uint32 kernel_size, uint32 stride=1, bool global_pooling, "
    f"Rounding round_mode, bool ceil_mode=true, {_WINDOW}",
    "power": "float power=1, float scale=1, float shift",
    "prelu": "bool channel_shared, Unused filler",
    "reduction": "Total operation=SUM, int32 axis, float coeff=1",
    "relu": "float negative_slope",
    "reshape": "Shape shape, int32 axis, int32 num_axes=-1",
    "scale": "int32 axis=1, int32 num_axes=1, bool bias_term, Unused filler, Unused bias_filler",
    "shuffle_channel": "uint32 group=1",
    "sigmoid": "",
    "slice": "int32 axis=1, uint32* slice_point, uint32 slice_dim",
    "softmax": "int32 axis=1",
    "swish": "float beta=1",
    "tanh": "",
    "threshold": "float threshold",
    "tile": "int32 axis=1, int32 tiles",
    "upsample": "float scale=1, uint32 stride=2, uint32 stride_h, uint32 stride_w",
}

# The types of the first version's `layers`, as they are called now.
V1_TYPES = {
    **{
        name: name.title().replace("_", "")
        for name in "ACCURACY CONCAT CONTRASTIVE_LOSS CONVOLUTION DATA DECONVOLUTION DROPOUT "
        "DUMMY_DATA ELTWISE EUCLIDEAN_LOSS EXP FLATTEN HINGE_LOSS IMAGE_DATA INFOGAIN_LOSS "
        "INNER_PRODUCT MEMORY_DATA MULTINOMIAL_LOGISTIC_LOSS NONE POOLING POWER SIGMOID "
        "SIGMOID_CROSS_ENTROPY_LOSS SILENCE SLICE SOFTMAX SPLIT THRESHOLD WINDOW_DATA".split()
    },
    **{name.upper(): name for name in "AbsVal ArgMax BNLL Im2col LRN MVN ReLU TanH".split()},
    **{"HDF5_DATA": "HDF5Data", "HDF5_OUTPUT": "HDF5Output", "SOFTMAX_LOSS": "SoftmaxWithLoss"},
}


@functools.cache
def net_class() -> Any:
    """For a .prototxt."""
    layer = (
        "string name, string* bottom, string* top, Rule* include, Rule* exclude, "
        + "float* loss_weight, "
        + ", ".join(f"{name}_param {name}_param" for name in _PARAMETERS)
    )
    described = {
        "Net": "string name, string* input, Shape* input_shape, int64* input_dim, Layer* layer, "
        "V1Layer* layers, State state, bool force_backward, bool debug_info",
        "Layer": f"string type, Unused* param, bool* propagate_down, Phase phase, {layer}",
        "V1Layer": f"V1Type type, string* param, float* blobs_lr, float* weight_decay, {layer}",
        "Shape": "int64* dim",
        "State": "Phase phase, int32 level, string* stage",
        "Rule": "Phase phase, int32 min_level, int32 max_level, string* stage, string* not_stage",
        "Unused": "",
        **{f"{name}_param": f"Engine engine, {keys}" for name, keys in _PARAMETERS.items()},
    }
    enums = {
        "Combination": "PROD SUM MAX",
        "Engine": "DEFAULT CAFFE CUDNN",
        "Phase": "TRAIN TEST",
        "Pool": "MAX AVE STOCHASTIC",
        "Region": "ACROSS_CHANNELS WITHIN_CHANNEL",
        "Rounding": "CEIL FLOOR",
        "Total": "NONE SUM ASUM SUMSQ MEAN",
        "V1Type": " ".join(V1_TYPES),
    }
    return messages.define("Net", described, enums)


@functools.cache
def weights_class() -> Any:
    """For a .caffemodel. Caffe's forks disagree about the numbers of other fields."""
    described = {
        "Net": "Layer* layer 100, V1Layer* layers 2",
        "Layer": "string name 1, Blob* blobs 7",
        "V1Layer": "string name 4, Blob* blobs 6, V0Layer layer 1",
        "V0Layer": "string name 1, Blob* blobs 50",
        # Packed numbers are read as bytes, which NumPy takes with no loop.
        "Blob": "int32 num 1, int32 channels 2, int32 height 3, int32 width 4, bytes* data 5, "
        "Shape shape 7, bytes* double_data 8",
        "Shape": "int64* dim 1",
    }
    return messages.define("Net", described, {})
