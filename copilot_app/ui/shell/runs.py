"""Let each run of a page finish.

Streamlit abandons a run as soon as the browser sends anything more, at whichever call of its own comes next. A click
or a message that had been taken but not yet carried out would be lost. It has no option for this.
"""

import threading
from collections.abc import Callable
from typing import Any

from streamlit.runtime.scriptrunner_utils.script_requests import ScriptRequests

_thread = threading.local()


def let_runs_finish() -> None:
    """From now on only a page itself can end its run early, with `st.rerun`, `st.switch_page` or `st.stop`."""
    interruption = ScriptRequests.on_scriptrunner_yield

    def own_interruption(requests: Any) -> Any:
        return interruption(requests) if vars(_thread).pop("asked", False) else None

    def noting(request: Callable[..., Any]) -> Callable[..., Any]:
        def ask(*arguments: Any) -> Any:
            _thread.asked = True
            return request(*arguments)

        return ask

    ScriptRequests.on_scriptrunner_yield = own_interruption
    ScriptRequests.request_rerun = noting(ScriptRequests.request_rerun)
    ScriptRequests.request_stop = noting(ScriptRequests.request_stop)
