"""The doors for other programs, on the page's port: an HTTP API, CDS Hooks and SMART App Launch."""
