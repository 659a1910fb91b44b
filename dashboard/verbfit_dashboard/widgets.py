"""The pieces that every page shares: heading, pickers, tables, charts and error messages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import pandas as pd
import streamlit as st

from verbfit import (
    ENGLISH,
    Event,
    Model,
    Reading,
    Result,
    UnknownWordError,
    VerbfitError,
    Word,
)
from verbfit_dashboard import masking, models
from verbfit_dashboard.glossary import GLOSSARY, TRANSLATED_RATINGS
from verbfit_dashboard.offers import offer_spellings, offer_twins
from verbfit_dashboard.text import markdown, shorten
from verbfit_dashboard.view import address, inputs

if TYPE_CHECKING:
    import plotly.graph_objects as go

# The parameters that hold words of one language.
WORDS = ("verb", "relation", "noun", "word")
_LONGEST_MESSAGE = 600
_MOST_BUTTONS = 4
_MEDIA_TYPES = {
    "csv": "text/csv",
    "json": "application/json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def heading(title: str, lead: str) -> None:
    """The page's title and, on the same line, what it answers."""
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.title(title, anchor=False, width="content")
        st.caption(lead, width="content")


def controls(**style: Any) -> Any:
    """A row for a page's inputs, which wraps on a narrow screen."""
    return st.container(horizontal=True, vertical_alignment="bottom", **style)


def pick_language(
    languages: Sequence[str] | None = None, *, english: bool = False, clears: Iterable[str] = ()
) -> str:
    """One of `languages`, by default the model's source languages. A change clears the words."""
    bundle = models.bundle()
    offered = languages or (bundle.languages if english else bundle.source_languages)
    widget: Any = st.segmented_control if len(offered) <= _MOST_BUTTONS else st.selectbox
    return inputs.choice(
        "Language",
        "language",
        offered,
        widget=widget,
        format_func=lambda code: markdown(models.language_name(code)),
        clears=(*WORDS, *clears),
        help=GLOSSARY["language"],
    )


def pick_preset(language: str, *, clears: Iterable[str] = ()) -> str:
    offered = models.presets(language)
    return inputs.choice("Preset", "preset", offered, clears=clears, help=GLOSSARY["preset"])


def pick_model(*, english: bool = False, clears: Iterable[str] = ()) -> Model:
    """Both pickers. `clears` names more parameters that a change of language makes meaningless."""
    language = pick_language(english=english, clears=clears)
    return models.model(language, pick_preset(language))


def triple_inputs(example: Sequence[str], width: int) -> tuple[str, str, str]:
    """Boxes for a verb, a relation and a noun, which open on the example."""
    verb, relation, noun = (
        inputs.text_input(name.capitalize(), name, word, width=80 if name == "relation" else width)
        for name, word in zip(("verb", "relation", "noun"), example, strict=True)
    )
    return verb, relation, noun


def chart(figure: "go.Figure", name: str, alt: str, **options: Any) -> Any:
    """`name` is the key and the SVG file's name; `alt` says what the chart shows."""
    zooming = [] if figure.layout.xaxis.fixedrange else ["zoomIn2d", "zoomOut2d", "resetScale2d"]
    config = {
        "displaylogo": False,
        "toImageButtonOptions": {"format": "svg", "filename": name},
        # A list of our own leaves out Plotly's button that uploads the chart.
        "modeBarButtons": [["toImage", *zooming]],
        **options.pop("config", {}),
    }
    return st.plotly_chart(figure, key=name, alt=alt, config=config, **options)


def table(
    frame: pd.DataFrame, name: str, saved: "pd.DataFrame | None" = None, **options: Any
) -> Any:
    """A table, whose cells are never Markdown, and its downloads, which may hold another frame.

    Options go to st.dataframe.
    """
    options = {"hide_index": True, "placeholder": "", **options}
    shown = st.dataframe(masking.masked_table(frame), key=name, **options)
    downloads(lambda: frame if saved is None else saved, name)
    return shown


def downloads(frame: Callable[[], pd.DataFrame], name: str, label: str = "CSV") -> None:
    """As CSV and as a workbook, in which text such as "+belebt" needs no apostrophe."""
    stamped = _stamped(frame)

    def workbook() -> bytes:
        from verbfit.tables import to_xlsx

        return to_xlsx(stamped())

    with st.container(horizontal=True, width="content"):
        download(frame, name, label)
        download_button("Excel", workbook, name, "xlsx")


def download(
    frame: Callable[[], pd.DataFrame], name: str, label: str = "CSV", *, stamped: bool = True
) -> None:
    """The file is made on the click. A German or Spanish browser gets what its Excel expects."""
    decimal_comma = uses_decimal_comma(st.context.locale or "")
    frame = _stamped(frame) if stamped else frame

    def content() -> bytes:
        from verbfit.tables import to_csv

        return to_csv(frame(), spreadsheet=True, decimal_comma=decimal_comma)

    download_button(label, content, name, "csv")


def _stamped(frame: Callable[[], pd.DataFrame]) -> Callable[[], pd.DataFrame]:
    """With a column that names the visitor's lexicon, unless `verbfit_model` names it already."""
    label = models.lexicon_label(address.get("language"))

    def stamped() -> pd.DataFrame:
        table = frame()
        return table if "verbfit_model" in table else table.assign(verbfit_lexicon=label)

    return stamped if label else frame


def download_button(label: str, content: Callable[[], bytes], name: str, ending: str) -> None:
    """`content` is called on the click, outside the page's run."""
    st.download_button(
        label,
        content,
        file_name=f"{name}.{ending}",
        mime=_MEDIA_TYPES[ending],
        key=f"{name}-{ending}",
        on_click="ignore",
        type="tertiary",
        icon=":material/download:",
    )


def download_rows(
    rows: Sequence[Sequence[object]], columns: list[str], name: str, label: str = "CSV"
) -> None:
    download(lambda: pd.DataFrame(rows, columns=columns), name, label)


def download_records(records: Sequence[Any], name: str, label: str = "CSV") -> None:
    """A column for each field of the dataclasses, but for the model's own word ids."""
    columns = [field for field in vars(records[0]) if field != "id"] if records else []
    download_rows([[vars(r)[field] for field in columns] for r in records], columns, name, label)


def uses_decimal_comma(locale: str) -> bool:
    language, _, region = locale.partition("-")
    return language in ("de", "es") and region not in ("419", "MX", "US")


def readings(*words: Reading) -> None:
    """Say how the typed words were read, if not as typed."""
    if said := [word.description for word in words if word.description]:
        st.caption(markdown(" ".join(said)))
    offer_twins(*words)


def notes(result: Result | Event) -> None:
    """Wherever a result is shown, so are its notes and the reason why it is unsure."""
    doubt = result.unsure_because
    if doubt in result.notes:
        # Only the build's warning against the whole model is both.
        st.warning(markdown(doubt), icon=":material/warning:")
    elif doubt:
        st.markdown(f":small[:material/help: **Why unsure:** {markdown(doubt)}]")
    if others := [note for note in result.notes if note != doubt]:
        st.markdown(f":small[:material/info: {markdown(' '.join(others))}]")


def other_readings(model: Model, typed: str, shown: Word | None = None) -> None:
    """Buttons for what else the text can mean: another part of speech, or the other language."""
    from verbfit.probe import likely_readings

    others = [word for word in likely_readings(model, typed) if word != shown]
    if not others:
        return
    with st.container(horizontal=True, width="content"):
        for word in others:
            st.button(
                markdown(f"{word.lemma} ({models.language_name(word.language)} {word.pos})"),
                icon=":material/search:",
                on_click=address.update,
                kwargs={"pos": word.pos, "reverse": "yes" if word.language == ENGLISH else None},
            )


def translated_ratings_caveat() -> None:
    st.caption(TRANSLATED_RATINGS)


@contextmanager
def errors_as_messages() -> Iterator[None]:
    """Show a user's error in place of the rest of the block. The frame wraps each page in one."""
    try:
        yield
    except VerbfitError as error:
        show_error(error)


def show_error(error: VerbfitError) -> None:
    """The message and, for an unknown word, near spellings that replace it on a click."""
    st.warning(markdown(shorten(str(error), _LONGEST_MESSAGE)), icon=":material/error:")
    for fault in (error, *getattr(error, "others", ())):
        if isinstance(fault, UnknownWordError):
            offer_spellings(fault)
