"""Seeded inputs of many sizes, for the zoo's models."""

import numpy as np

from ..case import Tensors, normal

# Piper's voices number their phonemes alike.
_PHONEME_IDS = {
    **{"^": 1, "$": 2, " ": 3, "!": 4, ",": 8, ".": 10, "?": 13, "ˈ": 120, "ː": 122},
    **{letter: number for number, letter in enumerate("abcdefhijklmnopqrstuvwxyzæ", 14)},
    **{"ð": 41, "ŋ": 44, "ɑ": 51, "ɔ": 54, "ə": 59, "ɚ": 60, "ɛ": 61, "ɜ": 62, "ɡ": 66, "ɪ": 74},
    **{"ɹ": 88, "ʃ": 96, "ʊ": 100, "ʌ": 102, "ʒ": 108, "θ": 126},
}
SENTENCES = (
    "ɡˈʊd mˈɔːɹnɪŋ.",
    "ðə dˈɔːɹ ɪz ˈoʊpən.",
    "wˈʌt tˈaɪm ɪz ɪt nˈaʊ?",
    "tˈɜːn lˈɛft æt ðə bɹˈɪdʒ.",
    "juː hæv θɹˈiː nˈuː mˈɛsɪdʒɪz.",
    "θˈæŋk juː fɔːɹ wˈeɪtɪŋ!",
    "ðə nˈɛkst tɹˈeɪn lˈiːvz ɪn tˈɛn mˈɪnɪts.",
    "plˈiːz tɹˈaɪ əɡˈɛn lˈeɪtɚ.",
    "ɪt wɪl ɹˈeɪn ðɪs ˈiːvnɪŋ, soʊ tˈeɪk ə kˈoʊt.",
    "jʊɹ pˈɑːɹsəl ɪz ɑːn ɪts wˈeɪ.",
    "wʊd juː lˈaɪk tə hˈɪɹ ðə lˈɪst wˈʌns mˈɔːɹ?",
    "ðə bˈætɚi ɪz ˈɔːlmoʊst ˈɛmpti.",
    "ˈæd tˈuː kˈʌps əv flˈaʊɚ, ænd stˈɜː ʌntˈɪl ɪt ɪz smˈuːð.",
    "aɪ kʊd nˈɑːt fˈaɪnd ðæt sˈɔŋ.",
    "ðə mˈiːtɪŋ hæz bɪn mˈuːvd tə θˈɜːzdeɪ æftɚnˈuːn.",
    "ə smˈɔːl bˈoʊt dɹˈɪftɪd slˈoʊli pˈæst ðə hˈɑːɹbɚ wˈɔːl.",
    "ʃiː klˈoʊzd ðə bˈʊk, pˈʊt ˈaʊt ðə lˈæmp, ænd wˈɛnt ʌpstˈɛɹz.",
    "ðə lˈaɪbɹɛɹi ˈoʊpənz æt nˈaɪn ɑːn wˈiːkdeɪz, ænd æt nˈuːn ɑːn sˈʌndeɪz.",
    "ˈæftɚ fˈaɪv mˈaɪlz, kˈiːp ɹˈaɪt ænd fˈɑːloʊ ðə sˈaɪnz fɔːɹ ði ˈɛɹpɔːɹt.",
    "nˈoʊbədi ɪn ðə vˈɪlɪdʒ kʊd ɹɪmˈɛmbɚ ə wˈɪntɚ æz lˈɔŋ ɔːɹ æz kˈoʊld æz ðˈɪs wˈʌn.",
)


def tokens(batch: int, length: int) -> Tensors:
    """For MiniLM."""
    ids = np.random.default_rng([batch, length]).integers(1000, 20000, (batch, length))
    return {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}


def texts(count: int, seed: int) -> list[Tensors]:
    """Batches of 1 to 3, with log-normal lengths from 3 to 256 around a median of 30."""
    random = np.random.default_rng(seed)
    lengths = np.clip(np.rint(random.lognormal(np.log(30), 0.9, count)), 3, 256)
    return [tokens(int(batch), int(length)) for batch, length in zip(random.integers(1, 4, count), lengths)]


def images(count: int) -> list[Tensors]:
    """No two have the same height or the same width, which lie between 160 and 320."""
    random = np.random.default_rng(0)
    heights, widths = (random.permutation(np.arange(160, 321))[:count] for _ in range(2))
    return [{"x": normal(1, 3, height, width)} for height, width in zip(heights, widths)]


def speech(sentence: str) -> Tensors:
    """For Piper, with its noise turned off so that results can be compared."""
    ids = np.zeros((1, 2 * len(sentence) + 3), np.int64)  # a blank lies between each two phonemes
    ids[0, ::2] = [_PHONEME_IDS[phoneme] for phoneme in f"^{sentence}$"]
    scales = np.array([0, 1, 0], np.float32)
    return {"input": ids, "input_lengths": np.array([ids.size], np.int64), "scales": scales}
