"""Choose, download, convert and check the models."""
