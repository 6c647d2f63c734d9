"""The kinds of exception, and the row that holds one. `exceptions` says which events give them."""

from typing import Literal, NamedTuple

from cutbook.domain.house.terms import DepartureKind

ExceptionKind = Literal[
    "strike",
    "amendment",
    "mispay",
    "mispay_corrected",
    "mispay_settled",
    "misdeal",
    "variance",
    "late_entry",
    "irregularity",
    "carry_over",
    "clock_change",
    "debt_settled",
    "goodwill",
    "own_hand_approved",
    "before_opening",
    "clock_went_back",
    "policy_change",
    "log_went_back",
    "loss_reviewed",
    "new_origin",
    "repaired_tap",
    "taps_taken_over",
    "imported_anyway",
    "session_voided",
    "overlong_tenure",
    "bank_restated",
    "gap",
    "drop_variance",
    "variance_signed_off",
    "counts_differed",
    "recount",
    "pull_withdrawn",
    "left_out_of_drop",
    "drop_split",
    "count_replaced",
    "unsent_play_given_up",
    DepartureKind,
]


class ExceptionRecord(NamedTuple):
    """`cause` is a code that narrows the kind, and `reason` is what somebody typed.

    What is struck is reversed by a row with the same `origin`, `kind` and people, and a `sign` of -1.
    """

    position: int
    origin: int
    day: str
    shift: str
    at: int
    recorded: int
    table_name: str
    hand: str | None
    entered_by: str
    second: str | None
    for_day: str | None
    sign: int
    kind: str
    amount: int = 0
    cause: str | None = None
    reason: str | None = None
    words: str | None = None  # a tablet's own, about a tap; a drop's name; or, as JSON, rules or shifts
    bet: str | None = None
    player: str | None = None
    due: int = 0
    actual: int = 0
    cut: int | None = None
    other_time: int | None = None  # when the session opened or a tenure, gap or drop began, or what the clock had said
    old_timezone: str | None = None
    old_day_starts: str | None = None
    timezone: str | None = None
    day_starts: str | None = None
    n: int = 0
