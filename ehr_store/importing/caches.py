"""An import's caches are keyed by patients' words, so they end with it."""

import sys

_MODULES = ("ehr_store.sources.", "ehr_store.importing.", "ehr_store.deidentify.")


def forget_cached_text() -> None:
    """Empty every bounded cache of the modules that see a source's text. The unbounded ones hold shipped data."""
    for name, module in list(sys.modules.items()):
        for value in list(vars(module).values()) if name.startswith(_MODULES) else ():
            if hasattr(value, "cache_info") and value.__module__ == name and (value.cache_info().maxsize or 0) > 1:
                value.cache_clear()
