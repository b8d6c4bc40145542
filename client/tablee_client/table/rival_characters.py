"""Who the ladder's rivals are, and what they say. All are bots."""

from typing import NamedTuple

from tablee_client.language import N_


class Character(NamedTuple):
    """Its texts are translated when shown."""

    name: str
    style: str
    before: tuple[str, ...]
    on_winning: tuple[str, ...]
    on_losing: tuple[str, ...]


CHARACTERS = {
    "pip": Character(
        N_("Pip"),
        N_("A beginner who grabs whatever shines right now."),
        (N_("I hatched on Tuesday, and I have read nearly all the rules!"), N_("Ooh, shiny! Is that one mine?")),
        (N_("I won? I won! Which part did it?"), N_("Wait until the henhouse hears about this!")),
        (N_("That was fun! Was I meant to have a plan?"), N_("You are so good. Go and show Bramble!")),
    ),
    "bramble": Character(
        N_("Bramble"),
        N_("Defends everything, and keeps out of fights."),
        (N_("You stay on your side, and I will stay on mine."), N_("Come as close as you like. Mind the spines.")),
        (N_("Is it over? Then I will uncurl."), N_("I did warn you about the spines.")),
        (N_("So there was a gap in the hedge."), N_("Well played. I shall be under my leaves.")),
    ),
    "tusk": Character(
        N_("Tusk"),
        N_("Attacks early and often, whatever it costs."),
        (N_("I have one plan, and you are standing in it."), N_("Build something nice. I need a run-up.")),
        (N_("Straight through! It works every time."), N_("Ha! Who needs to think?")),
        (N_("Oof. Who put that wall there?"), N_("You stepped aside. Is that allowed?")),
    ),
    "hazel": Character(
        N_("Hazel"),
        N_("Hoards all that she can, and lives for the harvest."),
        (N_("One for me, one for winter, and one more for me."), N_("Are you going to use that? Just asking.")),
        (N_("It all adds up, you see. I counted twice."), N_("A full larder wins in the end.")),
        (N_("I had more points, but I forget where I buried them."), N_("All that saving, and I never spent it!")),
    ),
    "moss": Character(
        N_("Moss"),
        N_("Builds for the long game, and is strongest at the end."),
        (N_("Do go ahead. I will meet you at the finish."), N_("I began planning this game last spring.")),
        (N_("A hare once looked at me just like that."), N_("Slowly, slowly, and then all at once.")),
        (N_("Over already? My plan needed only ten more years."), N_("You were quick and patient. That is rare.")),
    ),
    "vixen": Character(
        N_("Vixen"),
        N_("Takes what you need, bluffs, and breaks her promises."),
        (N_("I will go easy on you. You have my word."), N_("Tell me what you need, so that I can leave it for you.")),
        (N_("Oh, you believed me? How sweet."), N_("Beginner’s luck, I promise.")),
        (N_("I let you win, of course."), N_("That win was probably sour anyway.")),
    ),
    "talon": Character(
        N_("Talon"),
        N_("Watches the scores, and hunts whoever leads."),
        (N_("Take the lead. I like a clear view of my prey."), N_("One mistake is all that I need.")),
        (N_("I saw that mistake from a mile up."), N_("You ran well. I flew.")),
        (N_("I dived, and you were not there."), N_("A clean escape. The owl will want to meet you.")),
    ),
    "sage": Character(
        N_("Sage"),
        N_("The master: weighs every move by its chance to win."),
        (
            N_("You have climbed a long way. Show me what you have learnt."),
            N_("Sit down. The night is long, and so is my memory."),
        ),
        (N_("There was a moment when it turned. Can you find it?"), N_("Every loss is a lesson. Come back tomorrow.")),
        (N_("At last, a move that I had not foreseen. Thank you."), N_("The top branch has room for two.")),
    ),
}
