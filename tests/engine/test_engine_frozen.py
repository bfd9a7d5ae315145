import dataclasses

import pytest

from game.engine.frozen import frozen, remembered, replace, replacer


@frozen
class Git:
    wounds: int
    is_dazed: bool = False


@frozen
class Checked(Git):
    def __post_init__(self):
        if self.wounds < 0:
            raise ValueError("too few wounds")


@frozen
class Remembering(Git):
    @remembered
    def is_alive(self):
        return self.wounds > 0


def test_a_replacer_makes_a_frozen_copy():
    git = Git(2)
    dazed = replacer(Git, "is_dazed")(git, True)
    assert (git, dazed) == (Git(2), Git(2, True))
    with pytest.raises(dataclasses.FrozenInstanceError):
        dazed.wounds = 1


@pytest.mark.parametrize(("kind", "field"), [(Git, "luck"), (Checked, "wounds"), (Remembering, "wounds")])
def test_there_is_no_replacer_where_a_bare_copy_would_be_wrong(kind, field):
    with pytest.raises(TypeError, match=field):
        replacer(kind, field)


def test_a_replacer_keeps_the_ways_of_a_subclass():
    wounded = replacer(Git, "wounds")
    assert wounded(Checked(2), 1) == Checked(1)
    with pytest.raises(ValueError, match="too few"):
        wounded(Checked(2), -1)


def test_replace_refuses_an_unknown_field():
    with pytest.raises(TypeError):
        replace(Git(2), luck=1)
