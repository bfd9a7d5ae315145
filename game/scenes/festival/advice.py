"""Coaching in the Festival's own decisions. Each game coaches its own."""

from game.rules.festival.state import Phase
from game.scenes.coaching.syllabus import CUE, Decision, Syllabus


def _topic(decision: Decision) -> str:
    if decision.tag == CUE and decision.state.phase is Phase.DECIDER:
        return "decider"
    if decision.tag == CUE and decision.state.fixture is None:
        return "reckoning"
    return decision.tag


SYLLABUS = Syllabus(
    {
        "place_bet": (
            "A right bet pays its stake times the number of tribes, "
            "and 5 teeth make a point. Back the best player."
        ),
        "use_leg_up": ("The leg-up lapses when this event ends. Spend it on the first really bad roll."),
        CUE: ("Every place scores, even the last. A tribe that starts an event last, alone, has a re-roll."),
        "reckoning": "Every 5 teeth are a point. A tie goes to most events won, and then to a joust.",
        "decider": "The leaders are level on points and wins. Whoever wins the jousting takes the cloak.",
    },
    _topic,
    aim="Most points takes the cloak. They come from the events, and from teeth won by betting.",
)
