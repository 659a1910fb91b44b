"""The visitor's own lexicon, which every page scores with.

The server's memory holds it under her browser's key. The browser holds a copy, and sends it back
when the server has lost its own, as after a restart.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import streamlit as st

from verbfit import InputError
from verbfit.lexicon import Correction, Lexicon, read_lexicon
from verbfit_dashboard import models
from verbfit_dashboard.text import counted, markdown
from verbfit_dashboard.view import address, links, navigation, visitor

PAGE, NAME = "lexicon", "my-lexicon"
MOST_LINES = 20_000
_MOST_LINES_OF_ALL_VISITORS = 300_000
_EMPTY = Lexicon(name=f"{NAME}.csv")
_COPY, _HELD, _SAID = "lexicon-copy", "lexicon-held", "lexicon-said"

_browser_copy = st.components.v2.component(
    "lexicon_copy",
    js="""
    export default function ({ data, setTriggerValue }) {
        try {
            const copy = localStorage.verbfitLexicon;
            if (data.text !== null) localStorage.verbfitLexicon = data.text;
            else if (copy) setTriggerValue("text", copy);
        } catch {}  // The browser may block storage.
    }
    """,
)


@dataclass(frozen=True)
class _Kept:
    lexicon: Lexicon
    before_last_change: Lexicon | None = None

    @cached_property
    def text(self) -> str:
        from verbfit.tables import to_csv

        return to_csv(self.lexicon.to_frame(), spreadsheet=False).decode() if self.lexicon else ""


_kept = visitor.Locker[_Kept](
    _MOST_LINES_OF_ALL_VISITORS,
    lambda kept: 1 + max(len(kept.lexicon), len(kept.before_last_change or _EMPTY)),
)


def current() -> Lexicon:
    kept = _own()
    return kept.lexicon if kept else _EMPTY


def begin_run() -> None:
    """Hand the lexicon to `models`, and keep the browser's copy up to date."""
    kept = _own()
    _browser_copy(key=_COPY, data={"text": kept.text if kept else None}, on_text_change=_restore)
    models.use_lexicon(current() if _is_used() else None)
    if said := st.session_state.pop(_SAID, None):
        st.toast(markdown(said))


def reminder() -> None:
    if lines := len(current()):
        aside = "" if _is_used() else ". This page shows the model without it"
        label = f":small[Your lexicon has {counted(lines, 'line')}{aside}]"
        links.link(PAGE, label, {}, icon=":material/edit_note:")


def keep_button(
    corrections: Sequence[Correction], key: str = "", clears: Iterable[str] = ()
) -> None:
    """ "Keep this". `clears` names the parameters that held the corrections until now."""

    def clicked() -> None:
        keep(corrections)
        if names := dict.fromkeys(clears):
            address.update(**names)

    listed = markdown("; ".join(map(str, corrections)))
    st.button(
        "Keep this",
        f"keep-{key}",
        help=f"Add to your lexicon, for every later score: {listed}" if corrections else None,
        on_click=clicked,
        disabled=set(corrections) <= set(current().lines),
        icon=":material/edit_note:",
    )


def keep(corrections: Sequence[Correction]) -> None:
    """Add lines to her lexicon. Call it from a callback, such as `on_click`."""
    longer = current().with_lines(corrections)
    if len(longer) > MOST_LINES:
        said = f"Nothing was added: a lexicon on this page holds up to {MOST_LINES:,} lines."
    else:
        change_to(longer)
        what = corrections[0] if len(corrections) == 1 else counted(len(corrections), "line")
        said = f"Added to your lexicon: {what}."
    st.session_state[_SAID] = said


def change_to(lexicon: Lexicon) -> None:
    _kept.put(NAME, _Kept(Lexicon(lexicon.lines, _EMPTY.name), current()))


def before_last_change() -> Lexicon | None:
    kept = _own()
    return kept.before_last_change if kept else None


def undo() -> None:
    if (earlier := before_last_change()) is not None:
        _kept.put(NAME, _Kept(earlier))


def _is_used() -> bool:
    return navigation.PAGES[address.this_run().page].uses_lexicon


def _own() -> _Kept | None:
    """An open tab holds on to hers. Otherwise, just after the server had made room, her next line
    would start a new list, which would then overwrite the browser's copy.
    """
    kept: _Kept | None = _kept.get(NAME) or st.session_state.get(_HELD)
    st.session_state[_HELD] = kept
    return kept


def _restore() -> None:
    text = st.session_state[_COPY].get("text")
    if isinstance(text, str) and text.count("\n") <= MOST_LINES + 1 and not _own():
        with suppress(InputError):
            read = read_lexicon(text.encode(errors="replace"), _EMPTY.name, "utf-8")
            _kept.put(NAME, _Kept(Lexicon(read.lines[:MOST_LINES], _EMPTY.name)))
