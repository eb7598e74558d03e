format: 1
notice: This knowledge is model-written and has not been reviewed by clinicians. Frequencies of common conditions, and of their complaints and vital signs, are measured in US visits (NHAMCS and NAMCS).
record_origins: [site]
