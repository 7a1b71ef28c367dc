"""What the home page says of our course."""

from nase_edu.support.language import english

WELCOME = english(
    "I know which card is the secret one, but I may only speak in dice. Can you read my mind?"
)
ROAD_END = english(
    "I have taught you all that I know, partner. Now let us see if you can beat the five opponents!"
)

# For each of the `tools` in course.toml: its group, its picture, and what it is for.
TOOLS = {
    "cases": ("play", "1F4C5", english("Everybody gets the same cards today.")),
    "play": ("play", "1F3B2", english("Play a whole game, alone or with friends.")),
    "paper_round": (
        "play",
        "1F4E6",
        english("Have a round with your own box or our cards explained."),
    ),
    "practice": ("practise", "1F3AF", english("Earn a skill by solving new problems.")),
    "lab": ("explore", "1F9EA", english("Let a computer play thousands of games.")),
    "deck_explorer": ("explore", "1F0CF", english("Make cards of your own.")),
    "write_questions": (
        "teach",
        "270F",
        english("Write your own, to put to the class, print or set."),
    ),
    "set_homework": (
        "teach",
        "1F517",
        english("Make a link that gives each pupil their own numbers."),
    ),
    "marks": ("teach", "2705", english("Mark the files that your pupils hand in.")),
    "class_results": ("teach", "1F4CA", english("Chart your class’s votes.")),
}
