from pygame import FRect, Vector2

from game.stage.camera import Camera


def test_what_both_shots_show_stays_in_sight_between_them():
    camera, screen, corner = (
        Camera(FRect(0, 0, 40, 20), closest=4),
        FRect(0, 0, 800, 400),
        Vector2(39.8, 19.8),
    )
    camera.fit(screen, screen)
    camera.look_at(Vector2(35, 17.5), 4)
    for _ in range(240):
        camera.update(1 / 60)
        assert screen.collidepoint(camera.to_screen(corner))
    assert camera.is_still()
