import numpy as np


def masked_scores(q, k, keeps, outside):
    scores = q.transpose(0, 2, 1, 3) @ k.transpose(0, 2, 3, 1)
    return np.where(keeps(*np.ogrid[: q.shape[1], : k.shape[1]]), scores, outside)


def mixed(weights, v):
    return np.einsum("bhij,bjhe->bihe", weights, v)


def attend(q, k, v, keeps, outside=-np.inf, drops=False):
    scores = masked_scores(q, k, keeps, outside)
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    weights /= weights.sum(-1, keepdims=True)
    if not drops:
        return mixed(weights, v)
    kept = keeps(*np.ogrid[: q.shape[1], : k.shape[1]])
    rows = [mixed(weights[:, :, [i]][..., row], v[:, row]) for i, row in enumerate(kept)]
    return np.concatenate(rows, axis=1)


def unpacked(words, bits):
    """A last axis is added, with the fields of each word."""
    return (words[..., None].astype(np.int64) >> np.arange(0, 8 * words.itemsize, bits)) & (2**bits - 1)
