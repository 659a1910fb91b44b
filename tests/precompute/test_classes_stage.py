"""Triples from SemCor and from the Basque treebank, and the links between wordnets."""

from collections import Counter
from pathlib import Path

import pytest

from verbfit import InputError
from verbfit_precompute.engine.build import Build
from verbfit_precompute.plan import BuildPlan
from verbfit_precompute.stages.classes.basque import basque_triples
from verbfit_precompute.stages.classes.hierarchy import SynsetEntry, make_taxonomy
from verbfit_precompute.stages.classes.semcor import read_semcor, tagged_triples
from verbfit_precompute.stages.classes.stage import build_classes
from verbfit_precompute.stages.classes.triples import TaggedWord
from verbfit_precompute.stages.classes.wordnet import read_links
from verbfit_precompute.text.treebanks import read_conllu

TREEBANK = Path(__file__).parents[3] / "shared/data/treebanks/eu-bdt.conllu.xz"


def parse(folder, text):
    """Lines of form, lemma, part of speech, tag, features, head and label."""
    lines = (line.split() for line in text.strip().splitlines())
    path = folder / "sentence.conllu"
    path.write_text(
        "".join("\t".join([str(i), *line, "_", "_"]) + "\n" for i, line in enumerate(lines, 1)),
        encoding="utf-8",
    )
    return read_conllu(path)


def test_a_basque_noun_takes_the_case_of_its_phrase(tmp_path):
    treebank = parse(
        tmp_path,
        """
        Talde talde NOUN _ _ 9 nsubj
        handiak handi ADJ _ Case=Erg 1 amod
        zelai zelai NOUN _ _ 9 nmod
        batean bat NUM _ NumType=Card 3 nummod
        Realaren Reala PROPN _ Case=Gen 9 nmod
        aurka aurka ADP _ _ 5 case
        atzoko atzo NOUN _ Case=Loc 8 nmod
        partida partida NOUN _ Case=Abs 9 dobj
        jokatu jokatu VERB _ _ 0 root
        """,
    )
    assert [(relation, noun[:2]) for _, relation, noun in basque_triples(treebank)] == [
        ("ergative", ("talde", "noun")),
        ("inessive", ("zelai", "noun")),
        ("pobj:aurka", ("Reala", "name")),
        ("absolutive", ("partida", "noun")),
    ]


@pytest.mark.skipif(not TREEBANK.exists(), reason="needs the Basque treebank")
def test_matches_are_absolutive_with_jokatu_in_the_real_treebank():
    cases = Counter(
        relation
        for verb, relation, noun in basque_triples(read_conllu(TREEBANK))
        if (verb.lemma, noun.lemma) == ("jokatu", "partidu")
    )
    assert cases.most_common(1)[0][0] == "absolutive"


def test_semcor_triples_keep_their_tags_across_multiword_tokens(tmp_path):
    rows = [
        ("Ann_Lee", "person", "00000001-n"),
        ("looked_at", "look_at", "00000002-v"),
        ("dogs", "dog", "_"),
    ]
    path = tmp_path / "semcor.tsv"
    path.write_text("".join(f"a\t1\t{form}\t{lemma}\t_\t_\t{tag}\n" for form, lemma, tag in rows))
    (sentence,) = read_semcor(path)
    assert [word for token in sentence for word in token.words][:3] == ["Ann", "Lee", "looked"]
    parses = parse(
        tmp_path,
        """
        Ann Ann PROPN NNP _ 2 compound
        Lee Lee PROPN NNP _ 3 nsubj
        looked look VERB VBD VerbForm=Fin 0 ROOT
        at at ADP IN _ 3 prep
        dogs dog NOUN NNS _ 4 pobj
        """,
    )
    verb = TaggedWord("look at", "verb", 20)
    assert list(tagged_triples([sentence], parses, {"00000001-n": 10, "00000002-v": 20})) == [
        (verb, "subj", TaggedWord("person", "noun", 10)),
        (verb, "obj", TaggedWord("dog", "noun")),
    ]


@pytest.mark.parametrize(
    ("language", "listed", "plain"), [("de", "sich freuen", "freuen"), ("es", "quejarse", "quejar")]
)
def test_links_order_senses_by_use_and_merge_reflexive_verbs(tmp_path, language, listed, plain):
    path = tmp_path / "links.tab"
    path.write_text(
        f"# a heading\n00000001-v\tlemma\t{plain}\n00000002-v\tx:lemma\t{listed}\n"
        f"00000003-v\tx:def\t0\t{plain}\n00000003-n\tlemma\t{plain}\n",
        encoding="utf-8",
    )
    verbs = make_taxonomy([SynsetEntry(offset, ["verb"]) for offset in (1, 2, 3)])
    inventory = read_links(path, language, "verb", verbs, Counter({"00000002-v": 5}))
    assert (inventory.senses(plain), inventory.senses(listed)) == ([1, 0], [1])


@pytest.mark.parametrize(
    ("table", "message"),
    [({}, "incomplete"), ({"wordnet": {"path": "absent.tar"}}, "absent.tar, which does not exist")],
)
def test_a_faulty_recipe_table_gets_a_message(tmp_path, table, message):
    with pytest.raises(InputError, match=message):
        build_classes(Build(tmp_path), BuildPlan(tmp_path, {}, {"classes": table}))
