"""The Settings screen: a page each for sound, access and controls."""
