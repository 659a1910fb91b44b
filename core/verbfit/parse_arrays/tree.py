"""All the dependency trees of a shard, queried and rewritten at once through token masks."""

import re
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import MISSING, Bools
from verbfit.parse_arrays.parses import Parses

Indexes = NDArray[np.intp]
# Chains of conjuncts, auxiliaries and infinitives are followed this far.
MAX_CHAIN = 8


class Column:
    """A string per token. Calling it with some strings gives the mask of their tokens."""

    def __init__(self, values: Iterable[str], rows: NDArray[np.integer]) -> None:
        self.numbers: dict[str, int] = {}
        ids = [self.numbers.setdefault(value, len(self.numbers)) for value in values]
        self._values = list(self.numbers)
        self.ids: Indexes = np.array(ids, np.intp)[rows]

    def __call__(self, *values: str) -> Bools:
        wanted = np.zeros(len(self.numbers), bool)
        wanted[[self.numbers[value] for value in values if value in self.numbers]] = True
        return wanted[self.ids]

    def __getitem__(self, token: int) -> str:
        return self._values[int(self.ids[token])]

    def where(self, test: Callable[[str], bool]) -> Bools:
        return self(*filter(test, self.numbers))

    def starts(self, *starts: str) -> Bools:
        return self.where(lambda value: value.startswith(starts))

    def ends(self, *endings: str) -> Bools:
        return self.where(lambda value: value.endswith(endings))

    def matches(self, pattern: str) -> Bools:
        """An empty pattern matches nothing."""
        return self.where(lambda value: bool(pattern and re.search(pattern, value)))

    def set(self, tokens: Bools | Indexes | int, value: str) -> None:
        if value not in self.numbers:
            self.numbers[value] = len(self._values)
            self._values.append(value)
        self.ids[tokens] = self.numbers[value]

    def rename(self, rule: Callable[[str], str]) -> None:
        renamed = Column(map(rule, self.numbers), self.ids)
        self.numbers, self._values, self.ids = renamed.numbers, renamed._values, renamed.ids

    def take(self, tokens: Indexes) -> tuple[Indexes, list[str]]:
        """The distinct strings of some tokens, and each token's index among them."""
        distinct, ids = np.unique(self.ids[tokens], return_inverse=True)
        return ids, [self._values[i] for i in distinct]


class Tree:
    """A working copy of parses. Forms are in lower case; a root is its own head.

    `words` gives the lemma and kind of each analysis, where the tagger's lemmas will not do.
    """

    def __init__(self, parses: Parses, words: Sequence[tuple[str, str]] = ()) -> None:
        words = words or [(analysis.lemma, "") for analysis in parses.analyses]
        analyses, rows = parses.analyses, parses.analysis_ids.astype(np.intp)
        self.tokens: Indexes = np.arange(len(parses))
        self.heads: Indexes = parses.heads.astype(np.intp)
        self.sentence_starts: Bools = np.isin(self.tokens, parses.bounds)
        self.label = Column(parses.labels, parses.label_ids)
        self.form = Column([analysis.form.lower() for analysis in analyses], rows)
        self.lemma = Column([lemma for lemma, _ in words], rows)
        self.kind = Column([kind for _, kind in words], rows)
        self.upos = Column([analysis.upos for analysis in analyses], rows)
        self.tag = Column([analysis.tag for analysis in analyses], rows)
        self.morph = Column([analysis.morph for analysis in analyses], rows)

    def feature(self, name: str, value: str) -> Bools:
        """Tokens with this UD feature, alone or among alternatives as in PronType=Int,Rel."""
        return self.morph.where(
            lambda morph: any(
                key == name and value in values.split(",")
                for key, _, values in (pair.partition("=") for pair in morph.split("|"))
            )
        )

    def values(self, name: str) -> Column:
        """Each token's value of a UD feature: the first of alternatives, or "" without one."""
        found = (re.search(rf"(?:^|\|){name}=(\w+)", morph) for morph in self.morph.numbers)
        return Column((match[1] if match else "" for match in found), self.morph.ids)

    def is_inflected(self) -> Bools:
        """Tokens whose form is not their lemma."""
        forms = [self.form.numbers.get(lemma.lower(), MISSING) for lemma in self.lemma.numbers]
        return np.asarray(np.array(forms)[self.lemma.ids] != self.form.ids)

    def under(self, heads: Bools) -> Bools:
        """Tokens whose head is one of `heads`."""
        dependents: Bools = heads[self.heads] & (self.heads != self.tokens)
        return dependents

    def after(self, tokens: Bools) -> Bools:
        """Tokens that directly follow one of `tokens` in their sentence."""
        return np.roll(tokens, 1) & ~self.sentence_starts

    def in_sentence_with(self, tokens: Bools) -> Bools:
        sentences = self.sentence_starts.cumsum()
        return np.isin(sentences, sentences[tokens])

    def child(self, dependents: Bools) -> Indexes:
        """Each token's first dependent among `dependents`, or MISSING."""
        found = np.flatnonzero(dependents & (self.heads != self.tokens))
        heads, first = np.unique(self.heads[found], return_index=True)
        children = np.full(len(self.tokens), MISSING)
        children[heads] = found[first]
        return children

    def has(self, dependents: Bools) -> Bools:
        """Tokens with a dependent among `dependents`."""
        heads = np.zeros(len(self.tokens), bool)
        heads[self.heads[dependents & (self.heads != self.tokens)]] = True
        return heads

    def climb(self, through: Bools) -> Indexes:
        """Each token itself or, for those in `through`, the nearest ancestor that is not."""
        tops = np.where(through, self.heads, self.tokens)
        moving = np.flatnonzero(through)
        while len(moving := moving[tops[tops[moving]] != tops[moving]]):
            tops[moving] = tops[tops[moving]]
        return tops

    def is_below(self, token: int, ancestor: int) -> bool:
        while token != ancestor and self.heads[token] != token:
            token = int(self.heads[token])
        return token == ancestor

    def depths(self) -> Indexes:
        """How many steps lead from each token to its root."""
        depths, ancestors = (self.heads != self.tokens).astype(np.intp), self.heads
        while (ancestors[ancestors] != ancestors).any():
            depths, ancestors = depths + depths[ancestors], ancestors[ancestors]
        return np.asarray(depths)

    def lift(self, conjuncts: Bools) -> None:
        """Make conjuncts the sisters of their first conjunct, with its label."""
        firsts = self.climb(conjuncts)[conjuncts]
        self.heads[conjuncts] = self.heads[firsts]
        self.label.ids[conjuncts] = self.label.ids[firsts]

    def promote(self, children: Indexes, label: str) -> None:
        """Put content words in the place of their heads, which become their `label`."""
        old = self.heads[children]
        replacement = self.tokens.copy()
        replacement[old] = children
        self.heads[children] = self.heads[old]
        self.label.ids[children] = self.label.ids[old]
        self.heads = replacement[self.heads]
        self.heads[old] = children
        self.label.set(old, label)

    def promote_chains(self, content: Bools, label: str) -> None:
        """Promote the first `content` dependent of every token, from the bottom of chains up."""
        content = content.copy()
        for _ in range(MAX_CHAIN):
            children = self.child(content & ~self.has(content))
            old = np.flatnonzero(children != MISSING)
            if not len(old):
                break
            continues = content[old]
            content &= ~self.under(children != MISSING)
            content[children[old]] = continues
            content[old] = False
            self.promote(children[old], label)
