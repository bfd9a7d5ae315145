"""Rowdy rules for the Snotling 500: three efforts, mud, ramps, shunts, and wrecks that are rebuilt."""
