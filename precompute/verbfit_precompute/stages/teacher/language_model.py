"""An open language model from the model hub, which reads many short prompts at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from verbfit.arrays import Floats, blocks
from verbfit.errors import VerbfitError
from verbfit.storage.npz import read_npz
from verbfit_precompute.engine.cache import atomically, fingerprint, save_arrays

# The model reads about this many tokens at a time. With more, attention gets slow, as its cost
# grows with the square. With fewer, the processor is not kept busy.
_TOKENS_PER_PASS = 384
# An interrupted build loses at most this many prompts.
_PROMPTS_PER_FILE = 1024


@dataclass
class _PrefixTree:
    """Prompts as one sequence, in which "She ate the" and "She ate a" share "She ate"."""

    tokens: list[int] = field(default_factory=list)
    # For each token, the places in `tokens` of its prompt up to and including it.
    paths: list[list[int]] = field(default_factory=list)
    # The place of each prompt's last token.
    ends: list[int] = field(default_factory=list)
    _places: dict[tuple[int, ...], int] = field(default_factory=dict)

    def add(self, prompt: Sequence[int]) -> None:
        path: list[int] = []
        for length, token in enumerate(prompt, 1):
            place = self._places.setdefault(tuple(prompt[:length]), len(self.tokens))
            path = [*path, place]
            if place == len(self.tokens):
                self.tokens.append(token)
                self.paths.append(path)
        self.ends.append(path[-1])


class LanguageModel:
    """A token's logit after a prompt is the prompt's state times the token's embedding."""

    def __init__(self, name: str, cache: Path) -> None:
        self.name = name
        self._cache = cache / fingerprint(name)

    def states(self, prompts: Sequence[str]) -> Floats:
        """The model's last hidden layer after each prompt, cached on disk.

        Put prompts that start alike next to each other: their common start is then read only once.
        """
        new = [prompt for prompt in dict.fromkeys(prompts) if prompt not in self._answers]
        for block in tqdm(list(blocks(len(new), _PROMPTS_PER_FILE)), self.name, disable=None):
            states = np.concatenate([self._read(tree) for tree in self._trees(new[block])])
            with atomically(self._cache / f"{fingerprint(new[block])}.npz") as path:
                arrays = {"prompts": np.array(new[block]), "states": states}
                save_arrays(path, arrays, compress=False)
            self._answers.update(zip(new[block], states, strict=True))
        return np.array([self._answers[prompt] for prompt in prompts], np.float32)

    def tokens(self, words: Sequence[str]) -> list[list[int]]:
        """Each word's tokens, as it stands after a space."""
        return list(self._tokenizer([f" {word}" for word in words])["input_ids"])

    @cached_property
    def embeddings(self) -> Floats:
        """The model's embedding matrix, with a row for each token id."""
        return np.asarray(self._network.get_input_embeddings().weight.detach().float().numpy())

    @cached_property
    def _answers(self) -> dict[str, Floats]:
        """By prompt, so that a build with a few new words asks only about those."""
        answers: dict[str, Floats] = {}
        for path in sorted(self._cache.glob("[!.]*.npz")):
            arrays = read_npz(path.read_bytes())
            answers.update(zip(arrays["prompts"].tolist(), arrays["states"], strict=True))
        return answers

    def _trees(self, prompts: Sequence[str]) -> Iterator[_PrefixTree]:
        tree = _PrefixTree()
        for tokens in self._tokenizer(list(prompts))["input_ids"]:
            if len(tree.tokens) >= _TOKENS_PER_PASS:
                yield tree
                tree = _PrefixTree()
            tree.add([self._tokenizer.bos_token_id, *tokens])
        yield tree

    def _read(self, tree: _PrefixTree) -> Floats:
        import torch

        mask = torch.full((1, 1, len(tree.tokens), len(tree.tokens)), -torch.inf).bfloat16()
        for place, path in enumerate(tree.paths):
            mask[0, 0, place, path] = 0
        positions = torch.tensor([[len(path) - 1 for path in tree.paths]])
        with torch.inference_mode():
            read = self._network(
                torch.tensor([tree.tokens]), mask, positions, use_cache=False
            ).last_hidden_state
        return np.asarray(read[0, tree.ends].half().numpy())

    @cached_property
    def _tokenizer(self) -> Any:
        return _transformers().AutoTokenizer.from_pretrained(self.name)

    @cached_property
    def _network(self) -> Any:
        network = _transformers().AutoModel.from_pretrained(self.name, dtype="bfloat16")
        if not network.config.tie_word_embeddings:
            raise VerbfitError(f"{self.name} cannot teach: it must tie its embeddings.")
        return network


def _transformers() -> Any:
    try:
        import transformers
    except ImportError as error:
        raise VerbfitError(
            'The language model needs PyTorch. In a clone, run: pip install ".[teacher]"'
        ) from error
    return transformers
