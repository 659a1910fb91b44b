"""What surrounds every page: the menu, the carried-over choices and the error messages."""

from pathlib import Path

import streamlit as st

from verbfit_dashboard import address, carried, models, navigation, widgets
from verbfit_dashboard.text import markdown

_ICON = Path(__file__).with_name("icon.svg")


def run() -> None:
    st.set_page_config(page_title="verbfit", page_icon=_ICON, layout="wide")
    with widgets.errors_as_messages():
        names = navigation.available(models.bundle())
        page = st.navigation([navigation.streamlit_page(name) for name in names], position="top")
        name = page.url_path or navigation.HOME
        st.set_page_config(page_title=f"{page.title} · verbfit")
        address.begin_run()
        carried.arrive(name, navigation.PAGES[name].takes_triple)
        notices = st.empty()
        with widgets.errors_as_messages():
            page.run()
        if refusals := address.refusals():
            notices.warning("  \n".join(map(markdown, refusals)))
