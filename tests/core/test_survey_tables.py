"""Tables as survey tools and statistics programs write them, and who counts as a rater."""

import io

import openpyxl
import pytest

from verbfit import InputError
from verbfit.evaluation import numeric_columns
from verbfit.tables import (
    as_typed,
    notes_of,
    pool_ratings,
    read_dictionary,
    read_items,
    to_csv,
    to_xlsx,
)

HEADER = "verb,relation,noun,rating\n"
ITEMS = [["schälen", "obj", "Möhre", 7], ["sich kümmern", "um", "Gäste", 2]]
PCIBEX = """#
# Columns below this comment are as follows:
# 1. Results reception time.
# 2. Parameter.
# 3. Value.
# 4. Comments.
17,Choice,yes,NULL
#
# Columns below this comment are as follows:
# 4. verb.
# 5. relation.
# 6. noun.
17,_Trial_,Start,schälen,obj,Möhre
17,Choice,7,schälen,obj,Möhre
17,Choice,2,sich kümmern,um,Gäste
"""


def workbook(*sheets, merged=()):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    for cells in merged:
        book.worksheets[1].merge_cells(cells)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def rated(content):
    return pool_ratings(read_items(content.encode() if isinstance(content, str) else content))


NAMES = ["Verb", "Relation", "Nomen"]
BY_RATER = [[*ITEMS[0][:3], 1, 7, 7], [*ITEMS[1][:3], 6, 2, 1]]
WITH_SD = [[*item, 0.4] for item in ITEMS]
WRITTEN = {
    "write.table": '"verb" "relation" "noun" "rating"\n"1" "schälen" "obj" "Möhre" 7\n'
    '"2" "sich kümmern" "um" "Gäste" 2\n',
    "Qualtrics": "StartDate,verb,relation,noun,Q1\nStart Date,verb,relation,noun,Bewertung\n"
    '"{""ImportId"":""startDate""}",,,,\n1,schälen,obj,Möhre,7\n1,sich kümmern,um,Gäste,2\n',
    "row of labels": f"{HEADER}Das Verb,Die Rolle,Das Wort,Wie plausibel?\n"
    "schälen,obj,Möhre,7\nsich kümmern,um,Gäste,2\n",
    "labelled points": f"{HEADER}schälen,obj,Möhre,7 - sehr gut\nsich kümmern,um,Gäste,kaum (2)\n",
    "PCIbex": PCIBEX,
    "own plausibility": "verb,relation,noun,plausibility,status\nschälen,obj,Möhre,7,ok\n"
    "sich kümmern,um,Gäste,2,filler\n",
    "spaces": "verb relation noun rating\nschälen obj Möhre 7\nsich kümmern um Gäste 2\n",
    "spaces, no header": "schälen obj Möhre 7\nsich kümmern um Gäste 2\n",
    "tabs under commas": f"{HEADER}schälen,obj,Möhre,7\nsich kümmern\tum\tGäste\t2,0\n",
    "spaces under commas": f"{HEADER}schälen obj Möhre 7\nsich kümmern um Gäste 2\n",
    "Markdown": "| verb | relation | noun | rating |\r\n|---|:--|---|--:|\r\n"
    "| schälen | obj | Möhre | 7 |\r\n| sich kümmern | um | Gäste | 2 |\r\n",
    "merged over raters": workbook([[*NAMES, "Rating"], *BY_RATER], merged=["D1:F1"]),
    "the same as CSV": "Verb;Rel;Nomen;Urteil;;\nschälen;obj;Möhre;1;7;7\n"
    "sich kümmern;um;Gäste;6;2;1\n",
    "raters in row two": workbook([[*NAMES, "Rating"], ["", "", "", "Ana", "Bo", "Cy"], *BY_RATER]),
    "group above": workbook([["Item", "", "", "Rating"], [*NAMES, "SD", "M"]] + [
        [*item[:3], 0.4, item[3]] for item in ITEMS
    ]),
    "mean and SD": workbook(
        [[*NAMES, "Rating"], ["", "", "", "M", "SD"], *WITH_SD], merged=["A1:A2", "D1:E1"]
    ),
}  # fmt: skip


@pytest.mark.parametrize("how", WRITTEN)
def test_an_export_reads_like_the_clean_table(how):
    assert rated(WRITTEN[how])[["verb", "relation", "noun", "rating"]].to_numpy().tolist() == ITEMS


def test_a_verb_merged_down_counts_for_each_of_its_rows():
    rows = [NAMES, ["lesen", "obj", "Buch"], [None, "subj", "Kind"], [None, "obj", "Brief"]]
    assert read_items(workbook(rows, merged=["A2:A3"]))["verb"].tolist() == ["lesen", "lesen", ""]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (workbook([NAMES, ITEMS[0][:3]], [ITEMS[1][:3]]), "Both .* hold a table"),
        (workbook([NAMES, ITEMS[0][:3]], [["Wort", "Verb", "Rel."], list("abc")]), "Both "),
        ("verb,relation,noun,rating,\nlesen,obj,Buch,6.5,0.4\n", "column 5 holds numbers but"),
        (f"{HEADER}lesen,obj,Buch,7\nlesen,obj,Tür,3 - 4\n", 'line 3: rating "3 - 4"'),
    ],
    ids=lambda value: "",
)
def test_an_ambiguous_table_gets_the_cause(content, message):
    with pytest.raises(InputError, match=message):
        rated(content)


def test_a_sheet_that_was_not_read_is_named():
    (note,) = notes_of(read_items(workbook([NAMES, ITEMS[0][:3]], [["Erhoben im März"]])))
    assert 'sheet "Sheet2" was not read' in note


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("7 -9 2 . #NULL!", [7, 2]),
        ("3 -3 -1 -9 99", [3, -3, -1]),
        ("1 -1 7 -99", [1, 7]),
        ("10 -9 -10 -1", [10, -9, -10, -1]),
        ("40 99 77 999", [40, 99, 77]),
        ("1 0 -1", [1, 0, -1]),
    ],
)
def test_a_code_is_missing_only_off_the_scale(typed, kept):
    items = rated(HEADER + "".join(f"lesen,obj,n{i},{r}\n" for i, r in enumerate(typed.split())))
    assert items["rating"].dropna().tolist() == kept
    if len(kept) < len(items):
        assert items["rating (input)"].tolist() == typed.split()
        assert "no answer" in notes_of(items)[0]


def one_triple(header, rows):
    return rated(f"verb,relation,noun,{header}\n" + "".join(f"a,obj,b,{r}\n" for r in rows.split()))


@pytest.mark.parametrize(
    ("header", "rows", "ratings"),
    [
        ("condition,rating", "x,7 y,1", [7, 1]),
        ("Typ,rating", "x,7 y,1 z,4", [7, 1, 4]),
        ("rating", "7 1 4", [4]),
        ("CASE,rating", "1,7 2,5", [6]),
        ("VP,Bedingung,rating", "1,x,7 2,x,5 3,y,1 4,y,2", [6, 1.5]),
        ("VP,RT,Typ,rating", "1,501,x,7 2,630,x,5 1,422,y,1 2,718,y,2", [6, 1.5]),
        ("VP,line,rating", "1,x,7 2,x,5 1,y,1 2,y,2", [6, 1.5]),
        ("VP,age,rating", "1,20,7 2,20,5 3,31,3 4,31,1", [4]),
    ],
)
def test_only_raters_are_pooled_and_it_is_said(header, rows, ratings):
    items = one_triple(header, rows)
    assert items["rating"].tolist() == ratings
    assert any("Pooled" in note for note in notes_of(items)) == (len(items) < len(rows.split()))


def test_a_brain_potential_is_a_predictor_and_no_rater():
    items = rated("verb,relation,noun,P200,P600\na,obj,b,1,2\na,obj,c,3,5")
    assert "rating" not in items
    assert numeric_columns(items) == ["P200", "P600"]
    assert one_triple("P1,P2,P100", "1,4,7")["rating"].tolist() == [4]


def test_a_download_has_the_users_headers():
    items = as_typed(read_items(b"Nr;Verb;Kasus;Nomen;Urteil\n1;lesen;Akk;Buch;7\n"))
    assert list(items) == ["Nr", "Verb", "Kasus", "Nomen", "Urteil"]
    coded = as_typed(read_items(b"verb,rel,noun,Rating\na,obj,b,7\na,obj,c,-9\n"))
    assert coded["Rating"].tolist() == ["7", "-9"]
    assert read_items(to_csv(coded, spreadsheet=False))["rating"].dropna().tolist() == [7]


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("mac-roman", ["Bäcker", "Möhre", "Gemüse", "Fuß"]),
        ("cp1250", ["książka", "źródło", "pieśń", "mężczyzna"]),
        ("cp1251", ["книга", "город", "молоко", "окно"]),
    ],
)
def test_another_encoding_is_found_and_named(encoding, words):
    content = "".join(f"{word},word\n" for word in ["source", *words]).replace("word", "target", 1)
    entries = read_dictionary(content.encode(encoding))
    assert entries["source"].tolist() == words
    assert f"read as {encoding}" in notes_of(entries)[0]
    assert notes_of(read_dictionary(content.encode())) == ()


def test_a_named_encoding_is_obeyed_or_refused():
    content = "source,target\nšest,six\n".encode("latin2")
    assert read_dictionary(content, encoding="latin2")["source"].tolist() == ["šest"]
    with pytest.raises(InputError, match="line 2: the text is not utf-8"):
        read_dictionary(content, encoding="utf8")
    with pytest.raises(InputError, match='encoding "zip" is unknown'):
        read_dictionary(content, encoding="zip")


@pytest.mark.parametrize(
    ("content", "pairs"),
    [
        ("English,Polish\nbook,księga", [["księga", "book"]]),
        ("Polnisch;Englisch\nksięga;book", [["księga", "book"]]),
        ("en,fi\nbook,kirja", [["kirja", "book"]]),
        ("book,книга", [["книга", "book"]]),
        ("en,in\nlibro,book", [["en", "in"], ["libro", "book"]]),
        ("Ziel,goal\nBuch,book", [["Ziel", "goal"], ["Buch", "book"]]),
    ],
)
def test_a_header_of_languages_says_which_column_is_english(content, pairs):
    assert read_dictionary(content.encode()).to_numpy().tolist() == pairs


@pytest.mark.parametrize("header", ["", "Satz\n", "Unsere Sätze für die Studie.\nsentence\n"])
def test_a_list_of_sentences_stays_whole(header):
    sentences = ["Der Autor, der nie schläft, schreibt einen Text.", "Er wartet auf den Bus"]
    items = read_items((header + "\n".join(sentences)).encode())
    assert items.to_numpy().tolist() == [[sentence] for sentence in sentences]


@pytest.mark.parametrize(
    "lines",
    [
        ["Liste A", "Die Kuh frisst Gras.", "Er liest ein Buch.", "Sätze", "Der Hund bellt."],
        ["Die Kuh frisst Gras.", "Sätze (Liste B)", "Der Hund bellt."],
        [
            "The cat ate.",
            "She read the poem, text, and letter.",
            "He named verb, object, and time.",
        ],
        ['"Die Kuh frisst Gras.', "Er liest ein Buch.", 'Der Hund bellt."'],
        ['"Komm", sagte er.', 'Er sagte: "Die Kuh frisst; sie liest nicht."'],
        ["die kuh frisst das gras", "Er zahlte 3,50 Euro für das Brot."],
        ["Die|Kuh|frisst|Gras.", "Der*Hund*bellt.", "#Er / liest / Gras"],
    ],
)
def test_a_list_loses_no_line(lines):
    assert read_items("\r\n".join(lines).encode(), "a.txt")["sentence"].tolist() == lines


@pytest.mark.parametrize(
    "content",
    [
        b'item,sentence\n1,"Weil es regnet,\nliest er."\n2,Er isst Brot.',
        b'"Weil es regnet,\nliest er."\nEr isst Brot.',
        b"1\tWeil es regnet, liest er.\n2a\tEr isst Brot.",
        b"1\ta\tWeil es regnet, liest er.\n1\tb\tEr isst Brot.",
        b"Number in the list;sentence\n1;Weil es regnet, liest er.\n2;Er isst Brot.",
        b"```\nWeil es regnet, liest er.\nEr isst Brot.\n```",
        b"1;Weil es regnet, liest er.\n2;Er isst Brot.",
        workbook([[1, "Weil es regnet, liest er."], [2, "Er isst Brot."]]),
    ],
    ids=lambda value: "",
)
def test_numbers_and_line_breaks_leave_a_sentence_whole(content):
    sentences = read_items(content)["sentence"].str.replace("\n", " ").tolist()
    assert sentences == ["Weil es regnet, liest er.", "Er isst Brot."]


def test_roles_between_spaces_are_no_list():
    items = read_items(b"verb agent patient instrument\ncut cook bread knife\neat boy soup spoon")
    assert items["patient"].tolist() == ["bread", "soup"]


def test_a_title_that_is_left_out_is_named():
    assert '"Unsere Studie"' in notes_of(rated(f"Unsere Studie\n{HEADER}a,obj,b,1"))[0]


@pytest.mark.parametrize("word", ["piña", "montaña", "canción", "río"])
def test_a_short_file_is_read_in_an_encoding_of_its_language(word):
    content = f"verb;relation;noun\nbeber;obj;vino\nsubir;obj;{word}\n".encode("cp1252")
    assert read_items(content, language="es")["noun"].tolist() == ["vino", word]


@pytest.mark.parametrize(
    ("ratings", "note"),
    [
        ("7 1 65 6", "Check the rating 65 in line 4: the others run from 1 to 7."),
        ("7 1 " * 30 + "8", "Check the rating 8 in line 62: the others run from 1 to 7."),
        ("7 1 65 90", ""),
        ("1 1 1 7", ""),
        ("-1.2 0.3 4.1 2", ""),
    ],
    ids=lambda value: "",
)
def test_a_rating_off_the_scale_of_the_others_gets_a_note(ratings, note):
    items = rated(HEADER + "".join(f"a,obj,n{i},{r}\n" for i, r in enumerate(ratings.split())))
    assert "".join(notes_of(items)).removesuffix(" It counts as typed.") == note


OWN_COLUMNS = "Nr;Verb;Rel;Nomen;Urteil;SD;Art\n007;a;obj;=1+1;6,9;0,50;+belebt\n8;a;obj;b;1;NA;1,2"


def test_a_workbook_has_her_cells_unchanged_and_text_as_text():
    sheet = openpyxl.load_workbook(io.BytesIO(to_xlsx(as_typed(rated(OWN_COLUMNS))))).active
    assert [cell.value for cell in sheet[2]] == ["007", "a", "obj", "=1+1", 6.9, 0.5, "+belebt"]
    assert (sheet["D2"].data_type, sheet["F2"].number_format) == ("s", "0.00")
    assert [cell.value for cell in sheet[3]][-2:] == ["NA", "1,2"]


def test_a_csv_has_one_decimal_mark():
    assert b",6.9,0.50," in to_csv(rated(OWN_COLUMNS), spreadsheet=False)
    english = rated("verb,relation,noun,rating,SD\na,obj,b,6.9,0.50")
    assert b";6,9;0,50" in to_csv(english, spreadsheet=False, decimal_comma=True)
