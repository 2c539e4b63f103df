import numpy as np


def dots(q, k):
    return np.einsum("bihd,bjhd->bhij", q, k)


def shares(scores):
    terms = np.exp(scores - scores.max(-1, keepdims=True))
    return terms / terms.sum(-1, keepdims=True)


def weighed(weights, v):
    return np.einsum("bhij,bjhe->bihe", weights, v)
