"""Rowdy Git Tossing: wind, skids, techniques, and a referee who can be bought."""
