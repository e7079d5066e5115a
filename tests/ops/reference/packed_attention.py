"""Training attention of packed sequences: the plain references, a sequence at a time."""

import dataclasses
import itertools
import math

import torch
import torch.nn.functional as F

from reference import training_attention as dense
from reference.attention import NO_WINDOW
from reference.support.calls import T
from reference.support.expected import near
from reference.training_attention import BAND, CAUSAL_AT_END, CAUSAL_AT_START, PREFIX, WHOLE

CAUSAL_THEN_BAND, BAND_THEN_CAUSAL = 7, 8
BY_TOKEN = "same_as_input"


def spans(ends):
    return [slice(*each) for each in itertools.pairwise([0, *itertools.accumulate(ends, max)])]


def mode_of(given, number):
    mode = given["sparseMode"]
    if mode < CAUSAL_THEN_BAND:
        return mode
    used = [i for i, each in enumerate(spans(given["actualSeqQLen"])) if each.stop > each.start]
    if number in (used[-1:] if mode == CAUSAL_THEN_BAND else used[:1]):
        return BAND
    return CAUSAL_AT_END if mode == CAUSAL_THEN_BAND else CAUSAL_AT_START


def each_sequence(given):
    """Gives the arguments of a batch of one, in the layout BSND."""
    whole, heads, first_bit = dict(given), given["headNum"], 0
    for name in ("query", "key"):
        if given.get(f"{name}Rope") is not None:
            whole[name] = torch.cat([given[name], given[f"{name}Rope"]], 2)
    pairs = zip(spans(given["actualSeqQLen"]), spans(given["actualSeqKvLen"]), strict=True)
    for number, (rows, columns) in enumerate(pairs):
        a = whole | dict(inputLayout="BSND", sparseMode=mode_of(given, number), firstBit=first_bit)
        a |= {x: whole[x][None, rows] for x in ("query", "dy", "attentionIn") if x in whole}
        a |= {x: whole[x][None, columns] for x in ("key", "value")}
        queries, keys = a["query"].size(1), a["key"].size(1)
        for name in {"softmaxMax", "softmaxSum"} & set(given):
            part, is_by_token = given[name][rows], given.get("softmaxLayout") == BY_TOKEN
            a[name] = (part.transpose(0, 1) if is_by_token else part.reshape(heads, queries, 8))[
                None
            ]
        if given.get("attenMask") is not None and a["sparseMode"] <= WHOLE:
            a["attenMask"] = given["attenMask"][:queries, :keys]
        if given.get("prefix"):
            a["prefix"] = [given["prefix"][number]]
        first_bit += heads * queries * keys
        yield a


def joined(parts, rows, count, rest=0):
    """`rows` gives a part's tokens. Those from there to `count` hold `rest`."""

    def join(tensors, value):
        whole = torch.cat([rows(each) for each in tensors])
        return F.pad(whole, (0, 0, 0, 0, 0, count - len(whole)), value=value)

    value, tolerance = join([x.value for x in parts], rest), join([x.tolerance for x in parts], 0)
    return dataclasses.replace(parts[0], value=value, tolerance=tolerance)


def forward(**given):
    def statistics(x):
        by_token = x[0].transpose(0, 1)
        return by_token if given.get("softmaxLayout") == BY_TOKEN else x.reshape(by_token.shape)

    results = [dense.forward(**a) for a in each_sequence(given)]
    (greatest, total, _, out), count = zip(*results, strict=True), len(given["query"])
    greatest, total = (
        joined(greatest, statistics, count, -math.inf),
        joined(total, statistics, count),
    )
    return greatest, total, None, joined(out, lambda x: x[0], count)


def backward(**given):
    parts = [dense.backward(**a) for a in each_sequence(given)]
    results, size = {}, given["query"].size(2)
    for name, source in (("dq", "query"), ("dk", "key"), ("dv", "value")):
        results[name] = joined([x[name] for x in parts], lambda x: x[0], len(given[source]))
    for name in ("dq", "dk") if given.get("queryRope") is not None else ():
        both = results[name]
        for key, part in ((name, slice(size)), (f"{name}Rope", slice(size, None))):
            value, tolerance = both.value[..., part], both.tolerance[..., part]
            results[key] = dataclasses.replace(both, value=value, tolerance=tolerance)
    if given.get("sink") is not None:
        results["dsink"] = near(sum(x["dsink"].value for x in parts), torch.float32)
        results["dsink"].tolerance += sum(x["dsink"].tolerance for x in parts)
    return results


def forward_arguments(d):
    key_heads, group, size = d.pick(1, 2), d.pick(1, 1, 2, 3), d.pick(1, 8, 16, 24, 64)
    lengths = [(d.pick(0, 1, 2, 3, 7, 17), d.pick(0, 1, 2, 5, 8, 33, 70)) for _ in range(3)]
    if d.chance(0.1):
        lengths[0], size = (270, 300), min(size, 8)
    lengths = [d.pick(*lengths) for _ in range(d.integer(1, 5))]
    queries, keys = zip(*lengths, strict=True)
    idle, spare = [0] * d.pick(0, 0, 0, 2), d.pick(0, 0, 0, 3)
    heads, mode = key_heads * group, d.pick(0, 1, 2, 3, 3, 4, 6, 7, 8)
    keep, rope = d.pick(1.0, 1.0, 1.0, 0.9, 0.5), d.pick(0, 0, 8, 3)
    query, key = [sum(queries) + spare, heads], [sum(keys) + spare, key_heads]
    mask = d.mask([max(queries) + spare, max(keys)]) if mode <= WHOLE else torch.eye(8).bool()
    length = -(-heads * sum(map(math.prod, lengths)) // 8)

    def window():
        return d.pick(NO_WINDOW, NO_WINDOW, 0, d.integer(-3, max(keys)))

    return {
        "query": d.finite([*query, size]),
        "queryRope": d.finite([*query, rope]) if rope else None,
        "key": d.finite([*key, size]),
        "keyRope": d.finite([*key, rope]) if rope else None,
        "value": d.finite([*key, d.pick(size, size, 5)]),
        "pse": None,
        "dropMask": d.indices([length], 256, dtype=torch.uint8) if keep < 1 else None,
        "attenMask": d.maybe(mask),
        "sink": d.maybe(d.uniform([heads], -3, 3, torch.float32)),
        "prefix": [d.integer(0, each) for each in keys] + idle if mode == PREFIX else None,
        "actualSeqQLen": [*itertools.accumulate(queries), *idle],
        "actualSeqKvLen": [*itertools.accumulate(keys), *idle],
        "scale": d.pick(size**-0.5, 0.05),
        "keepProb": keep,
        "preTokens": window(),
        "nextTokens": window(),
        "headNum": heads,
        "inputLayout": "TND",
        "sparseMode": mode,
        "pseType": 1,
        "softmaxLayout": d.pick(None, "", BY_TOKEN),
    }


def stored(heads, query_ends, key_ends, spare=0, rope=0, **rest):
    """A call of the operator, and one of its gradient."""
    queries, keys = max(query_ends) + spare, max(key_ends) + spare

    def tokens(*shape):
        return T(*shape, least=-2, most=2)

    call = dict(query=tokens(queries, heads, 2), key=tokens(keys, 1, 2), value=tokens(keys, 1, 3))
    if rope:
        call |= dict(queryRope=tokens(queries, heads, rope), keyRope=tokens(keys, 1, rope))
    call |= dict(actualSeqQLen=query_ends, actualSeqKvLen=key_ends, scale=0.25, keepProb=1.0)
    call |= dict(preTokens=NO_WINDOW, nextTokens=NO_WINDOW, headNum=heads, inputLayout="TND")
    return dense.both_calls(call | rest, (queries, heads, 8), tokens(queries, heads, 3))


fixed, dropped = dense.fixed, dict(keepProb=0.5, dropMask=T(3, type="u8", most=255))
versions = {
    "": [
        stored(2, [1, 3], [2, 5], **dropped),
        stored(1, [1, 1, 2, 0], [0, 1, 3, 0], spare=1),
        stored(1, [2, 4], [3, 6], sparseMode=CAUSAL_THEN_BAND, nextTokens=-1, **fixed),
        stored(1, [2, 4], [3, 6], sparseMode=BAND_THEN_CAUSAL, nextTokens=0, **fixed),
    ],
    "V2": [stored(1, [1, 3], [2, 5], sparseMode=WHOLE, pseType=1, **dense.blind)],
    "V3": [stored(2, [1, 3], [2, 3], rope=1, pseType=1)],
    "V4": [stored(2, [2, 4], [2, 4], softmaxLayout=BY_TOKEN, sparseMode=CAUSAL_AT_END, **fixed)],
    "V5": [stored(2, [1, 3], [2, 3], rope=1, pseType=1, sink=T(2, type="f32"))],
}
for version, calls in versions.items():
    names = f"FlashAttentionVarLenScore{version}", f"FlashAttentionUnpaddingScoreGrad{version}"
    dense.define_both(names, forward, backward, forward_arguments, calls)
