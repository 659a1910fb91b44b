"""Files as people save them give the clean file's table, or a message with line and cause."""

import contextlib
import csv
import gzip
import io
import time
import unicodedata
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verbfit import InputError
from verbfit.reading.relations import known_relation
from verbfit.tables import MAX_BYTES, MAX_ROWS, pool_ratings, read_dictionary, read_items, to_csv

ROWS = [
    ["schießen", "subj", "Jäger", 6.5],
    ["schießen", "obj", "Hirsch", 6.0],
    ["teilnehmen", "pobj:an", "Sitzung", 7.0],
    ["wählen", "obj", "null", 1.25],
]
HEADER = ["verb", "relation", "noun", "rating"]
CLEAN = "".join(",".join(map(str, row)) + "\n" for row in [HEADER, *ROWS])
GERMAN = CLEAN.replace(",", ";").replace(".", ",").replace("\n", "\r\n")
BODY = CLEAN.split("\n", 1)[1]
seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


SAVED = {
    "clean": CLEAN.encode(),
    "tabs": CLEAN.replace(",", "\t").encode(),
    "German Excel": GERMAN.encode("cp1252"),
    "byte-order mark": GERMAN.encode("utf-8-sig"),
    "Unicode text": GERMAN.replace(";", "\t").encode("utf-16"),
    "declared separator": f"sep=;\r\n{GERMAN}".encode(),
    "old Mac line ends": CLEAN.replace("\n", "\r").encode(),
    "decomposed umlauts": unicodedata.normalize("NFD", CLEAN).encode(),
    "title and blanks": f"Studie 1, März;;;\r\n;;;\r\n{GERMAN}\r\n;;;\r\n".encode("cp1252"),
    "blank rows between": CLEAN.replace("\n", "\n\n").encode(),
    "spaces around cells": CLEAN.replace(",", " , ").encode(),
    "quoted decimal comma": CLEAN.replace("6.5", '"6,5"').encode(),
    "German headers": f"VERB,Kasus,Nomen,Bewertung (1-7)\n{BODY}".encode(),
    "Spanish headers": f"Verbo,Relación,Sustantivo,Valoración\n{BODY}".encode("cp1252"),
    "the paper's headers": f"Predicate,Argument,Head,Plausibility\n{BODY}".encode(),
    "no header": BODY.encode(),
    "two files joined": CLEAN.replace("teilnehmen", ",".join(HEADER) + "\nteilnehmen").encode(),
    "gzip": gzip.compress(CLEAN.encode()),
    "xlsx": workbook([HEADER, *ROWS]),
    "xlsx with title": workbook(
        [["Notes"]], [["Studie"], [], *([None, *r] for r in [HEADER, *ROWS])]
    ),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_saved_file_reads_like_the_clean_one(how):
    items = read_items(SAVED[how])
    assert list(items.columns) == HEADER
    assert items.to_numpy().tolist() == ROWS


def test_relations_may_be_written_as_linguists_do():
    items = read_items(b"Verb;Rel;Nomen\na;SUBJ;b\na;DOBJ;b\na;Akkusativ;b\na;an;b\n")
    assert items["relation"].map(known_relation).tolist() == ["subj", "obj", "obj", "pobj:an"]


def test_bad_rows_and_other_columns_stay_under_their_line_numbers():
    items = read_items(b"id,noun,verb,relation\n007,deer,shoot,akx\n\n008,,shoot,obj\n")
    assert items.to_dict("index") == {
        2: {"id": "007", "noun": "deer", "verb": "shoot", "relation": "akx"},
        4: {"id": "008", "noun": "", "verb": "shoot", "relation": "obj"},
    }


def test_a_users_status_and_plausibility_make_room_for_ours():
    items = read_items(b"verb,relation,noun,plausibility,status\nshoot,obj,deer,0.4,done\n")
    assert items.iloc[0, 3:].to_dict() == {"plausibility (input)": "0.4", "status (input)": "done"}


def test_ratings_that_were_not_given_are_empty_and_text_may_stay_for_scoring():
    assert np.isnan(read_items(CLEAN.replace("6.5", "NA").encode())["rating"].iloc[0])
    worded = CLEAN.replace("6.5", "high").encode()
    assert read_items(worded, check_ratings=False)["rating"].tolist()[:2] == ["high", "6.0"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"verb,relation,noun\n", "no rows"),
        (b"verb,noun\nshoot,deer\n", "line 1: no column is headed relation"),
        (b"verb,relation,noun,noun\na,obj,b,c\n", "line 1: both"),
        (CLEAN.replace("6.0", "high").encode(), 'line 3: rating "high" is not a number'),
        (CLEAN.replace("6.0", "inf").encode(), 'line 3: rating "inf" is not a number'),
        (GERMAN.replace("6,5", "06.Mai").encode(), "line 2: .* into a date"),
        (GERMAN.replace("6,0", "1.234").encode(), "line 3: .* ambiguous"),
        (CLEAN.replace("6.5", "6,5").encode(), "line 2: .* decimal comma"),
        (CLEAN.replace("Hirsch", '"Hirsch').encode(), "line 3: a quotation mark"),
        (CLEAN.replace("Hirsch", '"Hirsch').replace("null", 'null"').encode(), "line 3: a quot"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81", "is not text"),
        (SAVED["xlsx"][:500], "cannot be opened as a workbook"),
        (SAVED["gzip"][:40], "damaged"),
        (workbook([HEADER, *ROWS], [HEADER, *ROWS]), "Both .* hold a table"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_gets_line_and_cause(content, message):
    with pytest.raises(InputError, match=message):
        read_items(content, "items.csv")


@pytest.mark.parametrize("header", [b"verb,relation,noun", b"verb,agent,patient"])
def test_a_total_row_is_never_counted_as_an_item(header):
    with pytest.raises(InputError, match=r"line 3: .* total or a mean"):
        read_items(header + b",rating\nlesen,obj,Buch,7\nMittel,,,7\n")


def test_the_row_limit_is_exact():
    table = b"verb,relation,noun\n" + b"a,obj,b\n" * MAX_ROWS
    assert len(read_items(table)) == MAX_ROWS
    with pytest.raises(InputError, match="more than 200,000 rows"):
        read_items(table + b"a,obj,b\n")


def far_cell():
    book = openpyxl.Workbook()
    book.active.append(HEADER)
    book.active["XFD1048576"] = "stray"
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def swollen_workbook():
    with zipfile.ZipFile(
        buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as book:
        book.writestr("xl/sharedStrings.xml", bytes(8 * MAX_BYTES))
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: bytes(MAX_BYTES + 1), "larger than 20 MB"),
        (lambda: gzip.compress(bytes(2 * MAX_BYTES), 1), "larger than 20 MB"),
        (far_cell, "stray cells"),
        (swollen_workbook, "unpacks to more than"),
    ],
)
def test_input_past_a_limit_is_refused_at_once(make, message):
    content, start = make(), time.process_time()
    with pytest.raises(InputError, match=message):
        read_items(content)
    assert time.process_time() - start < 2


def test_one_row_per_rater_is_pooled_without_the_single_lowest_and_highest():
    judgments = {"deer": [1, 4, 4, 7, 7], "hunter": [2, 5], "dog": [1, 2, 7, ""]}
    lines = [
        f"r{i},shoot,{'DOBJ' if i else 'obj'},{noun},{rating}"
        for noun, ratings in judgments.items()
        for i, rating in enumerate(ratings)
    ]
    pooled = pool_ratings(
        read_items("\n".join(["rater,verb,relation,noun,rating", *lines]).encode())
    )
    assert pooled[["noun", "rating", "raters"]].to_numpy().tolist() == [
        ["deer", 5, 5],
        ["hunter", 3.5, 2],
        ["dog", 2, 3],
    ]


def test_one_column_per_rater_is_pooled_the_same_way():
    items = read_items(b"verb;relation;noun;VP 1;VP 2;VP 3;VP 4\nshoot;obj;deer;1;4;5,5;7\n")
    assert items["rating"].tolist() == [4.75]


def test_a_stray_duplicate_in_a_list_of_items_stays_an_item():
    lines = [f"shoot,obj,noun{i % 40},{i}" for i in range(41)]
    assert len(pool_ratings(read_items("\n".join([",".join(HEADER), *lines]).encode()))) == 41


@pytest.mark.parametrize(
    "content",
    [
        b"source\ttarget\tpos\nJ\xc3\xa4ger\thunter\tnoun\nnull\tzero\tadj\n",
        "Wörterbuch\r\nDeutsch;Englisch;Wortart\r\nJäger;hunter;Subst.\r\nnull;zero;ADJ".encode(
            "cp1252"
        ),
        "Jäger,hunter,n\nnull,zero,a\n".encode(),
    ],
)
def test_dictionaries_read_alike(content):
    entries = read_dictionary(content).to_numpy().tolist()
    assert entries == [["Jäger", "hunter", "noun"], ["null", "zero", "adj"]]


def test_a_dictionary_entry_without_a_translation_names_its_line():
    with pytest.raises(InputError, match="line 3: the target word is missing"):
        read_dictionary(b"source,target\nHund,dog\nKatze,\n")


def test_export_keeps_text_from_acting_as_a_formula_and_numbers_as_numbers():
    frame = pd.DataFrame({"=head": ["=1+1", "@x", "a;=b", "-3"], "score": [-0.5, np.nan, 1, 2]})
    content = to_csv(frame, spreadsheet=True, decimal_comma=True)
    assert content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";")) == [
        ["'=head", "score"],
        ["'=1+1", "-0,5"],
        ["'@x", ""],
        ["a;'=b", "1,0"],
        ["-3", "2,0"],
    ]


words = st.text("abßñÄ =+-@'\",;|.", min_size=1, max_size=8).map(str.strip).filter(bool)
ratings = st.integers(-700, 700).map(lambda hundredths: hundredths / 100)


@seeded
@given(st.lists(st.tuples(words, words, words, ratings), min_size=1, max_size=6), st.booleans())
def test_what_is_exported_reads_back_unchanged(rows, german):
    content = to_csv(pd.DataFrame(rows, columns=HEADER), spreadsheet=german, decimal_comma=german)
    assert read_items(content).to_numpy().tolist() == [list(row) for row in rows]


@pytest.mark.parametrize("how", ["clean", "German Excel", "Unicode text", "gzip", "xlsx"])
def test_a_damaged_file_gives_a_table_or_our_error(how):
    random, refused = np.random.default_rng(0), 0
    for _ in range(60):
        content = bytearray(SAVED[how])
        for at in random.integers(len(content), size=random.integers(1, 6)):
            content[at] = random.choice([*b'",;\t\n\r\0\xff', random.integers(256)])
        with contextlib.suppress(InputError):
            read_dictionary(bytes(content))
        try:
            assert {"verb", "relation", "noun"} <= set(pool_ratings(read_items(bytes(content))))
        except InputError:
            refused += 1
    assert refused > 0
