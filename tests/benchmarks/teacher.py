"""The peer for triples, events and sentences: the shipped model's teacher, asked directly."""

import numpy as np
import pandas as pd

NAME = "SmolLM2-1.7B"
BATCH = 64


class Teacher:
    """Run cheaply: in 16 bits, each distinct text once, and in batches without padding."""

    def __init__(self):
        import torch
        from transformers import AutoModelForCausalLM, AutoTokenizer

        torch.set_num_threads(1)
        name = f"HuggingFaceTB/{NAME}"
        self.tokeniser = AutoTokenizer.from_pretrained(name)
        self.model = AutoModelForCausalLM.from_pretrained(name, dtype="bfloat16")

    def log_probabilities(self, texts):
        rows, distinct = pd.factorize(pd.Series(texts))
        tokens = self.tokeniser([self.tokeniser.bos_token + text for text in distinct])["input_ids"]
        lengths, sums = np.array([*map(len, tokens)]), np.zeros(len(tokens))
        for length in set(lengths):
            alike = np.flatnonzero(lengths == length)
            for batch in np.array_split(alike, -(-len(alike) // BATCH)):
                sums[batch] = self._read([tokens[i] for i in batch])
        return sums[rows]

    def _read(self, tokens):
        import torch

        ids = torch.tensor(tokens)
        with torch.inference_mode():
            logits = self.model(ids[:, :-1], use_cache=False).logits.float()
            return logits.log_softmax(-1).gather(-1, ids[:, 1:, None]).sum((1, 2)).numpy()
