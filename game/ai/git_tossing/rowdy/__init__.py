"""The AI Ogre under Rowdy rules."""
