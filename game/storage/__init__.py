"""Files: levels, match records and settings."""
