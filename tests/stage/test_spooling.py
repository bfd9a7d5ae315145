"""Pictures that live in a file."""

import pygame
import pytest

from game import folders
from game.stage import parcels, spooling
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
    assert spool_at_once(spooled.surface) == spooled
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


@pytest.mark.parametrize("spare", [0, 1 << 60])
def test_a_whole_ground_leaves_its_parcel_for_a_file_if_there_is_room(picture, spare, tmp_path, monkeypatch):
    monkeypatch.setattr(spooling, "_SPARE_DISK", spare)
    monkeypatch.setattr(parcels, "WHOLE_GROUND", 1 << 20)
    small, unpacked = picture.subsurface(480, 300, 50, 50), []
    parcels.pack((picture, small), tmp_path / "parcel")

    def unpacking():
        unpacked.extend((yield from parcels.unpack(tmp_path / "parcel")))

    list(unpacking())
    assert [each in spooling._pages_of for each in unpacked] == [not spare, False]
    for in_use in (pygame.Rect(9, 100, 50, 77), picture.get_rect(), None):
        spooling.rest_picture(unpacked[0], but=in_use)
        assert list(map(pixels, unpacked)) == [pixels(picture), pixels(small)]
