"""Corpora, treebanks and vectors as users have them, and damaged."""

import bz2
import contextlib
import gzip
import json
import lzma
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from verbfit import InputError
from verbfit.corpora.files import find_files
from verbfit.corpora.formats import is_annotated
from verbfit.corpora.streams import MAX_LINE_CHARACTERS, encoding_of
from verbfit.explore.concordance import Concordance
from verbfit.languages.spelling import normalise
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.extraction import Tokens
from verbfit_precompute.plan import read_recipe
from verbfit_precompute.stages.counting.windows import window_counts
from verbfit_precompute.text.corpus import read_paragraphs
from verbfit_precompute.text.pretrained_vectors import check_vectors, read_vectors
from verbfit_precompute.text.tokeniser import tokenise
from verbfit_precompute.text.treebanks import read_conllu

LINES = ["O caçador viu o veado.", "As crianças comem maçãs à tarde."]
TEXT = "\n".join(LINES) + "\n"
CONLLU = (
    "# text = Cães ladram\n"
    "1\tCães\tcão\tNOUN\t_\t_\t2\tnsubj\t_\t_\n"
    "2\tladram\tladrar\tVERB\t_\t_\t0\troot\t_\t_\n\n"
)
WORDS = Vocabulary("pt", ["cão", "gato", "rato"], np.zeros(3), np.ones(3), np.zeros(3, bool), 3)
VECTORS = "2 2\ncão 1 0.5\nGato -1 2\n"
BINARY_VECTORS = b"2 2\n" + b"".join(
    f"{word} ".encode() + np.array(row, "<f4").tobytes() + b"\n"
    for word, row in (("cão", [1, 0.5]), ("Gato", [-1, 2]))
)
SAVED = {
    "plain.txt": TEXT.encode(),
    "marked.txt": TEXT.encode("utf-8-sig"),
    "windows.txt": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "wide.txt": TEXT.encode("utf-16"),
    "packed.txt.gz": gzip.compress(TEXT.encode(), mtime=0),
    "packed.txt.bz2": bz2.compress(TEXT.encode()),
    "packed.txt.xz": lzma.compress(TEXT.encode()),
    "wiki_00": f'<doc id="1" url="u" title="T">\n{TEXT}</doc>\n'.encode(),
    "wiki_01": "".join(json.dumps({"text": line}) + "\n" for line in LINES).encode(),
    "array": json.dumps([{"text": line} for line in LINES], indent=1).encode(),
    "wiki.xml": f'<doc id="1" url="u" title="A &gt; B">\n{TEXT}</doc>\n'.encode(),
    "por-sentences.txt": "".join(f"{n}\t{line}\n" for n, line in enumerate(LINES)).encode(),
}


def saved(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


def lines_of(path, encoding=None):
    return list(read_paragraphs(path, encoding))


@pytest.mark.parametrize("name", SAVED)
def test_every_format_gives_the_same_text(tmp_path, name):
    [file] = find_files(saved(tmp_path, name, SAVED[name]))
    assert lines_of(file) == LINES


def test_a_treebank_is_a_corpus_too(tmp_path):
    assert lines_of(saved(tmp_path, "bank.conllu", CONLLU)) == ["Cães ladram"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"text\n" * 20_000 + b"\0\1", "line 20001: this is binary"),
        ("ação\n".encode() * 20_000 + b"caf\xe9\n", "line 20001: the text is not utf-8"),
        (b"PK\3\4" + TEXT.encode(), "is a zip archive"),
        (b'[{"text": "a"},\n{"title": "b"}]', "line 2: expected a JSON object"),
        (b'[{"text": "a"},\n{"text":', "line 2: the file ends inside"),
        (b"a\n" + b"word " * MAX_LINE_CHARACTERS, "line 2: the line is longer"),
        (gzip.compress(TEXT.encode() * 99)[:-20], "cannot be read"),
    ],
    ids=["binary", "mixed", "zip", "no text", "cut JSON", "long line", "cut short"],
)
def test_a_bad_corpus_gets_file_and_line(tmp_path, content, message):
    with pytest.raises(InputError, match=f"corpus.*{message}"):
        lines_of(saved(tmp_path, "corpus", content))


def test_a_folder_gives_its_text_in_order_and_names_what_it_leaves_out(tmp_path):
    (corpus := tmp_path / "corpus").mkdir()
    (tmp_path / "elsewhere").mkdir()
    (corpus / "linked").symlink_to(tmp_path / "elsewhere")
    (corpus / "loop").symlink_to(corpus)
    clutter = [".DS_Store", "cover.jpg", "por-words.txt", "por-words_pos_base.txt"]
    for name in ("primary-sources.txt", "por-sentences.txt", "linked/wiki_00", *clutter):
        saved(corpus, name, TEXT)
    left_out = {}
    names = [path.name for path in find_files(corpus, left_out=left_out)]
    assert names == ["por-sentences.txt", "primary-sources.txt", "wiki_00"]
    assert [path.name for path in left_out] == [*clutter, "loop"]


@pytest.mark.parametrize("frame", ['{{"text": "{}"}}', '<doc id="1">\n{}\n</doc>'])
def test_wikiextractors_escaped_markup_leaves_no_words(tmp_path, frame):
    text = "&lt;ref x=1 /&gt;A&lt;br&gt;&lt;a href=b&gt;cat&lt;/a&gt;s __TOC__ &amp;&amp;nbsp;dogs"
    assert lines_of(saved(tmp_path, "wiki_00", frame.format(text))) == ["A cats & dogs"]


@pytest.mark.parametrize("indent", [None, 1])
def test_long_articles_in_json_keep_their_text_and_line(tmp_path, indent):
    articles = [{"id": 1, "text": "Кошка спит.\n" * 20_000}, {"id": 2, "text": "Конец"}]
    content = "\n".join(json.dumps(article, indent=indent) for article in articles)
    path = saved(tmp_path, "wiki_00", content)
    assert lines_of(path) == ["Кошка спит."] * 20_000 + ["Конец"]
    assert Concordance(path).examples(["Конец"])[0].line == (5 if indent else 2)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Przejęcie władzy było już możliwe, choć książę wciąż się wahał.", "cp1250"),
        ("Охотник видел оленя в лесу и пошёл домой.", "cp1251"),
        ("Der Jäger schießt den größten Hirsch für die Königin.", "mac-roman"),
    ],
)
def test_an_older_encoding_is_recognised(tmp_path, text, encoding):
    path = saved(tmp_path, "text.txt", f"{text}\n".encode(encoding) * 3)
    assert (encoding_of(path), lines_of(path)) == (encoding, [text] * 3)


@pytest.mark.parametrize("encoding", ["cp850", "utf-8", "utf-16"])
def test_a_named_encoding_serves_treebanks_and_leaves_unicode_alone(tmp_path, encoding):
    path = saved(tmp_path, "bank.conllu", CONLLU.encode(encoding))
    assert read_conllu(path, "cp850").analyses[0].lemma == "cão"
    assert lines_of(path, "cp850") == ["Cães ladram"]


def test_a_treebank_that_is_only_tagged_gives_lemmas_and_no_triples(tmp_path):
    tagged = CONLLU.replace("2\tnsubj", "_\t_").replace("0\troot", "_\t_")
    tokens = treebank_triples(saved(tmp_path, "bank.conllu", tagged))
    assert (tokens.words[:2], len(tokens.triples)) == ([("cão", "noun"), ("ladrar", "verb")], 0)


def test_conllu_without_tags_is_text_and_no_treebank(tmp_path):
    path = saved(tmp_path, "bank.conllu", CONLLU.replace("NOUN", "_").replace("VERB", "_"))
    assert (lines_of(path), is_annotated(path)) == (["Cães ladram"], False)
    assert is_annotated(saved(tmp_path, "tagged.conllu", CONLLU))
    with pytest.raises(InputError, match="no parts of speech"):
        read_conllu(path)


def test_conllu_plus_is_read_by_its_own_columns(tmp_path):
    plus = (
        "# global.columns = ID LEMMA FORM UPOS HEAD DEPREL PARSEME:MWE\n"
        "1\tcão\tCães\tNOUN\t2\tnsubj\t*\n2\tladrar\tladram\tVERB\t0\troot\t*\n"
    )
    path = saved(tmp_path, "bank.cupt", plus)
    assert (lines_of(path), len(treebank_triples(path).triples)) == (["Cães ladram"], 1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\tnsubj\t_\t_", "\tnsubj", "line 2: found 8 columns"),
        ("\t2\tnsubj", "\t7\tnsubj", 'line 2: the head "7"'),
        ("\t0\troot", "\t1\troot", "own ancestor"),
        ("2\tladram", "3\tladram", "line 3: the word number"),
    ],
)
def test_a_malformed_treebank_gets_file_and_line(tmp_path, old, new, message):
    with pytest.raises(InputError, match=f"bank.conllu.*{message}"):
        read_conllu(saved(tmp_path, "bank.conllu", CONLLU.replace(old, new)))


def test_a_treebank_on_one_endless_line_is_refused(tmp_path):
    with pytest.raises(InputError, match="line 1: the line is longer"):
        read_conllu(saved(tmp_path, "bank.conllu", b"word " * MAX_LINE_CHARACTERS))


@pytest.mark.parametrize("content", [VECTORS, VECTORS.partition("\n")[2], BINARY_VECTORS])
def test_vectors_read_alike_as_text_and_binary(tmp_path, content):
    found = read_vectors(saved(tmp_path, "vectors", content), WORDS)
    assert found.tolist() == [[1, 0.5], [-1, 2], [0, 0]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (VECTORS.replace("-1 2", "-1"), "line 3: 1 values"),
        (VECTORS.replace("0.5", "nan"), "line 2: a value is infinite"),
        (VECTORS.replace("2 2", "5 2"), "announces 5 words"),
        (BINARY_VECTORS[:-4], "word 2: the file ends early"),
    ],
)
def test_malformed_vectors_get_file_and_place(tmp_path, content, message):
    with pytest.raises(InputError, match=f"vectors.*{message}"):
        check_vectors(saved(tmp_path, "vectors", content))


@pytest.mark.parametrize("line", [b"cortad\xc3 1 1", b". . . 1 1", b"  1 1", b"x nan 1"])
def test_one_faulty_vector_is_skipped_and_counted(tmp_path, line):
    path = saved(tmp_path, "vectors", b"3 2\n" + line + VECTORS[3:].encode())
    [note] = check_vectors(path)
    assert note.startswith("skipped 1 of 3 entries; the first is line 2")
    assert read_vectors(path, WORDS).tolist() == [[1, 0.5], [-1, 2], [0, 0]]


def test_vectors_beyond_the_headers_count_are_read(tmp_path):
    path = saved(tmp_path, "vectors", b"1" + BINARY_VECTORS[1:])
    assert "all 2 were read" in check_vectors(path)[0]
    assert read_vectors(path, WORDS)[1].tolist() == [-1, 2]


def treebank_triples(path):
    return Tokens.from_parses(read_conllu(path), "pt", universal=True)


@pytest.mark.parametrize(
    ("name", "content", "read"),
    [
        *((name, content, lines_of) for name, content in SAVED.items()),
        ("bank.conllu", CONLLU.encode() * 2, lines_of),
        ("bank.conllu", CONLLU.encode() * 2, treebank_triples),
        ("text.vec", VECTORS.encode(), lambda path: read_vectors(path, WORDS)),
        ("binary.bin", BINARY_VECTORS, lambda path: read_vectors(path, WORDS)),
        (
            "recipe.toml",
            b'[languages.en]\nparser = "p"\ncorpora = [{ path = "recipe.toml", genre = "g" }]',
            read_recipe,
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_random_damage_gives_a_result_or_our_error(tmp_path, name, content, read):
    assert read(saved(tmp_path, name, content)) is not None
    chance = random.Random(0)
    for _ in range(60):
        damaged = bytearray(content)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(damaged))
            new = chance.choice([b"", b"\t", b"\n", b"0", b"-", b'"', chance.randbytes(1)])
            damaged[at : at + chance.randint(0, 2)] = new
        with contextlib.suppress(InputError):
            read(saved(tmp_path, name, bytes(damaged)))


def test_words_keep_inner_hyphens_and_apostrophes_and_sentences_end():
    words, starts, _ = tokenise("L’homme est-il là? Да -- नमस्ते.")
    assert words.to_pylist() == ["L'homme", "est-il", "là", "Да", "नमस्ते"]
    assert starts.tolist() == [0, 3]


@given(st.text())
def test_the_tokeniser_loses_no_letter(text):
    letters = "".join(tokenise(normalise(text))[0].to_pylist())
    assert [c for c in letters if c.isalpha()] == [c for c in normalise(text) if c.isalpha()]


@pytest.mark.parametrize(
    "word", ["học_sinh", "o‘zbek", "צה״ל", 'צה"ל', "می\u200cخورد", "col·lecció", "coŀlecció"]
)
def test_a_word_stays_whole_and_is_spelled_as_a_query_spells_it(word):
    assert tokenise(f"‘{word}’ _x_")[0].to_pylist() == [normalise(word), "x"]


def test_the_three_ways_to_write_uzbek_are_one_word():
    assert set(tokenise("o‘zbek oʻzbek o'zbek")[0].to_pylist()) == {"o'zbek"}


@given(st.lists(st.lists(st.integers(-1, 5), min_size=1, max_size=9), min_size=1, max_size=5))
def test_window_counts_equal_a_plain_loop(sentences):
    expected = np.zeros((6, 6), int)
    for sentence in sentences:
        words = [word for word in sentence if word >= 0]
        for i, word in enumerate(words):
            for j, other in enumerate(words):
                expected[word, other] += 4 - abs(i - j) if 0 < abs(i - j) <= 3 else 0
    ids, bounds = np.concatenate(sentences), np.cumsum([0, *map(len, sentences)])
    assert (window_counts([(ids, bounds)], (6, 4)).toarray() == expected[:, :4]).all()


def test_example_lines_are_whole_words_with_their_place(tmp_path):
    saved(tmp_path, "text.txt", "Os veados fogem.\nO caçador viu o veado. Depois saiu.\n")
    [example] = Concordance(tmp_path).examples(["veado"])
    assert (example.left, example.word, example.right) == ("O caçador viu o ", "veado", ".")
    assert (example.file, example.line) == ("text.txt", 2)
