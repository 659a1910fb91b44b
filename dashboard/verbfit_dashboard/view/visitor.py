"""Which browser is asking. What a visitor uploads is kept for her browser alone.

A cookie holds a random key. It is never part of an address, so copying an address shares no file.
"""

import re
import secrets

import streamlit as st

from verbfit_dashboard.view import browser

_COOKIE = "verbfit-visitor"
_KEY = re.compile("[0-9a-f]{32}")


def key() -> str:
    if _COOKIE not in st.session_state:
        sent = str(st.context.cookies.get(_COOKIE))
        st.session_state[_COOKIE] = sent if _KEY.fullmatch(sent) else secrets.token_hex(16)
    return str(st.session_state[_COOKIE])


def remember() -> None:
    """Give a new visitor her cookie, so that a reload finds her files."""
    if st.context.cookies.get(_COOKIE) != key():
        browser.set_cookie(_COOKIE, key())
