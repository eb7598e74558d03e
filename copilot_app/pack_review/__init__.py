"""A pack as a spreadsheet for a site's clinicians, and their corrections."""
