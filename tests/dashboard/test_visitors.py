"""What the server keeps for its visitors, without a browser."""

import pytest
import streamlit as st

from verbfit.lexicon import Correction
from verbfit_dashboard.view import lexicon, visitor


@pytest.fixture
def switch_to(monkeypatch):
    """Makes that visitor's tab the one that is asking."""
    sessions = {}

    def switch(name):
        monkeypatch.setattr(st, "session_state", sessions.setdefault(name, {}))
        monkeypatch.setattr(visitor, "key", lambda: name)

    return switch


def test_a_full_locker_drops_what_was_unused_for_longest_and_shows_no_one_anothers(switch_to):
    locker = visitor.Locker(8, len)
    switch_to("Ana")
    locker.put("first", "1234")
    locker.put("second", "1234")
    locker.get("first")
    switch_to("Bo")
    assert locker.get("first") is None
    locker.put("first", "12")
    switch_to("Ana")
    assert (locker.get("first"), locker.get("second")) == ("1234", None)


def test_an_open_tab_loses_no_line_when_the_server_makes_room(switch_to, monkeypatch):
    monkeypatch.setattr(lexicon, "_kept", visitor.Locker(1, lambda kept: 1))
    first, second, others = (Correction(word, "rope") for word in ("Tau", "Seil", "Strick"))
    for name, line in (("Ana", first), ("Bo", others), ("Ana", second)):
        switch_to(name)
        lexicon.keep([line])
        shown = lexicon.current()
    assert shown.lines == (first, second)
