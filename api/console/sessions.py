"""A session's page, where it can be voided."""

from fastapi import APIRouter, Response

from cutbook.api.console.addresses import go
from cutbook.api.console.visits import Reporting
from cutbook.api.service.access import Can
from cutbook.api.service.corrections.voiding import void_session
from cutbook.projections.reports.sessions import SessionQuery, session_named, sessions

router = APIRouter()


@router.get("/sessions/{session}")
def session_page(visit: Reporting, session: str) -> Response:
    table, number = session_named(session)
    with visit.service.reading() as reader:
        reader.session(table, number)
        (row,) = sessions(reader, SessionQuery(table=table, number=number))
        hands = [f"{session}.{hand}" for hand in reader.hand_numbers(table, number)]
        corrected = [hand for hand in hands if reader.corrections(hand).last]
        open_day = reader.site.open_day(reader.now)
    return visit.show("session", row=row, hands=hands, corrected=corrected, open_day=open_day)


@router.post("/sessions/{session}/void")
def void(visit: Reporting, session: str) -> Response:
    visit.caller.require(Can.VOID)
    reason = visit.reason
    void_session(visit.service, visit.caller, visit.second(), *session_named(session), reason)
    return go(f"/sessions/{session}")
