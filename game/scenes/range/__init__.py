"""The range, where the eye is trained for Git Tossing."""
