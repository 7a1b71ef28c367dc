"""The charts' colours and names, for pages that draw their own bars and need no Altair."""

INK = "currentColor"
# Each has a contrast of 3:1 or more on white and on near-black.
BLUE, ORANGE, GREY = "#2f7fd1", "#d9720b", "#84898f"
GREEN, PURPLE, RED = "#1b9a73", "#9a66d0", "#d6504a"
GOLD = "#ffcf4a"  # behind what is picked

SOURCE_NAMES = {"clue": "the clue", "unchosen": "unchosen dice", "elimination": "elimination"}
SOURCE_COLOURS = {"clue": BLUE, "unchosen": ORANGE, "elimination": GREY}
TEAM_COLOURS = {"random": GREY, "face-value": PURPLE, "chosen-only": BLUE, "all-dice": ORANGE}
REVIEW_NAMES = {"offered": "dice offered", "cost": "choices cost", "luck": "luck", "score": "score"}
REVIEW_COLOURS = {"offered": BLUE, "cost": RED, "luck": GREEN, "score": GREY}
