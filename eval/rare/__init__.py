"""Measure the list of rare diseases."""
