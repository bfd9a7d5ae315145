"""The commentator's lines for a Rowdy joust, by occasion."""

ROWDY_QUIPS: dict[str, tuple[str, ...]] = {
    "bellowed": (
        "{orc} has been holding that in since breakfast.",
        "Three birds have fallen out of the sky, and one was a wyvern.",
        "I could smell that one from up here.",
        "{rival}'s ears have gone flat. So has the beer.",
    ),
    "squeaked": (
        "{orc} has peaked early. I have heard louder cheese.",
        "Was that the warcry, or did somebody tread on a snotling?",
        "{orc} might have let that one brew a little longer.",
        "Somewhere, a mouse has answered {orc}.",
        "{orc} says that it sounded bigger in the hut.",
    ),
    "blocked": (
        "{orc} read that like a book, which is a first for both.",
        "Straight into the shield! That used to be somebody's front door.",
        "{orc} guessed right, and will now be unbearable.",
        "{rival} has been looking at that spot since the drums began.",
        "Knock, knock. {orc} is not at home.",
        "{rival} has hit the one clean spot on that shield.",
    ),
    "both-blocked": (
        "Two shields, two dents. Great minds think alike, and so do these.",
        "Both blocked! It is like watching two wardrobes argue.",
        "Each has outwitted the other. It did not take much.",
    ),
    "jolted": (
        "{orc} is now sitting somewhat nearer the tail.",
        "That has loosened {orc}, and several of his teeth.",
        "{orc} meant to lean back like that. It is a style.",
        "The boar felt that one, and it was not even his.",
        "{orc} has swallowed something. I think it was his plan.",
        "Everything in {orc} has moved back one place.",
    ),
    "clinging": (
        "{orc} is holding on by one ear, and it is not his own.",
        "A stiff breeze would finish {orc} now.",
        "{orc} is technically still riding, in that he is touching the boar.",
    ),
    "rocks": (
        "{orc} has found the rocks. They were just where he left his head.",
        "The rocks break {orc}'s fall, and then carry on with the rest of him.",
        "Somebody should move those. Ah, {orc} has.",
    ),
    "dung": (
        "{orc} lands in the dung, and smells no different.",
        "A soft landing! Warm, too.",
        "{orc} is in it up to his neck, and he went in head first.",
    ),
    "hay": (
        "Into the hay, and out again with a straw in his teeth. {orc} planned that.",
        "{orc} bounces! Who put something sensible in the lists?",
        "{rival} has thrown him at the only soft thing for miles.",
    ),
    "soaked": (
        "{orc} has gone through the beer with his mouth open.",
        "{rival} has just bought {orc} a drink.",
        "A whole barrel, and {orc} has not spilled a drop. He is getting his voice back.",
    ),
    "dirt": (
        "{orc} misses everything but the ground.",
        "All that junk, and {orc} finds the gap.",
        "{orc} has ploughed a nice straight furrow. Turnips, I should think.",
    ),
    "wallop": (
        "{orc} is winding up from somewhere behind the huts.",
        "{orc} has put his shield down to get a better swing. And his helmet.",
        "No finesse from {orc}. He thinks it is a kind of fish.",
        "{orc} has sent word ahead that a wallop is on its way.",
        "The front row ducks. They have seen {orc} do this before.",
        "{orc} is using both hands, having counted them.",
        "This is the one that {orc} uses for opening jars.",
    ),
    "boot": (
        "{orc} puts his best foot forward.",
        "There is nothing in the rules against it. I checked, and they are mostly gravy.",
        "{orc} has remembered that he has legs.",
        "That boot has been in {orc}'s family for years, and never once off.",
        "{orc} opens talks with the left foot.",
    ),
}
