"""Whether an entity is there, whose it is, and when."""
