"""Rowdy Joustin': secret plans, a warcry to spend, junk to land in, and choices on foot."""
