"""The AI under Rowdy rules: when to bait and prod, and what to throw from the stands."""
