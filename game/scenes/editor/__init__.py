"""The level editor. It knows no game: each describes its pieces with a kit, and draws them on an easel."""
