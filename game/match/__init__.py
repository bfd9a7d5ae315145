"""The list of games, the seats, and running one match or many."""
