"""Could it be the drugs? The patient's own drugs, set against their findings. The data is in `assets/drugs`."""

from copilot_app.drugs.medicines import Medicine, current_medicines
from copilot_app.drugs.report import review_json, review_lines
from copilot_app.drugs.review import DrugReview, Load, Suspect, review_drugs

__all__ = [
    "DrugReview",
    "Load",
    "Medicine",
    "Suspect",
    "current_medicines",
    "review_drugs",
    "review_json",
    "review_lines",
]
