"""What surrounds every page: the menu, the address and the error messages."""

from pathlib import Path

import streamlit as st

from verbfit_dashboard import masking, memory, models, screen, widgets
from verbfit_dashboard.text import markdown
from verbfit_dashboard.view import address, browser, carried, navigation

_ICON = Path(__file__).with_name("icon.svg")


def run() -> None:
    st.set_page_config(page_title="verbfit", page_icon=_ICON, layout="wide")
    with widgets.errors_as_messages():
        page = st.navigation(navigation.menu(models.bundle()), position="top")
        name = page.url_path or navigation.HOME
        st.set_page_config(page_title=f"{page.title} · verbfit")
        this_run = address.begin_run(name)
        masking.begin_run(address.get("language"))
        screen.fit()
        if this_run.from_menu and (view := carried.view_for(name)):
            st.skeleton()
            browser.amend(navigation.path(name), view)
            return
        notices = st.empty()
        with widgets.errors_as_messages():
            page.run()
        masking.switch()
        carried.keep_view(this_run)
        if this_run.refusals:
            notices.warning("  \n".join(map(markdown, dict.fromkeys(this_run.refusals))))
        if this_run.corrections:
            browser.amend(navigation.path(name), this_run.corrections)
    memory.release()
