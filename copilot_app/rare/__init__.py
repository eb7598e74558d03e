"""The second list: rare diseases that fit a case. Also phenopackets, in and out."""
