"""The peer for events and sentences: roberta-base's pseudo-log-likelihood."""

import itertools

import numpy as np

NAME = "FacebookAI/roberta-base"
BATCH_TOKENS = 2_048


class Roberta:
    """Run as cheaply as 32-bit PyTorch allows: copies of one length are batched without padding,
    and only the masked position goes through the output layer.
    """

    def __init__(self):
        import torch
        from transformers import AutoModelForMaskedLM, AutoTokenizer

        torch.set_num_threads(1)
        self.tokeniser = AutoTokenizer.from_pretrained(NAME)
        self.model = AutoModelForMaskedLM.from_pretrained(NAME).eval()

    def score(self, sentences):
        """For each sentence, the sum of its tokens' log probabilities, each masked in turn."""
        # DTFit sets the full stop apart, which running text does not.
        tokens = self.tokeniser([text.replace(" .", ".") for text in sentences])["input_ids"]
        copies = sorted(
            (len(ids), sentence, masked)
            for sentence, ids in enumerate(tokens)
            for masked in range(1, len(ids) - 1)
        )
        scores = np.zeros(len(tokens))
        for length, group in itertools.groupby(copies, lambda copy: copy[0]):
            group = np.array(list(group))
            for batch in np.array_split(group, -(-len(group) * length // BATCH_TOKENS)):
                _, owners, masked = batch.T
                np.add.at(scores, owners, self._masked([tokens[i] for i in owners], masked))
        return scores

    def _masked(self, tokens, masked):
        import torch

        ids, cells = torch.tensor(tokens), (torch.arange(len(tokens)), torch.tensor(masked))
        true = ids[cells]
        ids[cells] = self.tokeniser.mask_token_id
        with torch.inference_mode():
            logits = self.model.lm_head(self.model.roberta(ids).last_hidden_state[cells])
            return logits.log_softmax(-1)[cells[0], true].numpy()
