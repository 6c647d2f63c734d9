"""Trying another version of a hand. The page's address holds the change, so Back and reload never repeat an edit."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from cutbook.api.console.addresses import go, url
from cutbook.api.console.templating import money_format
from cutbook.api.console.visits import Reading, Visit
from cutbook.api.console.what_if.editors import editor_for
from cutbook.api.console.what_if.felts import felts_of
from cutbook.api.console.what_if.other_version import OtherVersion
from cutbook.api.service.access import Can
from cutbook.domain.cards import is_red, show
from cutbook.domain.corrections.cases import Case
from cutbook.domain.corrections.change import Change
from cutbook.domain.corrections.hand_file import HandFile
from cutbook.domain.corrections.history import HandHistory
from cutbook.domain.corrections.remedies import NEEDS_A_RULING
from cutbook.domain.corrections.rulings import remedy_status_of
from cutbook.domain.parsing import convert, encode, parse
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import SeatPlayer
from cutbook.domain.values import Count
from cutbook.projections.reader import Reader
from cutbook.projections.views.case import remedy_warning
from cutbook.projections.views.changes import parts_of
from cutbook.projections.views.naming import names_of_hand
from cutbook.projections.views.replay import replay
from cutbook.projections.views.what_if import side_by_side, what_if

router = APIRouter()


@dataclass(frozen=True)
class Address:
    """`based_on` is how many approved amendments the hand had when the what-if was begun."""

    hand: str
    case: str | None
    based_on: int

    def fields(self, change: Change) -> dict[str, object]:
        changed = {} if change == Change() else {"change": encode(change).decode()}
        return {**({"case": self.case} if self.case else {}), "based_on": self.based_on, **changed}

    def of(self, change: Change, edit: str | None = None) -> str:
        return url(f"/hands/{self.hand}/what-if", **self.fields(change), edit=edit)


@router.get("/hands/{hand}/what-if")
def what_if_page(visit: Reading, hand: str) -> Response:
    with visit.service.reading() as reader:
        file = reader.hand_file(hand)
        file.played.check_ended()
        case = _case(visit, reader, hand)
        address = Address(hand, case.claim.case if case else None, len(file.corrections.amendments))
        about = {"hand": hand, "case": case, "amendments": replay(reader.site, file).amendments}
        if convert(visit.text("based_on") or address.based_on, Count, True, "'based_on'") != address.based_on:
            return visit.show("what-if", **about, version=None, afresh=address.of(Change()))
        change = parse(visit.text("change") or "{}", Change)
        result, newcomers = what_if(reader, hand, change), _newcomers(file.history, case)
        names = names_of_hand(reader.directory, file) | reader.directory.names([*change.seated, *newcomers])
    version = OtherVersion(file.played.opening, file.corrections.as_it_stands(file.played)[0], change)
    editor, refused = editor_for(version, visit.text("edit")) if visit.text("edit") else None, None
    if editor and "save" in visit.form:
        try:
            return go(address.of(parse(encode(editor.saved(visit)), Change)))
        except Refusal as refusal:
            refused = refusal
    return visit.show(
        "what-if",
        **about,
        version=version,
        address=address,
        afresh=address.of(Change()),
        parts=list(parts_of(version.opening, version.standing, change)),
        result=result,
        steps=side_by_side(result.record, result.version),
        editor=editor,
        refused=refused,
        to_rule=case and _needs_a_ruling(case, file),
        warning=remedy_warning(result.difference, case) if case and result.difference else None,
        newcomers=[names.get(player, player) for player in newcomers],
        names=names,
        show=show,
        is_red=is_red,
        setup={
            "address": address.of(change),
            "felts": felts_of(version),
            "money": money_format(reader.site),
            "names": names,
        },
    )


def _case(visit: Visit, reader: Reader, hand: str) -> Case | None:
    if not (visit.text("case") and visit.caller.can(Can.REPORT)):
        return None
    case = reader.case(visit.text("case")).state
    if case.hand != hand:
        raise Refusal("unknown_case", f"Case {case.claim.case} is not about hand {hand}.")
    return case


def _needs_a_ruling(case: Case, file: HandFile) -> bool:
    return not case.closed or remedy_status_of(case, file) in NEEDS_A_RULING


def _newcomers(history: HandHistory, case: Case | None) -> list[str]:
    """Likely names for a player who sat down late, so that one person is not spelt in two ways."""
    commands = (step.entry.command for step in (*history.steps, *history.aftermath) if step.stands)
    names = [command.player for command in commands if isinstance(command, SeatPlayer)]
    return sorted({*names, *([case.claim.claimant] if case else [])} - history.opening.seats.keys())
