"""Fit the ranker: its cases, its measured frequencies, its network and its confidence."""
