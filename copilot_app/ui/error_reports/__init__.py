"""The page of error reports."""
