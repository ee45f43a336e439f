"""Converts an OpenAI Whisper checkpoint for faster-whisper, without PyTorch.

Usage: convert_whisper.py openai/whisper-base@REVISION FOLDER
"""

import json
import shutil
import sys
from pathlib import Path

import numpy
from ctranslate2.specs import WhisperSpec
from huggingface_hub import snapshot_download

SECONDS_PER_TIMESTAMP = 0.02


class Checkpoint:
    """A safetensors file: the length of a JSON index, that index, then the raw tensors."""

    def __init__(self, path):
        data = path.read_bytes()
        start = 8 + int.from_bytes(data[:8], "little")
        self.index = json.loads(data[8:start])
        self.data = memoryview(data)[start:]

    def tensor(self, name):
        entry = self.index[f"model.{name}"]
        raw = self.data[slice(*entry["data_offsets"])]
        dtype = {"F32": "<f4", "F16": "<f2"}[entry["dtype"]]
        return numpy.frombuffer(raw, dtype).reshape(entry["shape"]).astype("float32")

    def bias(self, name):
        if f"model.{name}.bias" in self.index:
            return self.tensor(f"{name}.bias")
        return numpy.zeros(len(self.tensor(f"{name}.weight")), "float32")


def layout(spec):
    """Pairs each part of the converted model with the checkpoint's parts that are stacked in it."""
    yield spec.encoder.conv1, ["encoder.conv1"]
    yield spec.encoder.conv2, ["encoder.conv2"]
    for name, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        yield stack.layer_norm, [f"{name}.layer_norm"]
        for number, layer in enumerate(stack.layer):
            parts = [
                (layer.self_attention.layer_norm, "self_attn_layer_norm"),
                (layer.self_attention.linear[0], *(f"self_attn.{x}_proj" for x in "qkv")),
                (layer.self_attention.linear[1], "self_attn.out_proj"),
                (layer.ffn.layer_norm, "final_layer_norm"),
                (layer.ffn.linear_0, "fc1"),
                (layer.ffn.linear_1, "fc2"),
            ]
            if name == "decoder":
                parts += [
                    (layer.attention.layer_norm, "encoder_attn_layer_norm"),
                    (layer.attention.linear[0], "encoder_attn.q_proj"),
                    (layer.attention.linear[1], "encoder_attn.k_proj", "encoder_attn.v_proj"),
                    (layer.attention.linear[2], "encoder_attn.out_proj"),
                ]
            for part, *sources in parts:
                yield part, [f"{name}.layers.{number}.{source}" for source in sources]


def load_weights(spec, checkpoint):
    for part, sources in layout(spec):
        scale = numpy.concatenate([checkpoint.tensor(f"{name}.weight") for name in sources])
        shift = numpy.concatenate([checkpoint.bias(name) for name in sources])
        if sources[0].endswith("layer_norm"):
            part.gamma, part.beta = scale, shift
        else:
            part.weight, part.bias = scale, shift
    spec.encoder.position_encodings.encodings = checkpoint.tensor("encoder.embed_positions.weight")
    spec.decoder.position_encodings.encodings = checkpoint.tensor("decoder.embed_positions.weight")
    spec.decoder.embeddings.weight = checkpoint.tensor("decoder.embed_tokens.weight")
    spec.decoder.projection.weight = spec.decoder.embeddings.weight


def vocabulary(tokenizer, size):
    by_id = {id_: token for token, id_ in tokenizer["model"]["vocab"].items()}
    by_id.update((added["id"], added["content"]) for added in tokenizer["added_tokens"])
    known = len(by_id)
    return [by_id.get(i, f"<|{(i - known) * SECONDS_PER_TIMESTAMP:.2f}|>") for i in range(size)]


def convert(name, target):
    model, _, revision = name.partition("@")
    files = ["model.safetensors", "*.json"]
    source = Path(snapshot_download(model, revision=revision, allow_patterns=files))

    def settings(file):
        return json.loads((source / file).read_bytes())

    shape, generation = settings("config.json"), settings("generation_config.json")
    spec = WhisperSpec(
        num_encoder_layers=shape["encoder_layers"],
        num_encoder_heads=shape["encoder_attention_heads"],
        num_decoder_layers=shape["decoder_layers"],
        num_decoder_heads=shape["decoder_attention_heads"],
    )
    load_weights(spec, Checkpoint(source / "model.safetensors"))
    spec.register_vocabulary(vocabulary(settings("tokenizer.json"), shape["vocab_size"]))
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.validate()
    spec.optimize("int8")

    # Renamed into place, so that an interrupted run is never taken for a finished one.
    draft = target.with_name(f"{target.name}.draft")
    draft.mkdir(parents=True, exist_ok=True)
    spec.save(str(draft))
    shutil.copyfile(source / "tokenizer.json", draft / "tokenizer.json")
    draft.rename(target)


if __name__ == "__main__":
    convert(sys.argv[1], Path(sys.argv[2]))
