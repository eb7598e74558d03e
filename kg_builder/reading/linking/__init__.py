"""Join each symptom to its sites, qualities and duration."""
