"""Who stands behind an entry besides whoever made it."""

from collections.abc import Collection, Sequence

from cutbook.api.service.access import Caller, Can
from cutbook.domain.aggregate import Event
from cutbook.domain.names import folded
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import events as e
from cutbook.domain.table.session import second_person_required

_IN_WORDS = {
    "supervisor": "a supervisor's approval",
    "witness": "a second person, who counts too",
    "both": "a second person, who counts too; and one of the two must be a supervisor",
}


def second_for(
    events: Sequence[Event], caller: Caller, second: Caller | None, departure: str = "", seated: Collection[str] = ()
) -> str | None:
    """The second person's name, where the entry needs one; or a refusal if it lacks one.

    A `departure` is one that the site has a supervisor approve, in words. Nobody whose folded name is `seated` may.
    """
    needed = second_person_required(events) or ("supervisor" if caller.via == "late" or departure else None)
    if needed is None:
        return None
    if caller.role == "operator" and (needed != "supervisor" or isinstance(events[0], e.EntryStruck)):
        raise Refusal(
            "second_person_needed", "This needs a second person, and the command line cannot stand in for one."
        )
    if needed == "supervisor" and caller.can(Can.SUPERVISE) and folded(caller.name) not in seated:
        return None
    approver = second or caller
    if approver.can(Can.SUPERVISE) and folded(approver.name) in seated:
        raise Refusal("own_entry", "Nobody approves their own seat. This needs another supervisor.")
    is_a_witness = needed == "witness" or (needed == "both" and caller.can(Can.SUPERVISE))
    missing = f"This needs {_IN_WORDS[needed]}: {departure}." if departure else f"This needs {_IN_WORDS[needed]}."
    return require_second(caller, second, Can.RECORD if is_a_witness else Can.SUPERVISE, if_none=missing)


def require_second(caller: Caller, second: Caller | None, power: Can, *, if_none: str) -> str:
    """Their name, if they are somebody else and have that power."""
    if second is None:
        raise Refusal("second_person_needed", if_none)
    if second.name == caller.name:
        raise Refusal("own_entry", "Nobody approves or witnesses their own entry.")
    second.require(power)
    return second.name
