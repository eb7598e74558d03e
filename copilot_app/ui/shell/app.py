"""All that answers on the server's port: the pages, our own routes, and the middleware around both."""

import logging
import traceback
from typing import Any

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import Route

from copilot_app.operations.sign_in import AccessSettings
from copilot_app.service import routes as service
from copilot_app.ui.consult import typed
from copilot_app.ui.shell import access, middleware
from copilot_app.ui.shell.navigation import main
from copilot_app.ui.shell.streamlit_settings import streamlit_secrets

# A route is not behind the pages' door. One for browsers asks `access.visit_of(request)` who is there.
ROUTES = [
    Route(access.ACTIVE_PATH, access.keep_awake, methods=["POST"]),
    Route(typed.PATH, typed.keep_typed, methods=["POST"]),
    *service.ROUTES,
]
MIDDLEWARE = [  # the outermost first
    Middleware(middleware.SecurityHeaders),
    Middleware(middleware.SameOriginSockets),
    Middleware(middleware.BrowserCookie),
    Middleware(middleware.UploadsOfUsers),
    Middleware(middleware.SignInAttempts),
]


def make_app(settings: AccessSettings, lifespan: Any) -> Any:
    logging.getLogger("streamlit.error_util").addFilter(_without_message)
    return st.App(
        main,
        secrets=streamlit_secrets(settings),
        lifespan=lifespan,
        routes=ROUTES,
        middleware=MIDDLEWARE,
        on_script_error=_on_error,
    )


def _on_error(error: Exception) -> bool:
    st.error("Something went wrong. Reload the page: the consultation is kept.")
    return True


def _without_message(record: logging.LogRecord) -> bool:
    """Keep an exception's type and place, and drop its message, which may quote a note."""
    if record.exc_info and record.exc_info[0]:
        frames = "".join(traceback.format_tb(record.exc_info[2]))
        record.msg, record.args, record.exc_info = f"{frames}{record.exc_info[0].__name__}", (), None
    return True
