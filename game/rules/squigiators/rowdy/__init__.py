"""Rowdy Squig-iators: bait, the prod, bites that send a squig flying, and missiles from the stands."""
