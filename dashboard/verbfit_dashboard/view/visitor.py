"""Which browser is asking, and what the server keeps for that browser alone.

A cookie holds a random key. It is never part of an address, so copying an address shares no file.
"""

import re
import secrets
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

import streamlit as st

from verbfit_dashboard.view import browser

_COOKIE = "verbfit-visitor"
_KEY = re.compile("[0-9a-f]{32}")

Thing = TypeVar("Thing")


def key() -> str:
    if _COOKIE not in st.session_state:
        sent = str(st.context.cookies.get(_COOKIE))
        st.session_state[_COOKIE] = sent if _KEY.fullmatch(sent) else secrets.token_hex(16)
    return str(st.session_state[_COOKIE])


def remember() -> None:
    """Give a new visitor her cookie, so that a reload finds her files."""
    if st.context.cookies.get(_COOKIE) != key():
        browser.set_cookie(_COOKIE, key())


class Locker(Generic[Thing]):
    """Things in the server's memory, which all visitors' threads share. Each finds only her own.

    Once their sizes add up to more than `room`, those that were unused for longest go.
    """

    def __init__(self, room: int, size: Callable[[Thing], int]) -> None:
        self._room, self._size = room, size
        self._things: dict[tuple[str, str], Thing] = {}
        self._lock = threading.Lock()

    def get(self, name: str) -> Thing | None:
        with self._lock:
            if (thing := self._things.pop((key(), name), None)) is not None:
                self._things[key(), name] = thing
            return thing

    def put(self, name: str, thing: Thing) -> None:
        with self._lock:
            self._things.pop((key(), name), None)
            self._things[key(), name] = thing
            excess = sum(map(self._size, self._things.values())) - self._room
            while excess > 0:
                excess -= self._size(self._things.pop(next(iter(self._things))))

    def remove(self, name: str) -> None:
        with self._lock:
            self._things.pop((key(), name), None)
