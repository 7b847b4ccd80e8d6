"""How medals and marks look, and what they are called."""

from typing import NamedTuple

from game.rules.progress import ASSISTED, REWOUND


class Badge(NamedTuple):
    icon: str
    name: str


MEDAL_BADGES = {
    "par": Badge("icon_medal_par", "Par time"),
    "coins": Badge("icon_medal_coins", "Every coin"),
    "unhurt": Badge("icon_medal_no_hit", "No life lost"),
    "unseen": Badge("icon_medal_unseen", "Unseen"),
}
MARK_BADGES = {REWOUND: Badge("icon_rewound", "Rewound"), ASSISTED: Badge("icon_assist", "Assisted")}
NO_MEDAL = "icon_medal_empty"
