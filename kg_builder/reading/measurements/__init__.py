"""Vital signs and laboratory results."""
