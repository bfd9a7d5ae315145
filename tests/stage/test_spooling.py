"""Pictures that live in a file."""

import pygame
import pytest

from game import folders
from game.stage import spooling
from game.stage.spooling import cover, spool_at_once


@pytest.fixture
def picture():
    picture = pygame.Surface((701, 403), depth=32)
    picture.fill("tan")
    pygame.draw.circle(picture, "red", (500, 390), 80)
    return picture


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_a_picture_keeps_what_is_painted_on_it_through_a_rest(picture, monkeypatch):
    monkeypatch.setattr(spooling, "_SPARE_DISK", 0)
    spooled, daub = spool_at_once(picture), pygame.Surface((30, 30), pygame.SRCALPHA)
    daub.fill("blue", (0, 0, 30, 10))
    cover(spooled.surface, daub, (5, 5))
    picture.blit(daub, (5, 5))
    spooled.rest()
    assert spooled.pages is not None
    assert spooled.surface.get_at((20, 20)) == pygame.Color("tan")
    assert pixels(spooled.surface) == pixels(picture)


def test_it_stays_in_memory_if_the_disk_will_not_have_it(picture, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(folders, "cache_home", lambda: tmp_path / "file" / "cache")
    spooled = spool_at_once(picture)
    spooled.rest()
    assert spooled.surface is picture


def test_it_stays_in_memory_if_the_disk_is_nearly_full(picture, monkeypatch):
    monkeypatch.setattr(spooling, "_SPARE_DISK", 1 << 60)
    assert spool_at_once(picture).surface is picture
