"""The doors' addresses."""

from starlette.routing import Route

from copilot_app.service import cds_hooks, http_api, smart
from copilot_app.service.requests import METHODS, not_found

ROUTES = [
    Route(path, endpoint, methods=METHODS)
    for path, endpoint in {
        "/api/v1/assessments": http_api.assessments,
        "/api/v1/health": http_api.health,
        "/api/v1/openapi.json": http_api.description,
        "/cds-services": cds_hooks.discovery,
        f"/cds-services/{cds_hooks.SERVICE_ID}": cds_hooks.patient_view,
        smart.LAUNCH_PATH: smart.launch,
        smart.CALLBACK_PATH: smart.callback,
        "/api/{other:path}": not_found,
        "/cds-services/{other:path}": not_found,
    }.items()
]
