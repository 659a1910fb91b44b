"""A visitor's own data: a file, or pasted text.

The server's memory keeps it under a random ticket, and the address holds the ticket, so that a
reload, Back and the menu all find it again. A ticket works only in the browser that got it. Nothing
is written to disk. What the server no longer has is reported as gone.
"""

import re
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import streamlit as st

from verbfit import InputError
from verbfit_dashboard import masking
from verbfit_dashboard.text import markdown, shorten
from verbfit_dashboard.view import address, inputs, visitor

_MOST_BYTES = 200_000_000
# In bytes. Percent-encoding may triple them, and nginx refuses an address of over 8,000.
_LONGEST_IN_ADDRESS = 1_500
_DETECT = "auto"
_ENCODING_OPTION = re.compile(r", as in --encoding \w+")


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes
    # The one that the visitor chose, if any.
    encoding: str | None = None


# By ticket. Even an empty file takes some room.
_kept = visitor.Locker[Upload](_MOST_BYTES, lambda upload: 1_000 + len(upload.content))


def file(label: str, name: str, *, clears: tuple[str, ...] = (), **style: Any) -> Upload | None:
    """An uploader or, once it has a file, its name and a Remove button; and its encoding."""
    if upload := _find(name):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(f":material/description: **{markdown(shorten(upload.name))}**")
            st.button(
                "Remove", f"remove-{name}", on_click=_remove, args=(name,), icon=":material/close:"
            )
        return replace(upload, encoding=_pick_encoding(name))
    if address.get(name):
        _report_gone("file", "Upload it again.")
    key = inputs.key_showing(name, None)

    def received() -> None:
        if given := st.session_state[key]:
            ticket = _keep(Upload(given.name, given.getvalue()))
            address.update(**dict.fromkeys(clears), **{name: ticket})

    st.file_uploader(label, key=key, on_change=received, **style)
    _pick_encoding(name)
    return None


def text_area(
    label: str, name: str, default: str = "", *, clears: tuple[str, ...] = (), **style: Any
) -> str:
    """Short text goes into the address itself, so that a link reproduces it anywhere."""
    _, long_name = holders(name)
    if kept := _find(long_name):
        shown = kept.content.decode(errors="replace")
    elif address.get(long_name):
        _report_gone("pasted text", "Paste it again.")
        shown = ""
    else:
        shown = address.get(name) or default
    key = inputs.key_showing(name, shown)

    def changed() -> None:
        typed = st.session_state[key]
        values: dict[str, address.Value] = dict.fromkeys((*clears, name, long_name))
        if len(content := typed.encode(errors="replace")) > _LONGEST_IN_ADDRESS:
            values[long_name] = _keep(Upload(label, content))
        elif typed.strip():
            values[name] = typed
        address.update(**values)

    masking.allow(shown)
    st.text_area(label, shown, key=key, on_change=changed, **style)
    return shown


def holders(name: str) -> tuple[str, str]:
    """The parameters of a `text_area`: for a short text, and for the ticket of a long one."""
    return name, f"{name}-ticket"


def passed_on(name: str, there: str | None = None) -> dict[str, address.Value]:
    """The parameters of a link that takes this file to another page, which may call it `there`."""
    pairs = (there or name, name), (_encoding_of(there or name), _encoding_of(name))
    return {theirs: address.get(own) or None for theirs, own in pairs}


def is_gone(name: str) -> bool:
    """Whether the address asks for a file that the server no longer has."""
    return bool(address.get(name)) and not _find(name)


def show_notes(notes: Iterable[str]) -> None:
    """What was done to a file on the way in."""
    if said := [markdown(_for_the_page(note)) for note in notes]:
        st.info("  \n".join(said), icon=":material/info:")


@contextmanager
def reading() -> Iterator[None]:
    """Around a reader, whose messages would name an option of the command."""
    try:
        yield
    except InputError as error:
        raise InputError(_for_the_page(str(error))) from error


def _for_the_page(message: str) -> str:
    return _ENCODING_OPTION.sub(" beside the upload", message)


def _encoding_of(name: str) -> str:
    return f"{name}-encoding"


def _pick_encoding(name: str) -> str | None:
    from verbfit.tables import ENCODINGS

    chosen = inputs.choice(
        "Encoding",
        _encoding_of(name),
        [_DETECT, *ENCODINGS],
        widget=st.selectbox,
        format_func=lambda code: f"{code} ({ENCODINGS[code]})" if code in ENCODINGS else "Detect",
        width=260,
        help="Choose one if letters such as ä or ñ look wrong. A workbook needs none.",
    )
    return None if chosen == _DETECT else chosen


def _keep(upload: Upload) -> str:
    _kept.put(ticket := secrets.token_urlsafe(16), upload)
    return ticket


def _find(name: str) -> Upload | None:
    return _kept.get(address.get(name))


def _remove(name: str) -> None:
    _kept.remove(address.get(name))
    address.update(**{name: None, _encoding_of(name): None})


def _report_gone(what: str, remedy: str) -> None:
    st.warning(
        f"Your {what} is gone: it was removed, or the server restarted or ran short of room. "
        f"A copied address does not bring it to another browser either. {remedy}",
        icon=":material/error:",
    )
