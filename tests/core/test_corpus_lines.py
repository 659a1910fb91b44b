"""A user's own lines are found however her corpus is written."""

import pytest

import verbfit
from verbfit.cli import main
from verbfit.explore import Concordance, pair_lines

WRAPPED = "Am Abend saß der alte Mann am Fenster und {}\n{} Wein, bis es dunkel wurde."


def found(folder, text, verb="trinken", noun="Wein"):
    (folder / "a.txt").write_text(text, "utf-8")
    model = verbfit.load("de")
    lines = pair_lines(
        Concordance(folder), model, model.read(verb, "verb"), model.read(noun, "noun")
    )
    return [(line.line, line.text) for line in lines]


@pytest.mark.parametrize(
    "text",
    [
        "Er trank am 3. Mai seinen Wein.",
        "Sie trinkt z. B. gern Wein.",
        "Den Wein hat Prof. Dr. Lang getrunken.",
        "ER TRINKT WEIN.",
        "ich trinke gern wein",
        "Ich trinke gern wein",
    ],
)
def test_a_sentence_is_found_whole(tmp_path, text):
    assert found(tmp_path, f"Es regnet.\n{text}\nEs schneit.") == [(2, text)]


@pytest.mark.parametrize(
    ("text", "line", "sentence"),
    [
        (WRAPPED.format("trank", "  langsam seinen"), 2, "und trank langsam seinen Wein"),
        (WRAPPED.format("hat ge-", "trunken vom"), 2, "hat getrunken vom Wein"),
        ("Er_PPER trinkt_VVFIN Wein_NN ._$.", 1, "Er trinkt Wein ."),
        ("Er/PRON trinkt/VERB/trinken Wein/NOUN", 1, "Er trinkt Wein"),
        ("<s>\nEr\tPPER\ter\ntrinkt\tVVFIN\ttrinken\nWein\tNN\tWein\n</s>", 2, "Er trinkt Wein"),
    ],
)
def test_wrapping_and_tags_are_undone(tmp_path, text, line, sentence):
    ((number, shown),) = found(tmp_path, text)
    assert (number, sentence in shown) == (line, True)


@pytest.mark.parametrize(
    "text",
    [
        "Er trank bis 1990. Wein mag er nicht.",
        "wir trinken nichts. der wein ist alt.",
        "die kinder trinken am liebsten kaltes wasser\nder wein steht schon lange im keller",
        "Was die Römer in ihren Villen tranken\n\nDer Wein kam aus dem Süden des Reiches.",
        "Trink das Wasser und wein nicht!",
    ],
)
def test_words_of_two_sentences_are_no_pair(tmp_path, text):
    assert found(tmp_path, text) == []


def test_the_typed_word_is_searched_and_not_its_stand_in(tmp_path):
    text = "Er trinkt Wein.\nSie trinkt Schreibtischweine."
    assert [line for line, _ in found(tmp_path, text, noun="den Schreibtischwein")] == [2]


def test_the_command_counts_its_lines_and_names_a_skipped_file(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("Er trinkt Wein.\n" * 20, "utf-8")
    (tmp_path / "b.pdf").write_bytes(b"%PDF")
    assert main(["score", "de", "trinken", "obj", "Wein", "--corpus", str(tmp_path)]) == 0
    printed = capsys.readouterr()
    assert "These are 8 of 20 lines." in printed.out
    assert "b.pdf was not searched: it is a pdf file" in printed.err
