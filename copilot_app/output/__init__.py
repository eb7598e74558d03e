"""An assessment as JSON and as text."""
