"""A visitor's own data: a file, or pasted text.

The server's memory keeps it under a random ticket, and the address holds the ticket, so that a
reload, Back and the menu all find it again. Nothing is written to disk. What the server no longer
has is reported as gone.
"""

import secrets
import threading
from dataclasses import dataclass
from typing import Any

import streamlit as st

from verbfit_dashboard import masking
from verbfit_dashboard.text import markdown, shorten
from verbfit_dashboard.view import address, carried, inputs

_MOST_BYTES = 200_000_000
_LONGEST_IN_ADDRESS = 1_500


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes


# By ticket, the oldest first. All visitors' threads share it.
_kept: dict[str, Upload] = {}
_lock = threading.Lock()


def file(label: str, name: str, *, clears: tuple[str, ...] = (), **style: Any) -> Upload | None:
    """An uploader or, once it has a file, the file's name and a button that removes it."""
    carried.keep_file(name)
    if upload := _find(name):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(f":material/description: **{markdown(shorten(upload.name))}**")
            st.button(
                "Remove", f"remove-{name}", on_click=_remove, args=(name,), icon=":material/close:"
            )
        return upload
    if address.get(name):
        _report_gone("file", "Upload it again.")
    key = inputs.key_showing(name, None)

    def received() -> None:
        if given := st.session_state[key]:
            ticket = _keep(Upload(given.name, given.getvalue()))
            address.update(**dict.fromkeys(clears), **{name: ticket})

    st.file_uploader(label, key=key, on_change=received, **style)
    return None


def text_area(
    label: str, name: str, default: str = "", *, clears: tuple[str, ...] = (), **style: Any
) -> str:
    """Short text goes into the address itself, so that a link reproduces it anywhere."""
    long_name = f"{name}-ticket"
    carried.keep_file(name, long_name)
    if kept := _find(long_name):
        shown = kept.content.decode()
    elif address.get(long_name):
        _report_gone("pasted text", "Paste it again.")
        shown = ""
    else:
        shown = address.get(name) or default
    key = inputs.key_showing(name, shown)

    def changed() -> None:
        typed = st.session_state[key]
        values: dict[str, address.Value] = dict.fromkeys((*clears, name, long_name))
        if len(typed) > _LONGEST_IN_ADDRESS:
            values[long_name] = _keep(Upload(label, typed.encode(errors="replace")))
        elif typed.strip():
            values[name] = typed
        address.update(**values)

    masking.allow(shown)
    st.text_area(label, shown, key=key, on_change=changed, **style)
    return shown


def is_gone(name: str) -> bool:
    """Whether the address asks for a file that the server no longer has."""
    return bool(address.get(name)) and not _find(name)


def _keep(upload: Upload) -> str:
    ticket = secrets.token_urlsafe(16)
    with _lock:
        _kept[ticket] = upload
        while sum(len(each.content) for each in _kept.values()) > _MOST_BYTES:
            del _kept[next(iter(_kept))]
    return ticket


def _find(name: str) -> Upload | None:
    with _lock:
        return _kept.get(address.get(name))


def _remove(name: str) -> None:
    with _lock:
        _kept.pop(address.get(name), None)
    address.update(**{name: None})


def _report_gone(what: str, remedy: str) -> None:
    st.warning(
        f"Your {what} is gone: it was removed, or the server restarted or ran short of room. "
        f"{remedy}",
        icon=":material/error:",
    )
