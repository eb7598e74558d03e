"""Run a language model, embedded or on a server."""
