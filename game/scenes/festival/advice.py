"""Coaching in the Festival's own decisions. Each game coaches its own."""

from game.scenes.coaching.syllabus import CUE, Syllabus

SYLLABUS = Syllabus(
    {
        "place_bet": (
            "A right bet pays its stake times the number of tribes, "
            "and 5 teeth make a point. Back real skill."
        ),
        "use_leg_up": (
            "It lapses when this event ends, and the new dice stand. Spend it on the first really bad roll."
        ),
        CUE: (
            "Every place scores, so fight for second too. "
            "A tribe that starts an event last, alone, has a re-roll."
        ),
    }
)
