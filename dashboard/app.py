"""Run with `streamlit run dashboard/app.py`. The settings are in .streamlit/ beside this file."""

from verbfit_dashboard.frame import run

run()
