"""The scene manager, the menus, and one scene for each minigame."""

import game.stage  # noqa: F401 (quiets pygame before any scene imports it)
