"""Write the SNOMED CT to ICD-10-CM table from Mondo's equivalences: `python -m tools.build_snomed_map PAIRS.csv`."""

import csv
import sys
from pathlib import Path

import simple_icd_10_cm as icd


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        pairs = {(row["snomed"].partition(":")[2], row["icd10cm"].partition(":")[2]) for row in csv.DictReader(file)}
    lines = [
        "# Codes that the Mondo Disease Ontology (CC BY 4.0) gives one disease. Written by tools/build_snomed_map.py.",
        "snomed | icd10",
        *(f"{snomed} | {code}" for snomed, code in sorted(pairs) if "-" not in code and icd.is_valid_item(code)),
    ]
    Path("assets/records/snomed_icd10.psv").write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
