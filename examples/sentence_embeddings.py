"""How alike sentences are, by MiniLM's embeddings. Needs huggingface_hub and tokenizers 1.0 or later."""

import sys

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

import opwright as ow

REPOSITORY = "Xenova/all-MiniLM-L6-v2"  # its tokenizer gives every sentence 128 tokens, and pads with 0
SENTENCES = ["A cat sleeps on the sofa.", "The kitten naps on a couch.", "Bond yields rose on Monday."]


def main(sentences: list[str]) -> None:
    tokenizer = Tokenizer.from_file(hf_hub_download(REPOSITORY, "tokenizer.json")).compile()
    model = ow.load(hf_hub_download(REPOSITORY, "onnx/model.onnx"))

    ids = np.array([tokenizer.encode(sentence).ids for sentence in sentences], np.int64)
    ids = ids[:, ids.any(axis=0)]  # one plan serves a range of lengths
    mask = (ids != 0).astype(np.int64)
    feed = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
    sums = (model.run(feed)["last_hidden_state"] * mask[..., None]).sum(axis=1)
    embeddings = sums / np.linalg.norm(sums, axis=1, keepdims=True)

    for sentence, cosines in zip(sentences, embeddings @ embeddings.T):
        print(*(f"{cosine:5.2f}" for cosine in cosines), "", sentence)


if __name__ == "__main__":
    main(sys.argv[1:] or SENTENCES)
