"""The kinds of mistake, shared by every exercise where one can be made."""

from dataclasses import dataclass

from nase_edu.support.language import english, tr
from nase_edu.teaching.marking.rounding import Number

Value = Number | str  # text for a choice


@dataclass(frozen=True)
class Slip:
    id: str  # what is stored, so it never changes
    words: str  # a sentence, as the Inspector says it

    @property
    def listed(self) -> bool:
        """An author only listed it, so it is named by their words, as in “You answered 30”."""
        return self.id.startswith(("mistake-", "option-"))

    @property
    def name(self) -> str:
        return self.words if self.listed else tr(self.words)

    def name_in(self, title: str) -> str:
        """One that is only listed needs its question's title."""
        if self.listed:
            return tr("{mistake} in “{title}”", mistake=self.name, title=title)
        return self.name


@dataclass(frozen=True)
class Mistake:
    slip: Slip
    value: Value
    reply: str

    @property
    def name(self) -> str:
        return self.slip.name


# Chances
OPPOSITE = Slip("opposite", english("You answered the opposite question"))
EQUALLY_LIKELY = Slip("equally-likely", english("You took them all as equally likely"))
ODDS = Slip("odds", english("You compared with the rest, not with the whole"))
ADDED = Slip("added", english("You added instead of multiplying"))
ONE_STEP = Slip("one-step", english("You stopped too soon"))
NO_SHRINKING = Slip("no-shrinking", english("You forgot that the cards run out"))
SCORING = Slip("scoring", english("You miscounted the points"))
LOST_POINTS = Slip("lost-points", english("You took away points that were already won"))
HALF_MARKS = Slip("half-marks", english("You took half marks for skill"))
LUCK_ALONE = Slip("luck-alone", english("You forgot what luck alone can do"))
FORGOT_ZERO = Slip("forgot-zero", english("You forgot about the zero"))

# Tickets
FIT_AS_TICKETS = Slip("fit-as-tickets", english("You counted fits instead of tickets"))
TIMES_FOR_POWER = Slip("times-for-power", english("You multiplied instead of doubling"))
WRONG_CARD = Slip("wrong-card", english("You looked at the wrong card"))
BEST_ALWAYS = Slip("best-always", english("You expected the best clue every time"))

# Bayes
REVERSED = Slip("reversed", english("You turned the question round"))
BASE_RATE = Slip("base-rate", english("You forgot the head start"))
NO_UPDATE = Slip("no-update", english("You did not use the clue"))
ALL_CASES = Slip("all-cases", english("You counted out of all of them"))
MISSED_CASES = Slip("missed-cases", english("You left some out"))
WRONG_STORY = Slip("wrong-story", english("You mixed up the groups"))
CERTAIN = Slip("certain", english("You took a clue for proof"))
WRONG_TOP = Slip("wrong-top", english("You put the wrong number on top"))
WRONG_BOTTOM = Slip("wrong-bottom", english("You put the wrong number below"))

# What did not happen
UNCHOSEN = Slip("unchosen", english("You forgot what did not happen"))
BACKWARDS = Slip("backwards", english("You read the clue backwards"))
FAVOURITE = Slip("favourite", english("You eliminated the likeliest card"))
NO_CLUE = Slip("no-clue", english("You saw a clue where there is none"))
SUSPICIOUS = Slip("suspicious", english("You were too suspicious"))

# Several clues
AFRESH = Slip("afresh", english("You forgot what you already knew"))
SHARED_EVENLY = Slip("shared-evenly", english("You shared the chance out evenly"))
ORDER = Slip("order", english("You thought that the order matters"))

# Bits
COUNTED_OPTIONS = Slip("counted-options", english("You counted possibilities, not questions"))
HALVED_ONCE = Slip("halved-once", english("You halved only once"))
UNWEIGHTED = Slip("unweighted", english("You forgot that some happen more often"))
LEFT_NOT_GAINED = Slip("left-not-gained", english("You measured the doubt that is left"))
ALWAYS_SURER = Slip("always-surer", english("You thought that news always makes you surer"))
ACTUAL_GAIN = Slip("actual-gain", english("You took one outcome for the average"))

# Skill and luck
OUTCOME = Slip("outcome", english("You judged by how it turned out"))
RISK_FOR_COST = Slip("risk-for-cost", english("You took the risk for the cost"))
SMALL_SAMPLE = Slip("small-sample", english("You trusted too few games"))
NO_SQUARE = Slip("no-square", english("You forgot to square"))
EXPECTED_PERFECT = Slip("expected-perfect", english("You expected a forecast to be certain"))

# Other Inspectors
HOW_CHOSEN = Slip("how-chosen", english("You forgot how the evidence was chosen"))

# An exam's symbols and diagrams
GIVEN_FOR_AND = Slip("given-for-and", english("You used “given” instead of “and”"))
AND_FOR_GIVEN = Slip("and-for-given", english("You used “and” instead of “given”"))
AND_FOR_OR = Slip("and-for-or", english("You mixed up “and” and “or”"))
PART_FOR_WHOLE = Slip("part-for-whole", english("You put a total where a part belongs"))
OVERLAP = Slip("overlap", english("You counted the overlap twice"))
COUNTS_FOR_SHARES = Slip("counts-for-shares", english("You misjudged the two shares"))
EXCLUSIVE = Slip("exclusive", english("You misjudged whether both can happen"))
INDEPENDENT = Slip("independent", english("You counted one clue twice"))
PUT_BACK = Slip("put-back", english("You forgot that one has gone"))

# Python
CARET = Slip("caret", english("You wrote ^ for a power"))
WRONG_BASE = Slip("wrong-base", english("You used the wrong logarithm"))
FROM_ZERO = Slip("from-zero", english("You counted from 0"))
