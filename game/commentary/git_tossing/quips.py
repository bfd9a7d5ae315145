"""The commentator's lines for Git Tossing, and the Ogres' own, by occasion."""

QUIPS: dict[str, tuple[str, ...]] = {
    "warm-up": (
        "The athletes are warming up. By the fire. With a cow.",
        "A proper warm-up prevents injury, and stops them eating the equipment.",
        "Stretching is for elves. Our lot prepare with gravy.",
        "Nobody tosses on an empty belly. We lost forty gits that way last spring.",
    ),
    "inspection": (
        "The referee checks each {git} for lead, wings and basic hygiene. Two out of three will do.",
        "All present, all wingless, all deeply unhappy. Play on!",
        "The referee has inspected the gits, and a small parcel with his name on it.",
        "No feathers today. The referee looks almost let down.",
    ),
    "eagle": (
        "That one's got a beak! {ogre} says it runs in the family.",
        "An eagle, painted green! {ogre} has never seen it before, and nor has the brush in that pocket.",
        "The paint is still wet, {ogre}. And it has just laid an egg.",
    ),
    "obstacle-rocks": (
        "Rocks. For gits who find the ground too forgiving.",
        "{ogre} does a bit of landscaping.",
    ),
    "obstacle-pit": ("{ogre} digs a hole, and something moves straight in.", "Mind the pit. It minds you."),
    "obstacle-briar": ("{ogre} takes up gardening. Spitefully.", "Briars! Nature's way of saying hurry up."),
    "strongarm": (
        "{ogre} has arms like other people have livestock.",
        "{ogre} has been lifting. Cattle, mostly.",
    ),
    "eagle-eyes": (
        "{ogre} has the eyes of an eagle. In a jar, but still.",
        "{ogre} can spot a pie at nine miles.",
    ),
    "luck": (
        "{ogre} has a lucky gnoblar. Lucky, as in not being thrown.",
        "{ogre} rubs a gnoblar for luck. It squeaks.",
    ),
    "sauce": (
        "{ogre} has brought condiments. This could get ugly.",
        "Is that a jar, {ogre}? At a sporting event?",
    ),
    "bellower": (
        "{ogre} once whispered and a barn fell down.",
        "{ogre} has no indoor voice. Or, since then, indoors.",
    ),
    "toss": (
        "{ogre} selects the next {git}. The {git} would like to discuss it.",
        "Up steps {ogre}. The ground complains.",
        "{ogre} tests the wind with a wet {git}.",
        "A hush falls, apart from the chewing.",
        "{ogre} takes a firm grip on the volunteer.",
        "Here's {ogre}, in the form of a lifetime. Roughly spherical.",
        "{ogre} squints at the field. The {git} squints at the exit.",
        "The {git} has been told it's a sightseeing trip.",
        "{ogre} spits on both hands, and some of the {git}.",
    ),
    "last-toss": (
        "Last {git} for {ogre}. No pressure, except on the {git}.",
        "{ogre} is down to the one that was hiding at the bottom of the sack.",
        "It's now or never for {ogre}. The {git} votes never.",
        "One {git} left. Make him count, {ogre}. He can't, but make him.",
    ),
    "dipped": (
        "{ogre} has sauced the {git}! Smoky, with a hint of panic.",
        "Oh, that's low. That's low and it smells wonderful.",
        "A glaze! {ogre} has gone for the glaze!",
    ),
    "reroll": (
        "{ogre} shakes the lucky gnoblar until the die changes its mind.",
        "That one didn't count, says {ogre}. Nobody fancies arguing.",
        "{ogre} would like a second opinion.",
    ),
    "perfect": (
        "Right on the limit! {ogre} couldn't have squeezed out another whisker.",
        "What an eye! There's not a sausage's width to spare.",
        "Judged to a hair, and {ogre} hasn't many.",
    ),
    "timid": (
        "Plenty left in the arm there. Saving it for pudding, {ogre}?",
        "A cautious one. The {git} is quietly grateful.",
        "My gran throws further, and she's usually the one being thrown.",
    ),
    "flight": (
        "He's up! He's flapping. It won't help.",
        "Lovely spin on that one. You can hear it in the scream.",
        "And away he goes, against medical advice.",
        "The best view he will ever get, and he has his eyes shut.",
        "Good height! He'll want to enjoy this bit.",
        "A clean release from {ogre}. Well, a release.",
        "He's asking to get off.",
        "What goes up must be measured.",
    ),
    "short": (
        "{ogre} got the sum wrong, and the {git} will be paying for it.",
        "Right direction, wrong parish.",
        "{ogre} ran out of fingers and had to estimate.",
        "The arm was willing, but the arithmetic was weak.",
        "He'll be getting off a few stops early.",
        "Numbers were never {ogre}'s friends. There were only ever three of them.",
        "That's coming down early. Somebody warn the daisies.",
    ),
    "sauced": (
        "And it's been eaten. Lovely technique, no distance.",
        "About a foot, straight down. Sadly we only measure outwards.",
        "{ogre} regrets nothing, except not having bread.",
    ),
    "strained": (
        "That noise was {ogre}'s back. The other noise is everybody else.",
        "Eyes bigger than the arm! {ogre} will hear about this for years.",
        "A toss of no inches. The {git} calls it a personal best.",
        "Ambitious, {ogre}. So was the last one we carried off.",
        "Something went twang, and it wasn't the band.",
    ),
    "dropped": (
        "Backwards! That is hard to do, and worth nothing.",
        "{ogre} has tossed the {git} a negative amount.",
    ),
    "pit": (
        "Straight down the hatch. The Gorger thanks {ogre} for the delivery.",
        "Hole in one! Wrong sport.",
        "We could measure that, if anyone wants to go and ask for him back.",
    ),
    "crowd": (
        "He's made it to the crowd! He's... been shared out.",
        "Over the rope and into the catering.",
        "The spectators remind you that anything outside the line is lunch.",
    ),
    "squashed": (
        "Flattened! {ogre}'s toss is off the board and into the turf.",
        "He was just standing there, being a score.",
        "{ogre}'s {git} is now mostly a mat.",
    ),
    "on-git": ("Git on git! The purists love this.", "He's found something soft, and it's a colleague."),
    "on-rocks": ("Ooh, the rocks. They'll need a rinse.", "A whole field of grass, and he picks that."),
    "on-briar": (
        "Into the prickles. That'll wake him up.",
        "The briar breaks his fall, and then his spirit.",
    ),
    "died": (
        "Nose first. Textbook.",
        "He's stuck the landing. We'll need a spade to unstick it.",
        "He died as he lived: briefly, and at speed.",
        "Not moving. Very professional.",
        "That's a firm landing. Something may grow there.",
        "He'll be remembered, by whoever trips over him.",
        "No bounce at all. You can't teach that.",
        "He's having a little lie-down. For good.",
        "The ground wins again. Unbeaten all season.",
    ),
    "obeys": (
        "He's up, and he's listening! Somebody check he isn't an eagle.",
        "Alive AND obedient. {ogre} doesn't know what to do with the feeling.",
        "All that yelling in training has paid off.",
    ),
    "dazed": (
        "He's alive! He has no idea what that means, but he is.",
        "Up he gets, facing three ways at once.",
        "He thinks he's a turnip. Let's hear some advice from the corners!",
        "The lights are on, but they're going round and round.",
    ),
    "bolts": (
        "The {git} is up, and he's leaving. He says there'll be a letter.",
        "That's going in a book of grudges. First, the exit.",
        "He's had quite enough sport, thank you.",
    ),
    "loudest": (
        "{ogre} is loudest. Birds are dropping in the next valley.",
        "I felt that one in my hat. {ogre} has his attention.",
        "Some gentle guidance there from {ogre}.",
    ),
    "tied-shout": ("All noise and no message. He's on his own.", "They've cancelled out. So have my ears."),
    "balked": ("He won't go in the briars. First sense he's shown.", "Stopped by a shrub."),
    "lead": (
        "{length}! {ogre} takes the lead!",
        "{length}, and that's the one to beat!",
        "{ogre} goes top with {length}. The {git} was not asked for comment.",
        "{length}! Chalk it up before somebody eats the chalk!",
        "A mighty {length}! {ogre} is in front, and blocking the view.",
    ),
    "further-ahead": (
        "{length}! {ogre} was winning already. Now it's just rude.",
        "{length}! The only one beating {ogre} today is {ogre}.",
        "Further still! {length}, and the others are checking the rules.",
    ),
    "still-ahead": (
        "{length}. No better, but {ogre} can afford to waste this {git}.",
        "{length}. {ogre} still leads, and calls that one a lap of honour.",
    ),
    "behind": (
        "{length}. It's a toss. Nobody can say it wasn't.",
        "{length} won't do it. {ogre} blames the {git}.",
        "Only {length}. The crowd goes back to its lunch.",
        "{length}. All that screaming for nothing.",
    ),
    "won": (
        "{ogre} takes it! And now the traditional argument.",
        "It's {ogre}! The losers are already explaining why it isn't.",
        "Victory for {ogre}, subject to shouting.",
    ),
    "shared": ("A dead heat! Now everybody gets to be furious.",),
    "no-winner": ("Not one inch between the lot of them. The gits are claiming it.",),
}

WARM_UP_TALK = (
    ("Feel the burn.", "Two more cows and I'm loose."),
    ("Is this stretching?", "It's stretching my belt."),
    ("Coach says eat light.", "I'll have the lantern, then."),
    ("I'm in peak shape.", "Round is a peak."),
    ("Weren't there four gits each?", "...No."),
)
ACCUSATIONS = (
    "That git was full of lead!",
    "The ref took tiny steps!",
    "I saw feathers!",
    "Measure it again!",
    "The field's downhill that way!",
    "Mine was facing the wind!",
    "Who's been feeding the ref?",
    "That git flapped!",
)
BOASTS = ("Pure talent.", "Can't hear you. Winning.", "What lead?", "All in the wrist.")
HECKLES = (
    "Drop it!",
    "My lunch throws further!",
    "Mind your back!",
    "He looks tasty!",
    "Further! Go on!",
    "Wrong way!",
    "Call that an arm?",
    "Boooo!",
)
ADVICE = ("THAT WAY!", "RUN, YOU GIT!", "NO, LEFT!", "OTHER LEFT!", "OVER HERE!", "FREE PIES!", "MOVE IT!")
RULINGS = (
    "I have watched it again, and eaten the complaint. The toss stands.",
    "My legs were the same length all day. The toss stands.",
    "No lead, no feathers, no refunds. The toss stands.",
)
