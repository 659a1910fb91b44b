"""Counts over parses: the head words of each slot, and the syntactic contexts of each word."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from verbfit.arrays import MISSING, Arrays, Ints, Sparse, distinct_ids
from verbfit.slots import Slots
from verbfit.storage.encoding import pack_strings, unpack_strings
from verbfit.syntax.extraction import PERSONAL_A, REFLEXIVE
from verbfit.vocabulary import Vocabulary, pos_code
from verbfit_precompute.extraction import Tokens
from verbfit_precompute.stages.counting.words import vocabulary_ids

# What heads an argument, if not a common noun of the vocabulary.
NAME, PERSON, OTHER = -2, -3, MISSING


@dataclass(frozen=True)
class Dependencies:
    """Rows of head, index into `labels`, dependent and markers, a row for each token.

    The rows whose head is a verb are its arguments; the others link a noun to a dependent.
    """

    labels: list[str]
    rows: Ints

    def to_arrays(self) -> Arrays:
        return {"labels": pack_strings(self.labels), "rows": self.rows}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Dependencies":
        return cls(unpack_strings(arrays["labels"]), arrays["rows"])


def collect_dependencies(shards: Iterable[Tokens], vocabulary: Vocabulary) -> Dependencies:
    is_verb = np.append(vocabulary.pos_codes == pos_code("verb"), False)
    is_noun = np.append(vocabulary.pos_codes == pos_code("noun"), False)
    is_name = np.append(vocabulary.is_name, False)
    codes: dict[str, int] = {}
    rows = [np.empty((0, 4), np.int32)]
    for tokens in shards:
        ids = vocabulary_ids(tokens.words, vocabulary)
        kinds = np.array([kind for _, kind in tokens.words])
        heads = np.where(is_noun[ids], ids, OTHER)
        heads[(kinds == "name") | is_name[ids]] = NAME
        heads[kinds == "person"] = PERSON
        relation_codes, link_codes = (
            np.array([codes.setdefault(label, len(codes)) for label in labels], np.int32)
            for labels in (tokens.relations, tokens.link_labels)
        )
        verb, relation, head, markers = tokens.triples.T
        triples = np.column_stack([ids[verb], relation_codes[relation], heads[head], markers])
        noun, label, dependent = tokens.links.T
        links = np.column_stack([ids[noun], link_codes[label], ids[dependent], 0 * label])
        rows += [triples[is_verb[ids[verb]]], links[is_noun[ids[noun]] & (ids[dependent] >= 0)]]
    return Dependencies(list(codes), np.concatenate(rows, dtype=np.int32))


def count_slots(dependencies: Dependencies, vocabulary: Vocabulary) -> Slots:
    rows = dependencies.rows[vocabulary.pos_codes[dependencies.rows[:, 0]] == pos_code("verb")]
    verb, label, head, markers = rows.T
    used, relation = distinct_ids(label)
    keys, slot = distinct_ids(verb.astype(np.int64) * len(used) + relation)
    verbs, relation_ids = np.divmod(keys, max(len(used), 1))
    flags = {
        "tokens": np.ones(len(rows), bool),
        "people": head == PERSON,
        "names": head == NAME,
        "reflexive": markers & REFLEXIVE > 0,
        "marked": markers & PERSONAL_A > 0,
    }
    return Slots(
        relations=[dependencies.labels[i] for i in used],
        verbs=verbs.astype(np.int32),
        relation_ids=relation_ids.astype(np.int32),
        heads=_count_cells(slot[head >= 0], head[head >= 0], (len(keys), len(vocabulary))),
        **{name: np.bincount(slot[flag], minlength=len(keys)) for name, flag in flags.items()},
    )


def syntactic_contexts(
    dependencies: Dependencies, wanted: Ints, words: int, contexts: int
) -> Sparse:
    """Word ids by the most frequent lemma-relation contexts of the `wanted` words.

    Each dependency gives both of its ends a context: hunter gets (shoot, subject of), and shoot
    gets (hunter, subject).
    """
    head, label, dependent, _ = dependencies.rows[dependencies.rows[:, 2] >= 0].T
    word, other = np.append(head, dependent), np.append(dependent, head)
    directed = np.append(2 * label, 2 * label + 1)
    kept = np.isin(word, wanted, kind="table")
    keys = other[kept].astype(np.int64) * 2 * len(dependencies.labels) + directed[kept]
    _, context, counts = np.unique(keys, return_inverse=True, return_counts=True)
    ranks = np.argsort(np.argsort(-counts, kind="stable"))[context]
    frequent = ranks < contexts
    return _count_cells(word[kept][frequent], ranks[frequent], (words, min(contexts, len(counts))))


def _count_cells(rows: Ints, columns: Ints, shape: tuple[int, int]) -> Sparse:
    cells = (rows.astype(np.int32), columns.astype(np.int32))
    return sparse.csr_array((np.ones(len(rows), np.int32), cells), shape=shape)
