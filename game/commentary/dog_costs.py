"""What each of a dog's nine outcomes means in each game, in a line that can be read while it happens."""

from collections.abc import Mapping

from game.rules.dogs.pack import Outcome

Costs = Mapping[Outcome, str]

_HIDES = "No harm done. It may be another sort of dog next time."

GIT_TOSSING: Costs = {
    Outcome.ATTACKS: "He goes no further, and one wound kills him. He still scores.",
    Outcome.BLOCKS: "He goes no further, and takes a swing at it.",
    Outcome.BARKS: "He goes on. The fright slows him only in briars.",
    Outcome.WHINES: "He goes no further, and any git who lands on him squashes him.",
    Outcome.TRIPS: "He goes no further.",
    Outcome.UNDERFOOT: 'He goes on, with 1" off any distance still to be rolled.',
    Outcome.RUNS: "Its ring goes with it. The fright slows him only in briars.",
    Outcome.HIDES: _HIDES,
    Outcome.SUBMITS: "He goes on, with +1 Leadership for this toss.",
}
SNOTLING_500: Costs = {
    Outcome.ATTACKS: "The wagon stops, and the bite may cost it a heart.",
    Outcome.BLOCKS: "The wagon stops while the crew chase it off.",
    Outcome.BARKS: "The wagon goes on, but rams weakly this turn and next.",
    Outcome.WHINES: "The wagon stops, and until its next turn a rammer cannot miss.",
    Outcome.TRIPS: "Picking up the crew costs half a move.",
    Outcome.UNDERFOOT: '1" off every move, and worse rolls, until you give up a turn to shoo it.',
    Outcome.RUNS: "Its ring goes with it. The wagon rams weakly this turn and next.",
    Outcome.HIDES: _HIDES,
    Outcome.SUBMITS: "The wagon goes on, and its next roll is 1 better.",
}
SQUIGIATORS: Costs = {
    Outcome.ATTACKS: "He stops, and the bite may cost him a heart.",
    Outcome.BLOCKS: "He stops, and has to hit it.",
    Outcome.BARKS: "He goes on, but strikes last this turn and next.",
    Outcome.WHINES: "His turn ends. Until his next, every attack hits and he cannot hit back.",
    Outcome.TRIPS: "Getting up costs half a move.",
    Outcome.UNDERFOOT: "−1 on his rolls until he gives up a turn to shoo it.",
    Outcome.RUNS: "Its ring goes with it. He strikes last this turn and next.",
    Outcome.HIDES: _HIDES,
    Outcome.SUBMITS: "He goes on, with +1 on his next roll.",
}
JOUSTIN: Costs = {
    Outcome.ATTACKS: "He stops, and may be wounded. Once stopped, he cannot win the tilt.",
    Outcome.BLOCKS: "He stops to hit it. Once stopped, he cannot win the tilt.",
    Outcome.BARKS: "No charge bonus if he unseats his rival in this pass or the next.",
    Outcome.WHINES: "He stops, so he cannot win the tilt. If he falls now, he lies helpless.",
    Outcome.TRIPS: "The boar falls. Once stopped, he cannot win the tilt.",
    Outcome.UNDERFOOT: "−1 on his dice until he gives up a turn to shoo it.",
    Outcome.RUNS: "Its ring goes with it. No charge bonus in this pass or the next.",
    Outcome.HIDES: _HIDES,
    Outcome.SUBMITS: "+1 on his next tilt, spear or armour roll.",
}
THROW_TEAM_MATE: Costs = {
    Outcome.ATTACKS: "His action ends, and the bite is an armour roll.",
    Outcome.BLOCKS: "His action ends, and he hits it.",
    Outcome.BARKS: "He may go on, but may not rush.",
    Outcome.WHINES: "His action ends, and he cannot take a hand-off.",
    Outcome.TRIPS: "Standing costs half his move. If he cannot, he drops any ball.",
    Outcome.UNDERFOOT: "−1 on his rolls until he spends half his move to shoo it.",
    Outcome.RUNS: "Its patch goes with it. He may go on, but may not rush.",
    Outcome.HIDES: _HIDES,
    Outcome.SUBMITS: "He may go on, with +1 on his next roll.",
}
DOG_BOWL: Costs = {
    Outcome.ATTACKS: "The move stops, and the dog bites.",
    Outcome.BLOCKS: "The move stops. Hit it now, or back away next turn.",
    Outcome.BARKS: "Reactions to this model are at +3, this turn and next.",
    Outcome.WHINES: "No orders and no reactions until next turn, and easy to hit.",
    Outcome.TRIPS: "Standing up costs half a move.",
    Outcome.UNDERFOOT: "−3 on this model's rolls until an order is spent to shoo it.",
    Outcome.RUNS: "Its ring goes with it. Reactions to this model are at +3 for now.",
    Outcome.HIDES: _HIDES,
    Outcome.SUBMITS: "+1 to this model's nerve under fire, until it next flinches.",
}
