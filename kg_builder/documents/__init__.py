"""The text of PDF, Word, HTML and plain files, for the library and for uploads."""
