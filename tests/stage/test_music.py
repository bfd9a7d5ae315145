"""Nobody listens here: the tunes and crowds are judged by their pitches, levels and seams."""

import numpy as np
import pytest
from msgspec.structs import replace

from game.match.games import PLAYABLE
from game.stage import crowds, headroom, looping
from game.stage.music.instruments import PERCUSSION, PITCHED
from game.stage.music.score import Note, Part, Player, Score, ScoreError, harmony, hertz, notes, read_score
from game.stage.music.sequencer import LEVEL, perform
from game.stage.studio import MENU, TUNES
from game.stage.synth import RATE

TOY = Score("Toy", 120, 2, 2, "A", {"A": Part("C | Am G7", "C4 - . E4 | A4 - - Bb4")}, (Player("reed", 0),))


def one_now_and_the_rest_in_a_soak(names):
    first, *rest = names
    return [first, *(pytest.param(name, marks=pytest.mark.soak) for name in rest)]


def cents_off(wave, pitch):
    """Of the strongest frequency within three semitones."""
    size = 2**17
    strength, at = np.abs(np.fft.rfft(wave * np.hanning(len(wave)), size)), np.fft.rfftfreq(size, 1 / RATE)
    near = (at > pitch / 1.19) & (at < pitch * 1.19)
    return 1200 * np.log2(at[near][strength[near].argmax()] / pitch)


def has_seam(loop):
    return np.abs(loop[:, 0] - loop[:, -1]).max() > np.quantile(np.abs(np.diff(loop[:, :RATE])), 0.999)


def test_the_menu_and_every_place_have_a_tune_of_their_own():
    assert set(TUNES) == {MENU, *PLAYABLE}
    assert len({part.melody for name in TUNES for part in read_score(name).parts.values()}) == 2 * len(TUNES)


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_fully_arranged_and_its_melody_fits_its_chords(name):
    score = read_score(name)
    assert score.time_of(score.length()) >= 30
    assert set(score.form.split()) == {"A", "B"}
    for number in range(1, len(score.form.split()) + 1):
        band = [each for each in score.band if number in (each.rounds or [number])]
        assert any(not each.figure for each in band), "melody"
        assert any("1" in each.figure and each.lowest[-1] in "12" for each in band), "bass"
        assert any("c" in each.figure for each in band), "harmony"
        assert any(each.instrument in PERCUSSION for each in band), "percussion"
    assert all(list(notes(score, each)) and each.instrument in PITCHED | PERCUSSION for each in score.band)
    chords = [chord for part in score.form.split() for chord in harmony(score, score.parts[part])]
    on_beats = [note for note in notes(score, Player("reed", 0)) if note.step % score.steps == 0]
    fitting = [note for note in on_beats if any((note.key - tone) % 12 == 0 for tone in chords[note.step])]
    assert len(fitting) > 0.8 * len(on_beats)


def test_notation_is_read_as_written():
    assert list(notes(TOY, TOY.band[0])) == [Note(0, 2, 60), Note(3, 1, 64), Note(4, 3, 69), Note(7, 1, 70)]
    bass = notes(TOY, Player("tuba", 0, "1 3 5 >", "C2"))
    assert [note.key for note in bass] == [36, 40, 43, 44, 45, 48, 50, 35]
    assert [note.key for note in notes(TOY, Player("banjo", 0, ". . c .", "F3"))][3:] == [55, 59, 62, 53]


@pytest.mark.parametrize(
    "part", [Part("C", "C4 - ."), Part("C", "H4 . . ."), Part("Cx", "C4 . . ."), Part("C | G", "C4 . . .")]
)
def test_a_slip_of_the_pen_is_caught(part):
    with pytest.raises(ScoreError):
        perform(replace(TOY, parts={"A": part}))


@pytest.mark.parametrize("name", PITCHED)
def test_an_instrument_is_in_tune_and_never_clicks(name):
    for key in (45, 62, 81):
        wave = PITCHED[name](np.random.default_rng(0), 0.5, hertz(key))
        assert abs(cents_off(wave, hertz(key))) < 10
        assert np.abs(wave[[0, -1]]).max() < 0.03 * np.abs(wave).max()


def test_the_sequencer_plays_each_note_at_its_time():
    played = perform(TOY).mean(axis=0)
    for start, pitch in ((0.1, 261.63), (0.8, 329.63), (1.2, 440), (1.8, 466.16)):
        assert abs(cents_off(played[round(start * RATE) :][: RATE // 7], pitch)) < 20


def test_what_rings_past_the_end_comes_in_at_the_start():
    loop = looping.ring(1)
    looping.lay(loop, 0.75, np.ones(RATE // 2), pan=-1)
    assert (loop[0, : RATE // 4].min(), loop[0, RATE // 2], loop[1].max()) == (1, 0, 0)


@pytest.mark.parametrize("name", one_now_and_the_rest_in_a_soak(TUNES[1:] + TUNES[:1]))
def test_a_tune_is_level_and_loops_without_a_click(name):
    loop = perform(read_score(name))
    assert np.abs(loop).max() <= headroom.MUSIC
    assert loop.std() == pytest.approx(LEVEL, rel=0.05)
    assert not has_seam(loop)


@pytest.mark.soak
@pytest.mark.parametrize("place", crowds.CROWDS)
def test_a_crowd_roars_louder_than_it_murmurs_and_loops_without_a_click(place):
    murmur, roar = crowds.murmur(place), crowds.roar(place)
    assert np.abs(murmur).max() <= headroom.MURMUR and np.abs(roar).max() <= headroom.ROAR
    assert roar.std() > 1.8 * murmur.std()
    assert not has_seam(murmur) and not has_seam(roar)
