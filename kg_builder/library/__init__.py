"""The site's reference library, and its search."""
