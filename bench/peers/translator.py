"""Elaka's Transformer in PyTorch, trained on batches that Elaka made.

Usage: translator.py FILE STEPS THREADS. FILE is safetensors: the weights, and each batch's inputs as `NUMBER/NAME`.
Prints the first batch's loss without dropout or smoothing, which must equal Elaka's, and the tokens trained a second.
"""
import json
import sys
import time

import torch
import torch.nn.functional as F

path, steps, threads = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
torch.set_num_threads(threads)
torch.manual_seed(1)
data = bytearray(open(path, "rb").read())
start = 8 + int.from_bytes(data[:8], "little")
header = json.loads(data[8:start])
settings = json.loads(header.pop("__metadata__")["settings"])
weights, batches = {}, {}
for name, entry in header.items():
    first, end = entry["data_offsets"]
    tensor = torch.frombuffer(data[start + first : start + end], dtype=torch.float32).reshape(entry["shape"])
    number, _, key = name.rpartition("/")
    if number:
        batches.setdefault(number, {})[key] = tensor.long() if key.endswith(("lasses", "Distances")) else tensor
    else:
        weights[name] = tensor.requires_grad_(not name.startswith("frozen."))
batches = list(batches.values())
BIAS_GAIN, TABLE_GAIN, HIDDEN, SMOOTHING = 8, 4, -1e4, 0.05


def norm(x):
    return F.rms_norm(x, x.shape[-1:], eps=1e-5)


def embed(vectors):
    return norm(vectors - weights["frozen.centre"]) @ weights["embedding"]


def attend(name, x, memory, bias):
    sides = (("queries", x), ("keys", memory), ("values", memory))
    heads = [(y @ weights[f"{name}.{part}"]).unflatten(-1, (settings["heads"], -1)).transpose(1, 2) for part, y in sides]
    return F.scaled_dot_product_attention(*heads, bias).transpose(1, 2).flatten(2) @ weights[f"{name}.out"]


def attend_to_self(name, state, classes):
    table = BIAS_GAIN * weights[f"{name}.distances"]
    table = torch.cat([table[:-1], table[-1:] + HIDDEN])
    x = norm(state)
    return attend(name, x, x, F.embedding(classes, table).permute(0, 3, 1, 2))


def feed_forward(name, state):
    return F.relu(norm(state) @ weights[f"{name}.forward.in"]).square() @ weights[f"{name}.forward.out"]


def loss_of(batch, training):
    def drop(x):
        return F.dropout(x, settings["dropout"], training)

    def source_bias(name):
        return (batch["wordHints"] @ (BIAS_GAIN * weights[name])).permute(0, 3, 1, 2) + batch["padding"]

    state = embedded = drop(embed(batch["sourceVectors"]) + batch["traits"] @ weights["marks"])
    for layer in range(settings["encoderLayers"]):
        state = state + drop(attend_to_self(f"encoder{layer}", state, batch["sourceDistances"]))
        state = state + drop(feed_forward(f"encoder{layer}", state))
    source, own = norm(state), TABLE_GAIN * weights["words"]
    state = drop(embed(batch["previousVectors"]) + F.embedding(batch["previousClasses"], own))
    state = state + batch["sentenceHints"] @ weights["hints"]
    for name in (f"decoder{layer}" for layer in range(settings["decoderLayers"])):
        state = state + drop(attend_to_self(name, state, batch["targetDistances"]))
        state = state + drop(attend(f"{name}.source", norm(state), source, source_bias(f"{name}.hints")))
        state = state + drop(feed_forward(name, state))
    output = norm(state)
    queries, keys = output @ weights["pointer.queries"], source @ weights["pointer.keys"]
    pointer = (queries @ keys.mT * keys.shape[-1] ** -0.5 + source_bias("pointer.hints")[:, 0]).softmax(-1)
    meaning = output @ weights["output"] + pointer @ embedded
    logits = F.linear(meaning, (embed(weights["frozen.common"]) + own) * settings["width"] ** -0.5, weights["output.bias"])
    surprise = F.cross_entropy(logits.flatten(0, 1), batch["classes"].flatten(), reduction="none", label_smoothing=SMOOTHING * training)
    generated = (-surprise).exp().view_as(batch["shares"]) * batch["shares"]
    gate = (meaning @ weights["gate"]).sigmoid()
    probability = gate * generated + (1 - gate) * (pointer * batch["matches"]).sum(-1, keepdim=True)
    return -((probability + 1e-12).log() * batch["counted"]).sum() / batch["counted"].sum()


first_loss = loss_of(batches[0], False).item()
optimizer = torch.optim.AdamW([w for w in weights.values() if w.requires_grad], 1e-4, (0.9, 0.98), fused=True)
tokens, began = 0, time.perf_counter()
for step in range(steps):
    batch = batches[step % len(batches)]
    optimizer.zero_grad()
    loss_of(batch, True).backward()
    optimizer.step()
    tokens += batch["counted"].sum().item()
print(json.dumps({"loss": first_loss, "tokensPerSecond": tokens / (time.perf_counter() - began)}))
