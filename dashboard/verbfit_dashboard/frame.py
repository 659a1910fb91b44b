"""What surrounds every page: the menu, the address and the error messages."""

from pathlib import Path

# Plotly uses pandas if it finds it among the loaded modules, even while another visitor's thread
# is halfway through importing it. This waits for that import.
import pandas as pd  # noqa: F401
import streamlit as st

from verbfit_dashboard import masking, memory, models, screen, widgets
from verbfit_dashboard.text import markdown
from verbfit_dashboard.view import address, browser, lexicon, navigation, visitor

_ICON = Path(__file__).with_name("icon.svg")


def run() -> None:
    st.set_page_config(page_title="verbfit", page_icon=_ICON, layout="wide")
    st.logo(_ICON.with_name("logo.svg"))
    with widgets.errors_as_messages():
        page = st.navigation(navigation.menu(models.bundle()), position="top")
        name = page.url_path or navigation.HOME
        st.set_page_config(page_title=f"{page.title} · verbfit")
        this_run = address.begin_run(name)
        masking.begin_run(address.get("language"))
        screen.fit()
        path = navigation.path(name)
        if this_run.newly_bare:
            st.skeleton()
            browser.restore_view(path)
            return
        with st.container(key="scripts"):
            browser.save_view(path, address.query(this_run.parameters))
            visitor.remember()
            lexicon.begin_run()
        with st.container():
            if name != lexicon.PAGE:
                lexicon.reminder()
        notices = st.empty()
        with widgets.errors_as_messages():
            page.run()
        masking.switch()
        if this_run.refusals:
            notices.warning("  \n".join(map(markdown, dict.fromkeys(this_run.refusals))))
        if this_run.corrections:
            browser.amend(path, this_run.corrections)
    memory.release()
