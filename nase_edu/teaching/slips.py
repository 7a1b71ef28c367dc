"""The names of mistakes. Classes store them, so a name never changes."""

# Chances
OPPOSITE = "Answered the opposite question"
EQUALLY_LIKELY = "Took everything as equally likely"
ODDS = "Compared with the rest, not the whole"
ADDED = "Added in place of multiplying"
ONE_STEP = "Stopped after one step"
NO_SHRINKING = "Forgot that the table shrinks"
SCORING = "Miscounted the points"
LOST_POINTS = "Took away points already won"
HALF_MARKS = "Took half marks for skill"
LUCK_ALONE = "Forgot what luck alone can do"
FORGOT_ZERO = "Forgot the zero"

# Tickets
FIT_AS_TICKETS = "Used fits as tickets"
TIMES_FOR_POWER = "Multiplied in place of doubling"
WRONG_CARD = "Used the wrong card"
BEST_ALWAYS = "Assumed the best clue is always placed"

# Bayes
REVERSED = "Reversed the condition"
BASE_RATE = "Ignored the base rate"
NO_UPDATE = "Ignored the evidence"
ALL_CASES = "Counted out of all the cases"
MISSED_CASES = "Left out some cases"
CERTAIN = "Took a hint for proof"

# What did not happen
UNCHOSEN = "Ignored what did not happen"
BACKWARDS = "Read the evidence backwards"
FAVOURITE = "Eliminated the favourite"

# Several clues
AFRESH = "Started afresh"
SHARED_EVENLY = "Shared the freed chance evenly"
ORDER = "Thought the order matters"

# Bits
COUNTED_OPTIONS = "Counted possibilities, not questions"
HALVED_ONCE = "Halved only once"
UNWEIGHTED = "Averaged without the chances"
LEFT_NOT_GAINED = "Gave the doubt left, not the gain"
ALWAYS_SURER = "Thought news always makes you surer"
ACTUAL_GAIN = "Took one outcome for the average"

# Skill and luck
OUTCOME = "Judged by the outcome"
RISK_FOR_COST = "Took the risk for the cost"
SMALL_SAMPLE = "Trusted too few games"
NO_SQUARE = "Forgot to square"
EXPECTED_PERFECT = "Expected a forecast to be certain"

# Other Inspectors
HOW_CHOSEN = "Ignored how the evidence was chosen"

# Python
CARET = "Wrote ^ for a power"
WRONG_BASE = "Used the wrong logarithm"
FROM_ZERO = "Counted from 0"
