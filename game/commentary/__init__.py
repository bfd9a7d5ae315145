"""Visible events as text: plain facts for the log, and the commentator's lines."""
