"""Voiding a session, which takes two people, one of them a supervisor."""

from cutbook.api.service.access import Caller, Can
from cutbook.api.service.recording.second_person import require_second
from cutbook.api.service.service import Service
from cutbook.domain.corrections import voiding
from cutbook.domain.house.sessions import SessionVoided
from cutbook.domain.record.streams import corrections_stream
from cutbook.projections.reports.cases import CaseQuery, cases


def void_session(
    service: Service, caller: Caller, second: Caller | None, table: str, number: int, reason: str
) -> SessionVoided:
    with service.writing(caller) as (transaction, reader):
        state = reader.session(table, number).state.table
        prefix = f"{table}.{number}."
        hands = (f"{prefix}{hand}" for hand in reader.hand_numbers(table, number))
        corrections = {
            hand: reader.corrections(hand).state for hand in hands if reader.log.exists(corrections_stream(hand))
        }
        unfinished = [row.case for row in cases(reader, CaseQuery()) if (row.hand or "").startswith(prefix)]
        voided = voiding.void_session(reader.site, state, corrections, unfinished, reason)
        power = Can.VOID if transaction.authorise(caller).can(Can.SUPERVISE) else Can.SUPERVISE
        needs_two = "Voiding a session takes two people, one of them a supervisor."
        witness = require_second(caller, second and transaction.authorise(second), power, if_none=needs_two)
        transaction.add_to_site(caller, voided, second=witness)
    return voided
