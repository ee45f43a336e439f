"""Convert a tiny chat model to llama.cpp's format for the tests, without needing PyTorch.

Usage: make_test_model.py OUT.gguf, with the packages in .ci/pins/test_model.txt
"""

import json
import sys
from pathlib import Path

import gguf
import huggingface_hub
import ml_dtypes  # noqa: F401  Importing it lets numpy hold the weights' bfloat16.
import numpy
import safetensors.numpy

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
REVISION = "12fd25f77366fa6b3b4b768ec3050bf629380bac"
FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
KEYS = gguf.Keys
SIZES = {
    KEYS.LLM.BLOCK_COUNT: "num_hidden_layers",
    KEYS.LLM.CONTEXT_LENGTH: "max_position_embeddings",
    KEYS.LLM.EMBEDDING_LENGTH: "hidden_size",
    KEYS.LLM.FEED_FORWARD_LENGTH: "intermediate_size",
    KEYS.Attention.HEAD_COUNT: "num_attention_heads",
    KEYS.Attention.HEAD_COUNT_KV: "num_key_value_heads",
}


def describe_network(writer, config):
    for key, field in SIZES.items():
        writer.add_uint32(key.format(arch="llama"), config[field])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def describe_vocabulary(writer, folder):
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    by_id = {number: text for text, number in tokenizer["model"]["vocab"].items()}
    kinds = [gguf.TokenType.NORMAL] * len(by_id)
    for token in tokenizer["added_tokens"]:
        if token["special"]:
            kinds[token["id"]] = gguf.TokenType.CONTROL
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([by_id[number] for number in range(len(by_id))])
    writer.add_token_types(kinds)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def pair_rotary_rows(matrix, head_size):
    """Hugging Face rotates row i with row i + half; llama.cpp rotates neighbouring rows."""
    within_head = numpy.arange(head_size).reshape(2, -1).T.ravel()
    head_starts = numpy.arange(0, len(matrix), head_size)
    return matrix[numpy.add.outer(head_starts, within_head).ravel()]


def copy_weights(writer, folder, config):
    head_size = config["hidden_size"] // config["num_attention_heads"]
    renamed = gguf.TensorNameMap(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, stored in safetensors.numpy.load_file(folder / "model.safetensors").items():
        layer = renamed[name.removesuffix(".weight")]
        weights = stored.astype("float32")
        if layer.endswith(("attn_q", "attn_k")):
            weights = pair_rotary_rows(weights, head_size)
        if weights.ndim == 1:
            writer.add_tensor(f"{layer}.weight", weights)
        else:
            packing = gguf.GGMLQuantizationType.Q8_0
            writer.add_tensor(f"{layer}.weight", gguf.quantize(weights, packing), raw_dtype=packing)


def convert(target):
    paths = [huggingface_hub.hf_hub_download(MODEL, name, revision=REVISION) for name in FILES]
    folder = Path(paths[0]).parent
    config = json.loads((folder / "config.json").read_bytes())
    # An interrupted run must not leave a file that looks finished.
    unfinished = target.with_suffix(".part")
    writer = gguf.GGUFWriter(unfinished, "llama")
    describe_network(writer, config)
    describe_vocabulary(writer, folder)
    copy_weights(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    unfinished.replace(target)


if __name__ == "__main__":
    convert(Path(sys.argv[1]))
