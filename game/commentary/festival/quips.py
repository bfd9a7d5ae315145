"""What the commentator says between the games."""

QUIPS = {
    "opening": (
        "Welcome to Gobfest! The prize is a Dwarf's beard. The Dwarf has lodged a complaint.",
        "One cloak, genuine Dwarf, one previous owner. He's fuming.",
        "The tribes have sworn to play fair, and we all enjoyed that very much.",
        "Welcome! If you have lost a Gnoblar, there is no need to tell anybody.",
    ),
    "event": (
        "Next, {game}. The stretchers have been hosed down.",
        "{game} now, and the volunteers have been caught.",
        "Time for {game}. The front row is reminded that it chose to sit there.",
        "On to {game}. We've had the rules read out, and nobody was hurt.",
        "{game}! My mother's favourite. It's how we lost her.",
    ),
    "double": (
        "Double points! Anything else today is just bruising.",
        "It's for double points, because the shaman is seeing double.",
        "Double points, and we have counted them twice.",
    ),
    "leg up": (
        "{who} gets a re-roll, out of pity. We've never had pity before. It itches.",
        "A leg-up for {who}. We won't say whose leg.",
        "{who} is last, and the shaman has been leant on.",
    ),
    "bye": (
        "{who} goes through without fighting. Best they've looked all day.",
        "A bye for {who}, who will claim it as a win.",
    ),
    "bet on self": (
        "{who} backs {who}. Somebody had to.",
        "Confidence from {who}. The bookie is trying not to smile.",
        "{who} puts its teeth where its mouth is. Was.",
        "{who} has looked over the field, and likes what it sees in the mirror.",
        "{who} backs itself. The bookie has started humming.",
        "A loyal bet from {who}. Loyal, not clever.",
        "{who} stakes its own teeth. Well, they are now.",
        "{who} has had a hot tip from its mum.",
    ),
    "bet on rival": (
        "{who} bets on {other}. The team has taken it badly.",
        "{who} fancies {other}. That'll be a quiet walk home.",
        "{who} has seen its own team practise, and backs {other}.",
        "{who} backs {other}, and asks us to keep our voice down.",
        "Teeth on {other}, from {who}. It's nothing personal, just accurate.",
    ),
    "no bet": (
        "{who} keeps its teeth. For chewing, of all things.",
        "No bet from {who}. The bookie weeps.",
        "{who} is keeping its mouth shut, with everything in it.",
        "Nothing from {who}, who has met the bookie before.",
    ),
    "leg up spent": (
        "The shaman says that never happened.",
        "A cough, a nudge of the table, and {who} rolls again.",
    ),
    "won": (
        "{who} takes it, and several things that weren't on offer.",
        "That goes to {who}. The others are asking who checked the dice.",
        "A win for {who}! Gracious in victory, for nearly a second.",
        "{who} wins, and will be mentioning it.",
    ),
    "unwon": ("Nobody won. Everybody gets points, and a long look.",),
    "bookie loses": (
        "The bookie pays up, and is checking his own mouth.",
        "A bad day for the bookie. He'll be on soup.",
    ),
    "bookie gets by": (
        "The bookie pays out, all of it in other people's teeth.",
        "Some win, some lose, and the bookie is no worse off. Funny, that.",
    ),
    "bookie wins": (
        "The bookie keeps the lot. Look at that smile. None of it's his.",
        "Not one right bet. The bookie is having a third row put in.",
    ),
    "teeth": ("Five teeth to the point. No, not the ones still in use.",),
    "decider": ("Level on points, level on wins. Fetch the boars.",),
    "cloak": (
        "{who} takes the cloak! It is warm, it is ginger, and there is egg in it.",
        "The cloak goes to {who}. Something is still living in the left sleeve.",
        "{who} wears the beard! Down front, a very cold chin swears revenge.",
    ),
}
