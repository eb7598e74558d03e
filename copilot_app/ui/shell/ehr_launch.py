"""The chart that an EHR's launch left for this tab."""

import streamlit as st

from copilot_app.service.launches import COOKIE, Launch, launches
from kg_builder.runtime.errors import InputError

_AFTER_SIGN_IN = "after sign-in: "


def hold_over_sign_in() -> None:
    """A sign-in comes back without the address's ticket, so the chart waits for this browser's next new tab."""
    browser = st.context.cookies.get(COOKIE, "")
    if launch := launches.take(browser, st.query_params.get("launch", "")):
        launches.leave(browser, launch, _AFTER_SIGN_IN + browser)


def take_launch() -> Launch | None:
    browser, ticket = st.context.cookies.get(COOKIE, ""), st.query_params.pop("launch", "")
    launch = launches.take(browser, ticket) or launches.take(browser, _AFTER_SIGN_IN + browser)
    if ticket and not launch:
        raise InputError("This launch has expired, or was opened already. Open DxPilot from the patient's chart again.")
    return launch
