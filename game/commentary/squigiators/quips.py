"""The commentator's lines for Squig-iators, and the crowd's, by occasion."""

QUIPS: dict[str, tuple[str, ...]] = {
    "drop-squigs": (
        "And they're in! Not one has eaten since the last handler.",
        "Down they go. Front row, count your fingers now and again at the end.",
        "Two legs, one mouth, no plan. It's the purest sport there is.",
        "The cages are open! We'd like the cages back afterwards, please.",
    ),
    "drop-hoppers": (
        "The riders have been told the reins are mainly for morale.",
        "Every rider is a volunteer. We have the knots to prove it.",
        "It's like riding a horse, if the horse were a furious turnip.",
    ),
    "drop-duel": (
        "Brains against teeth! The bookies have gone with teeth.",
        "He said he could take any squig in the cave. He said it near the organisers.",
        "One goblin, one squig, and only one of them has read the rules.",
    ),
    "blades": (
        "Two knives. Defence is something that happens to other people.",
        "{it} has brought a knife and another knife. The squig has brought an appetite.",
        "No shield for {it}. It would only get stuck in the squig's teeth.",
    ),
    "spear": (
        "A spear! {it} likes to meet people from a distance.",
        "Spear and shield. Or as the squig sees it, skewer and plate.",
        "{it} has been shown which end to point. Twice.",
    ),
    "double": (
        "{it} has had an idea. It's the first, so be kind.",
        "{it} has seen something over there. There is nothing over there.",
        "Ah, the famous {it} gambit: going somewhere else.",
        "Both legs voted, and neither won.",
        "Months of training, and {it} is off after a moth.",
        "You can't coach that. People have died trying.",
        "{it} is keeping them guessing. {it} is also guessing.",
    ),
    "double-out": (
        "{it} has remembered an appointment.",
        "That's not running away. Running away has a direction.",
        "{it} leaves in the middle of a mouthful. Manners!",
    ),
    "double-stuck": (
        "{it} tries to leave, by way of the opponent.",
        "A daring escape! In exactly the wrong direction.",
        "{it} could have gone anywhere, and has chosen the teeth.",
    ),
    "hop": (
        "{it} has picked {foe} from the menu.",
        "Boing, boing. That's the whole of the tactics.",
        "{it} closes in, dribbling with intent.",
        "{foe} has an admirer. It's bringing its own cutlery.",
        "Lovely footwork from {it}. Both of them at once.",
        "{it} is stalking {foe}, as quietly as a dropped anvil.",
        "Mouth first, legs after. You can tell {it} has been schooled.",
        "Somebody tell {foe} to look less like lunch.",
    ),
    "long-hop": (
        "Look at {it} go! Like a sneeze with legs.",
        "{it} has smelt {foe}. To be fair, so have we all.",
        "A huge bound! Somebody scrape the ceiling later.",
    ),
    "short-hop": (
        "{it} advances, in the sense that cheese does.",
        "More of a hiccup than a hop.",
        "{it} is saving its legs for later. Possibly to eat.",
    ),
    "wall": (
        "The wall remains unbeaten this season.",
        "Face first! Luckily it's face all the way round.",
        "{it} checks the wall. Still there.",
        "No harm done. There's nothing in there to harm.",
        "That's why we stopped selling the front row.",
    ),
    "pillar": (
        "That pillar came out of nowhere, over about nine thousand years.",
        "{it} had a choice of going round, and thought it over on impact.",
        "Mind the pillar! It's holding up the expensive seats.",
        "Rock beats squig. Nobody has tried paper.",
    ),
    "fight": (
        "{it} meets {foe}. They're going to have each other for dinner.",
        "Contact! It's all gums and elbows, and they haven't any elbows.",
        "{it} opens with the mouth. A traditionalist.",
        "{foe} looked at {it} funny. It's the only way {foe} can look.",
        "Here we go! Umbrellas up in the front row.",
        "{it} would like a word with {foe}. The word is 'chomp'.",
    ),
    "braced": (
        "Pointy end first. Textbook! If he could read.",
        "The spear gets its say before anyone else.",
    ),
    "charge": (
        "He's charging! Either very brave or facing the wrong way.",
        "{it} runs at the teeth. The insurers have left the cave.",
    ),
    "stand": (
        "Nerves of steel. Or his knees have locked.",
        "{it} lets it come to him. It was going to anyway.",
        "He's pretending to be a mushroom. Squigs eat mushrooms.",
    ),
    "miss": (
        "A savage attack on the air near {it}.",
        "Missed! From there! They were touching!",
        "It helps to open the eyes as well as the mouth.",
        "{it} dodges, by falling over at the right moment.",
        "The draught alone could give {it} a nasty cold.",
    ),
    "hide": (
        "{it} is chewier than it looks.",
        "That's only a tasting.",
        "Plenty of spit, no damage.",
        "{it} seems to think that was a cuddle.",
    ),
    "weapon-miss": (
        "It's round, it's enormous and it's right there.",
        "A lovely swing. He should try it near {it} some time.",
        "He's frightened the life out of that bit of floor.",
    ),
    "weapon-hide": (
        "It bounced off. Everything about {it} bounces.",
        "{it} has been wanting that scratched for days.",
        "Try the sharp side, boss!",
    ),
    "weapon-wounded": (
        "{it} has sprung a leak.",
        "He's hurt it! Oh dear. Now it's paying attention.",
        "A clean hit, by the standards of this cave.",
    ),
    "shield": (
        "Off the shield! Best pot lid he ever stole.",
        "Saved! He even had his eyes open.",
    ),
    "wounded": (
        "{it} is now slightly less round.",
        "That'll leave a mark. A row of them, in fact.",
        "{foe} takes a sample.",
        "{it} will feel that in a week or so, when the news arrives.",
        "A bit of {it} has changed sides.",
    ),
    "last-wound": (
        "{it} is held together by spite and dribble.",
        "One more like that and {it} is a pie filling.",
        "{it} is on its last legs. They were also its first.",
        "The cook is measuring {it} from the stands.",
    ),
    "boss-wounded": (
        "He meant to do that. He's screaming for tactical reasons.",
        "The Big Boss is now a Medium Boss.",
    ),
    "rider-wounded": (
        "Right in the jockey!",
        "The rider asks if he can get off. He will shortly.",
        "That's the trouble with sitting on top: you're the garnish.",
    ),
    "unseated": (
        "The rider is off! {it} hadn't noticed he was on.",
        "There goes the rider. The steering is unaffected.",
        "A vacancy has arisen on top of {it}.",
    ),
    "fell": (
        "{it} is out, and will be available at the interval in a bun.",
        "{it} has hopped its last. Well, one more. There.",
        "Farewell, {it}. You were loud, and you were damp.",
        "{it} goes to the great mushroom patch in the ceiling.",
        "That's the end of {it}. It's hard to tell from the beginning.",
    ),
    "boss-fell": (
        "The Big Boss is down! Applications to the usual cave.",
        "He died as he lived: blaming somebody.",
    ),
    "won": (
        "{foe} wins! Now, who's going down there to say so?",
        "{foe} is champion, and has eaten the rosette.",
        "Victory for {foe}, who has no idea there was a contest.",
    ),
    "boss-won": (
        "The goblin wins! By tomorrow it will have been six squigs.",
        "{foe} is alive, and nobody is more surprised.",
    ),
    "restless": (
        "The crowd paid for a fight, and they've brought things to throw.",
        "Lovely footwork. The crowd is picking up rocks to show its appreciation.",
    ),
    "pelted": ("The reviews are in, and they're heavy.", "The crowd has joined in. On the squig's side."),
}

HECKLES = (
    "My gran bites harder!",
    "Use yer teeth!",
    "Other way, stupid!",
    "I've sat on scarier mushrooms!",
    "Call that a bounce?",
    "Pie! Pie! Pie!",
    "Eat him, not the floor!",
    "I want me teeth back!",
)
