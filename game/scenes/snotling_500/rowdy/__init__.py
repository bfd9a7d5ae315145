"""The Snotling 500 on the screen under Rowdy rules."""
