"""The `dxpilot-eval` command."""

from copilot_app.cli.lazy import dispatch

COMMANDS = {
    "ddxplus": "Score the product and its baselines on DDXPlus.",
    "fetch": "Download the DDXPlus release.",
    "fit": "Fit the ddxplus pack from the release.",
    "calibrate": "Fit the fusion weights for a pack and a model.",
    "vignettes": "Score written cases that have a diagnosis.",
    "visits": "Score real visits, put into words.",
    "train": "Fit the ranker and the model of acuity on the study files.",
    "refit": "Refit the ranking to the site's own records.",
    "scores": "Check the clinical scores on MedCalc-Bench.",
    "rare": "Score the list of rare diseases.",
    "safety": "Score urgency and cannot-miss alerts.",
    "reading": "Measure the reader.",
    "deidentification": "Measure the de-identifier.",
    "records": "Measure search among records, and packs learnt from them.",
    "questions": "Cross-validate the recognition of questions.",
    "library": "Measure the library's search.",
    "speed": "Measure speed and memory.",
}


def main() -> None:
    dispatch("dxpilot-eval", "Evaluate DxPilot, offline.", "eval.commands", COMMANDS)
