"""The AI driver under Rowdy rules."""
