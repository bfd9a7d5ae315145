"""The commentator's lines for the Snotling 500, and the Snotlings' own, by occasion."""

QUIPS: dict[str, tuple[str, ...]] = {
    "welcome": (
        "Welcome to the Snotling 500! Named for the number of Snotlings we get through.",
        "Every wagon has been checked for brakes, and the brakes removed.",
        "Five hundred what? Nobody knows. Nobody here can count past three.",
        "A fine day for it. The drivers have been told which end is the front.",
        "Spectators are reminded that any wheel they catch is theirs to keep.",
    ),
    "flag": (
        "And they're off! Bits of them, anyway.",
        "Down goes the flag! It was somebody's shirt this morning.",
        "Gentlemen, start your elbows!",
        "They're away, with a noise like a shed falling downstairs.",
    ),
    "flying": (
        "{wagon} is flying! The crew would like it to stop.",
        "Look at {wagon} go! Somebody has dropped a wasp in there.",
        "{wagon} has found top gear. It's a Snotling called Top Gerald.",
        "At that speed, {wagon} is held together by habit.",
        "{wagon} leaves the smell behind. That takes some doing.",
        "Both of them pumping the same way! Genius from {wagon}.",
    ),
    "crawling": (
        "{wagon} is overtaken by a mushroom.",
        "One's pumping up and one's pumping up. Come on, {wagon}.",
        "{wagon} is saving something for later. Lunch, I think.",
        "Moss is forming on the north side of {wagon}.",
        "I've seen {wagon} go faster than that parked.",
    ),
    "lead": (
        "{wagon} leads! Now everybody is behind, with spikes on.",
        "{wagon} is in front, and has nobody left to follow. This could be a problem.",
        "A new leader! {wagon} is as surprised as you are.",
        "{wagon} takes the lead. And a hubcap, on the way past.",
    ),
    "backwards": (
        "{wagon} has left the oven on.",
        "A bold line from {wagon}. Most prefer the finish in front of them.",
    ),
    "veer": (
        "The steering has come off in {wagon}'s hands. Again.",
        "{wagon} has seen something shiny.",
        "The wagon has had an idea of its own!",
        "{wagon} lets the wheels vote on it.",
        "Who's driving? They're all pointing at each other.",
        "That's the racing line. For some other race.",
    ),
    "sideways": (
        "{wagon} is off to meet the fans.",
        "It's the long way, {wagon}! The track goes the LONG way!",
        "{wagon} sets a new record for the width.",
        "Hard over! Somebody sneezed on the tiller.",
    ),
    "crash-wall": (
        "The wall wins. It's having a great season.",
        "{wagon} finds the brakes. We keep them along the edge.",
        "The front row gets a free sample of {wagon}.",
        "That wall has been there all day, {wagon}.",
    ),
    "crash-rock": (
        "The rock had right of way.",
        "{wagon} was sure it would move first.",
        "Rock beats wagon. It's in all the rhymes.",
    ),
    "crash-bush": (
        "{wagon} has gone into topiary.",
        "That bush came out of nowhere, over about nine years.",
        "Beaten by a salad.",
    ),
    "crash-dead-dwarf": (
        "Dead a week, and he still won't give an inch.",
        "That's going in a book of grudges somewhere.",
        "{wagon} has beard in the axle.",
        "The Dwarf's best tackle of the whole campaign.",
    ),
    "crash-wagon": (
        "The BACK, {wagon}! You're meant to hit the back!",
        "They're swapping details. And teeth.",
        "{wagon} tries to overtake through the middle.",
    ),
    "crash-wreck": (
        "{wagon} stops to pay respects. Very suddenly.",
        "It's already broken, {wagon}. You can't have it twice.",
        "{wagon} pops in for spares.",
    ),
    "ram": (
        "Right up the tailboard! {victim} felt that in the hat.",
        "{wagon} would like to come past, please.",
        "Knock knock, {victim}.",
        "THAT'S what the spikes are for! I thought they were for toast.",
        "{victim} should have checked the mirror. Should have had a mirror.",
        "{wagon} introduces the roller to {victim}.",
    ),
    "own-goal": (
        "Same colour, {wagon}! SAME COLOUR!",
        "Team orders, apparently.",
        "It'll be a quiet ride home for that team.",
    ),
    "last-legs": (
        "{wagon} is now mostly string.",
        "One more knock and {wagon} is kindling.",
        "{wagon} is lighter, at least.",
    ),
    "wrecked": (
        "{wagon} is now available as a kit.",
        "And {wagon} retires, in several directions.",
        "The crew are fine! They bounce. It's why we use them.",
        "{wagon} becomes part of the course.",
        "Firewood! Get your firewood! Still warm!",
    ),
    "wrecked-late": (
        "Over the line, and all over the line. It doesn't count, {wagon}!",
        "{wagon} had the speech written, too.",
    ),
    "breakdown": (
        "Double six! Too much speed for {wagon}, and it's all leaked out.",
        "Something's gone twang in {wagon}. It may be a Snotling.",
        "There goes a wheel. It's lying second.",
        "{wagon} has blown the big end. And the little end, and the middle.",
    ),
    "mended": (
        "The pit crew have found the fault, and hit it.",
        "Good as new! It was terrible new.",
        "Four parts left over. That's a weight saving.",
        "Years of training go into knowing which end of the hammer to hold.",
    ),
    "crossed": (
        "{wagon} is over the line! But it's furthest that counts.",
        "{wagon} crosses! Now to stay in one piece.",
        "Over goes {wagon}, with most of the wagon close behind.",
    ),
    "won": (
        "{wagon} wins! Somebody tell them, they're still pumping.",
        "Victory for {wagon}! The prize is a beard. Don't ask whose.",
        "{wagon} takes it, and thanks everyone who fell off along the way.",
    ),
    "close": (
        "{wagon} by a nose! And they are not short of nose.",
        "It's {wagon}, by the thickness of the dirt!",
    ),
    "survivor": (
        "{wagon} wins, on the grounds of still being a wagon.",
        "First and last place go to {wagon}.",
    ),
    "one-two": ("Side by side, and the same team! They'll fight over the beard instead.",),
    "tie": (
        "A dead heat! Nail them back together, we're going again.",
        "Nothing between them! We've looked. Run it again!",
    ),
    "no-winner": (
        "No finishers! The best race in years.",
        "The track wins, and goes through to the final.",
    ),
}

HECKLES = (
    "Me nan pumps faster!",
    "Yer wheels is square!",
    "Get out an' push!",
    "Nice shed!",
    "Wrong way!",
    "Hit a rock!",
    "Sunday driver!",
    "Yer dropped a bit!",
)
WAR_CRIES = ("Beep beep!", "Comin' froo!", "Ramming speed!", "Mind yer bum!")
YELPS = ("Not dat way!", "Who's steerin'?!", "Wheeee!", "It came off!")
EXCUSES = ("Meant dat.", "Who put dat dere?", "Me teef!", "Parked it.")
PIT_TALK = ("Dere's yer problem.", "Hit it 'arder!", "Ooh, dat'll cost ya.", "Wot's dis bit do?")
