"""WordNet's database files, written small, through NLTK's reader."""

import tarfile

from verbfit_precompute.stages.classes.wordnet import open_wordnet, read_english

# A synset's offset is the place of its line in the file, so every line is padded to this length.
LINE = 100
NOUNS = (
    "00000000 00 n 01 entity 0 000 | what there is",
    "00000100 01 n 02 hot_dog 0 frank 0 001 @ 00000000 n 0000 | a sausage",
    "00000200 02 n 01 Frank 0 001 @i 00000000 n 0000 | a man",
)
FILES = {
    "lexnames": "00\tnoun.Tops\t1\n01\tnoun.food\t1\n02\tnoun.person\t1\n",
    "data.noun": "".join(f"{line:{LINE - 1}}\n" for line in NOUNS),
    "index.noun": "entity n 1 0 1 0 00000000\nfrank n 2 0 2 0 00000200 00000100\n"
    "hot_dog n 1 0 1 0 00000100\n",
    **{f"{kind}.{pos}": "" for kind in ("data", "index") for pos in ("verb", "adj", "adv")},
    **{f"{pos}.exc": "" for pos in ("noun", "verb", "adj", "adv")},
}


def test_words_links_files_domains_and_the_order_of_senses_are_kept(tmp_path):
    with tarfile.open(tmp_path / "wordnet.tar", "w") as archive:
        for name, text in FILES.items():
            (tmp_path / name).write_bytes(text.encode())
            archive.add(tmp_path / name, f"wordnet/{name}")
    (tmp_path / "domains.txt").write_text("00000100-n hot_dog gastronomy sport\n")
    with open_wordnet(tmp_path / "wordnet.tar") as reader:
        nouns, inventory = read_english(reader, "noun", tmp_path / "domains.txt")
    assert nouns.offsets.tolist() == [0, 100, 200]
    assert nouns.words(1) == ("hot dog", "frank")
    assert [nouns.hypernyms(synset) for synset in range(3)] == [[], [0], [0]]
    assert nouns.is_instance.tolist() == [False, False, True]
    pairs = [[nouns.pair_names[i] for i in row.nonzero()[0]] for row in nouns.pairs.toarray()]
    assert pairs == [["factotum-Tops"], ["gastronomy-food", "sport-food"], ["factotum-person"]]
    assert (inventory.senses("Frank"), inventory.senses("hot_dog")) == ([2, 1], [1])
