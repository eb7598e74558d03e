"""Ask the model about a case, and check what it says."""
