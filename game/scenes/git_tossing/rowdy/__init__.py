"""What Rowdy rules add to the Git Tossing show."""
