"""Throws wrong arguments at every function: each call raises, or returns what its annotation says.

Usage: test_wrong_arguments.py [SEED]
"""

import faulthandler
import inspect
import os
import random
import re
import sys
import tempfile
import typing
from collections import Counter

import acl
import numpy as np
from acl import aclnn, mdl, media, rt, util
from support import MODULES, functions_of

MIXED_CALLS = 12
NUMBERS = [-(2**63) - 1, -(2**31) - 1, -2, -1, 0, 1, 3, 300, 4097, 2**31, 2**40, 2**64 - 1, 2**64]
OTHERS = [None, True, 1.5, float("nan"), 1e300, 1j, 10**5000, "", "a\0", "\ud800", b"b", object()]
OTHERS += [[], [1], [None], [-1, 2**64], [[1, 2]], [[1]], ["a"], [{}], range(10**15), {1}, int]
OTHERS += [{}, {"a": 1}, {"size": 2**31}, {"dims": [1] * 129}, {"dims": [], "dimCount": 99}]
OTHERS += [{"attrs": [], "numAttrs": 9}, np.zeros((2, 2)), np.array(1), np.int8(1), bytearray(2)]


def live_values(family):
    """Arguments that get a call past its first checks, by a pattern of their names."""
    acl.init()
    rt.set_device(0)
    device = rt.malloc(4096, 0)[0]
    channels = {"vdec": media.vdec_create_channel_desc, "venc": media.venc_create_channel_desc}
    return {
        "stream$": rt.create_stream()[0],
        "event$": rt.create_event()[0],
        "channel_desc": channels.get(family, media.dvpp_create_channel_desc)(),
        "batch_pic": media.dvpp_create_batch_pic_desc(1),
        "stream_desc|^input$": media.dvpp_create_stream_desc(),
        "pic_desc|^output$" + "|put_desc" * (family == "dvpp"): media.dvpp_create_pic_desc(),
        "model_desc": mdl.create_desc(),
        "desc$": acl.create_tensor_desc(0, [2], 2),
        "dataset": mdl.create_dataset(),
        "buffer$|puts$": acl.create_data_buffer(device, 8),
        "^(op_)?attr$": acl.op.create_attr(),
        "aipp": mdl.create_aipp(1),
        "^(tensor|self|other|out)$": aclnn.create_tensor([2], 0, [1], 0, 2, [2], device),
        "dev_|dst|addr$": device,
        "src|data$|ptr|address|^model$": util.bytes_to_ptr(bytes(4096)),
        "size|count|(?<!soft)max|pitch|width|height|length|num$": 8,
        "nums$": 1,
    }


def sound_value(name, annotation, live):
    value = next((each for key, each in live.items() if re.search(key, name)), 0)
    value = min(value, 8) if annotation == "SupportsIndex" and name != "address" else value
    for start, made in {
        "Items[Mapping": [{}],
        "Items[Items": [[1, 2]],
        "Items[Text": ["a"],
        "Items": [value],
        "Mapping": {},
        "Text": "a",
        "_values.Text": "a",
        "Callable": id,
        "FrameCallback": max,
        "bytes": bytes(4),
        "bool": 0,
    }.items():
        if annotation.startswith(start):
            return made
    return np.zeros(2) if name == "array" and annotation == "Any" else value


def fits(value, kind):
    origin, members = typing.get_origin(kind) or kind, typing.get_args(kind)
    if origin is tuple:
        return (
            type(value) is tuple and len(value) == len(members) and all(map(fits, value, members))
        )
    if origin is list:
        return type(value) is list and all(fits(each, members[0]) for each in value)
    return kind is typing.Any or type(value) is (origin or type(None))


def attack(name, function, parameters, returned, draw, counts):
    live = live_values(name.rpartition(".")[2][:4])
    sound = [sound_value(*each, live) for each in parameters]
    wrong = [*NUMBERS, *OTHERS, *live.values()]
    calls = [sound + [0], sound[:-1]]
    for _ in range(MIXED_CALLS):
        calls.append([draw.choice(wrong) if draw.random() < 0.4 else each for each in sound])
    # An operator's parameters are many, and of few kinds.
    for place in range(len(sound) if len(sound) < 10 and "Operator" not in repr(function) else 0):
        calls += [[*sound[:place], each, *sound[place + 1 :]] for each in wrong]
    for arguments in [*calls, sound]:
        try:
            result = function(*arguments)
        except (TypeError, ValueError, OverflowError) as error:
            is_named = name in str(error) or len(arguments) != len(sound)
            assert is_named, f"{name} does not name itself in: {error!r}"
            assert arguments is not sound, f"{name} refuses sound arguments: {error}"
            counts["raised"] += 1
        else:
            assert fits(result, returned), f"{name} gives {result!r}; expected {returned}"
            counts["returned"] += 1
    rt.reset_device_force(0)
    acl.finalize()


def targets():
    for module in (*MODULES, aclnn):
        for name, function in functions_of(module):
            if function is not acl.shim.check:
                signature = inspect.signature(function)
                parameters = [(key, each.annotation) for key, each in signature.parameters.items()]
                names = {"Any": typing.Any, "FrameCallback": object}
                returned = eval(signature.return_annotation, names)
                is_callback = name.endswith("get_channel_desc_callback")
                yield name, function, parameters, typing.Any if is_callback else returned
    for operator in aclnn.OPERATORS.values():
        parameters = [
            (each.name, {"char*": "Text", "aclTensor*": ""}.get(each.kind, "bool"))
            for each in operator.parameters
        ]
        name = f"{operator}.get_workspace_size"
        yield name, operator.get_workspace_size, parameters, tuple[int, int, int]
    launch = [(name, "") for name in ("workspace", "size", "executor", "stream")]
    yield "acl.aclnn.Add.launch", aclnn.Add.launch, launch, int


def main():
    draw, counts = random.Random(int(sys.argv[1]) if sys.argv[1:] else 1), Counter()
    errors = os.fdopen(os.dup(2), "w")
    faulthandler.enable(errors)
    sys.stderr = errors
    sys.excepthook = lambda *_: None  # Callbacks get wrong arguments too.
    # Calls log, and write files under the names that they are given.
    with tempfile.TemporaryDirectory() as folder, open(os.devnull, "w") as nowhere:
        os.chdir(folder)
        os.dup2(nowhere.fileno(), 2)
        try:
            for target in targets():
                counts["functions"] += 1
                attack(*target, draw, counts)
        finally:
            sys.excepthook = sys.__excepthook__
    print(dict(counts))
    assert counts["functions"] > 700 and min(counts["raised"], counts["returned"]) > 10_000


if __name__ == "__main__":
    main()
