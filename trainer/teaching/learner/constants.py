"""The model's numbers. All were set on simulated learners, and none was fitted to people."""

# --- Where a skill starts

# Of the skills that a newcomer has not been taught here, the share that they know. Most know few.
NEWCOMER = 0.1
# The same for what they say of themselves on the first screen. Their answers soon overrule it.
STARTS = {
    "new": {},
    "online": {"han": 0.95},
    "scorer": dict.fromkeys(("han", "fu", "pay"), 0.7),
    "exam": dict.fromkeys(("han", "fu", "pay"), 0.7),
}
# Even good players often lack a rare skill, so it starts from this much of their level.
RARE = 0.8
# How many skills' worth of answers outweigh that guess in a part (han, fu or payment), and how many
# outweigh the part's level in one of its topics. Both are small: people know much or little.
PART_PRIOR, TOPIC_PRIOR = 1.5, 2.0

# --- What moves it. Each is the share of the way from the skill's chance to what was seen.

# A right answer, which is both proof and practice. Three make a taught skill known.
RIGHT = 0.45
# A miss. Less than a right answer, so that one slip of the mind does not undo a solid skill.
MISS = 0.35
# Reading a step teaches most people most of it.
TAUGHT = 0.72
# Reading why an answer was wrong teaches less, and less again each time that it has not helped.
EXPLAINED = 0.4
# A skill that is often missed moves more slowly, or each answer would swing it from end to end.
# Its trouble counts misses up to a limit, and each right answer leaves this much of it.
MOST_TROUBLE, TROUBLE_KEPT = 4, 0.85
WRONG_RULE = 2.5  # this much trouble is no lapse of memory: they follow another rule
# A kind of exam question is no one rule that is known or not, so its chance is the mean of its
# answers. The latest counts for at least this much, so that the mean follows one who improves.
LATEST = 0.12

# --- How much a right answer counts when it had help. Together they multiply, so none reaches 0.

HINTED = 0.3  # a hint may have given the whole part away
RETRIED = 0.4  # they were told which part was wrong
OPEN_BOOK = 0.6
NARROW = 0.85  # the step or drill said what to look for
GIVEN = 0.85  # a given number leaves less to hold in mind

# --- Care: getting a part right when its skills are known

# People mistype or miscount about one part in a hundred. It takes this many parts to show more.
CARE, CARE_PRIOR = 0.99, 4.0
# Each answer leaves this much of the earlier ones, so that care follows about the last 50.
CARE_KEPT = 0.98

# --- Blame

# Even a solid skill fails this often, so that repeated misses can reach it.
LAPSE = 0.01
# A skill that no known mistake points at is this much less likely to be the cause of a miss.
UNNAMED = 0.15
# Each mistake that fits is half as likely as the one listed before it.
NEXT_IN_RANK = 0.5
# A mistake is this much likelier for each wrong answer in a row that it has fitted, up to a limit.
HABIT, LONGEST_HABIT = 3, 4
# Any of a hand's yaku may be the one missed, so this mistake often fits by chance.
FITS_BY_CHANCE = {"yaku_missed": 1}
# Even a solid skill may be the one at fault, so its chance only sways the ranking.
LEAST_DOUBT = 0.25
# While a rival is at least this likely beside it, the mistake that is named first is a guess.
RIVAL = 0.18

# --- What the figures are called

LEAST = 0.001  # nothing is certain, so no one answer is ever impossible
KNOWN = 0.9  # also the chance at which fsrs, by default, asks for a review
SHAKY = 0.6  # below it, they miss about every other time
PROBABLE = 0.5
SUSPECTED = 0.05  # less blame than this is not worth storing
# This much blame since a skill was last right is more than one miss.
STUCK = 1.5
# With fewer answers than this, the forecast is called rough.
ENOUGH_ANSWERS = 20
