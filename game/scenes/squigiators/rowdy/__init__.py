"""What the show adds under Rowdy rules."""
