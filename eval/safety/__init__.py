"""Fit and score urgency and the cannot-miss list."""
