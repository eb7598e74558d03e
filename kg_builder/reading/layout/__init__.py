"""From a note as it was pasted to sentences."""
