"""From words to the entities that they name."""
