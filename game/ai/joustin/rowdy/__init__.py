"""The AI Orc under Rowdy rules."""
