"""The commentator's lines for Joustin', and the Orcs' own, by occasion."""

from game.rules.joustin.events import Cry

QUIPS: dict[str, tuple[str, ...]] = {
    "opening": (
        "Two Orcs, two boars, and about one idea between the four of them.",
        "Welcome to the lists, where promotion is strictly on merit.",
        "The pointy end goes at the front. We have been over this with both of them.",
        "Knights pinched this sport from us, and then ruined it with manners.",
        "The boars have been starved, insulted and pointed at each other.",
        "No goblins in this event. They keep turning up behind the opponent.",
    ),
    "again": (
        "Round they come. It takes a while to explain a corner to a boar.",
        "They are off again, and one of them has noticed.",
        "Once more, for those at the back who were being sick.",
        "Another pass. The beer is getting warm and the squiglet is getting ideas.",
        "Back to their ends. One of the boars has asked for a transfer.",
        "Same again, but angrier.",
    ),
    "long": (
        "The boars are starting to nod to each other as they go by.",
        "Some of this crowd were Boys when this began. Still are, mind.",
        "At this rate it will be settled by saddle sores.",
        "That is no longer a track. That is a ditch.",
        "The pie stall has run out, and started on the bunting.",
        "The drummer has asked if he is paid by the hour.",
    ),
    "tie": (
        "Both miss! And neither is what you would call a small target.",
        "The spears meet, shake hands and go their separate ways.",
        "A dead heat. Both Orcs had their eyes shut.",
        "The air between them takes a terrible beating.",
    ),
    "shrugged": (
        "Right in the head! Luckily {orc} keeps nothing there.",
        "{orc} thinks it might be starting to rain.",
        "A solid hit, and {orc} will feel it some time next week.",
        "That has scratched an itch {orc} could never reach.",
        "{orc} stays on, held there by years of not washing.",
        "{orc} asks whoever is knocking to come back later.",
        "The spear came off worse. Somebody fetch it a chair.",
    ),
    "saved": (
        "The armour holds! It is leaving the boar, with {orc} inside, but it holds.",
        "Not a scratch on {orc}. The ground may have something to add.",
        "Saved by a saucepan lid! {orc} takes the rest of the trip by air.",
        "{orc} is unhurt, unseated and upside down.",
    ),
    "unseated": (
        "{orc} and the boar have decided to see other people.",
        "{orc} can see his hut from up there.",
        "Off he comes! The boar has not looked so happy in years.",
        "{orc} has been going up in the world since that spear arrived.",
    ),
    "dismounted": (
        "{orc} hops down to help him up. No, my mistake.",
        "The boars clock off. It is swords from here.",
        "Honour says wait till he is up. {orc} has never met Honour.",
    ),
    "missed": (
        "{orc} gives the breeze a good seeing-to.",
        "{orc} misses, but with real feeling.",
        "{orc} is fighting someone a little to the left.",
        "Lovely swing from {orc}. It only lacked an opponent.",
        "{orc} has frightened a wasp.",
    ),
    "harmless": (
        "{orc} connects! {rival} asks if he has started yet.",
        "That knocked some of the dirt off {rival}.",
        "{rival} blocks it cleverly with his face.",
        "{orc} is using the flat. It is all flat, that sword.",
        "Plenty of noise, no harm. Like the drummer.",
        "{rival} has had worse from his own breakfast.",
        "{orc} has tenderised him a little, for later.",
        "A fine clang! {rival} is in the key of G.",
    ),
    "wounded": (
        "{rival} felt that one. So did his ancestors.",
        "{rival} has lost a tooth, and three of the crowd have gone after it.",
        "{orc} makes a point, and {rival} takes it on board.",
        "That will leave a dent. {rival} can keep things in it.",
        "{rival} has just forgotten how to count to two.",
        "{rival} will be wearing a smaller hat from now on.",
        "{orc} has found the soft bit. It took some looking.",
        "{rival} can see stars, and is trying to eat one.",
        "Something fell off {rival}. I hope he was done with it.",
    ),
    "concussed": (
        "{orc} is not dead, just thinking. It is hard to tell with Orcs.",
        "Lights out for {orc}. It was only ever the one candle.",
        "Asked how many fingers, {orc} says Thursday.",
        "{orc} is having a little lie down in front of everybody.",
    ),
    "beer": (
        "Squiglet beer for {orc}! Drink it before it drinks you.",
        "{orc} gets the jug. {rival} gets a long walk and a short list of names.",
        "A fine brew, with a good head on it. And teeth.",
        "{rival} is off to his hut to plan revenge, once he recalls which hut.",
    ),
    "upset": (
        "Nobody saw that coming, least of all {rival}. Beer for {orc}!",
        "An upset! The bookmaker is already over the hill and accelerating.",
        "{orc} wins, and is as surprised as the rest of us.",
    ),
}

CRIES: dict[Cry, tuple[str, ...]] = {
    Cry.ROAR: (
        "GRRAAAAAH!",
        "OI OI OI!",
        "HOG SPEED!",
        "PORK AND GLORY!",
        "RAAAR, AN' THAT!",
        "STABBY TIME!",
    ),
    Cry.BOAST: (
        "I'm the biggest!",
        "I ate a door once!",
        "That beer is MINE!",
        "I can count to six!",
        "Even me boar fears me!",
        "I never wash!",
    ),
    Cry.INSULT: (
        "You smell of soap!",
        "Which one's the pig?",
        "Yer mum's an elf!",
        "I bet you can read!",
        "Salad eater!",
        "Tall goblin!",
    ),
    Cry.BLURT: (
        "Where's the brake?!",
        "Not the face!",
        "Is this end sharp?",
        "I left the stew on!",
        "Whose pig is this?",
        "I only came to watch!",
    ),
}

HECKLES = (
    "Let the boars fight!",
    "Pointy end first!",
    "My gran hits harder!",
    "Hit 'im with the pig!",
    "Get on with it!",
    "I've seen fiercer turnips!",
    "Bite 'is ear!",
    "Boo! Too clean!",
)
SHRUGS = ("Tickles.", "Was that it?", "Did you knock?", "Bit lower.", "Ta.")
GRUDGES = ("I'll be back...", "Sun was in me eyes.", "Best of three?", "Stoopid pig.", "I let 'im win.")
TOASTS = ("BUUURP!", "It bit me! Lovely.", "Chewy!", "Same again!")
