"""Play that missed its session's close: the session is reopened where it stood, played on, and closed again."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec

from cutbook.api.service.recording.recorder import Recorder
from cutbook.api.service.recording.second_person import second_for
from cutbook.api.service.recording.submission import Answer, Submission, numbered
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.domain.record.streams import session_stream
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table.session import decide
from cutbook.projections.views.resumption import Resumption, resumption

LONGEST_LATE_PLAY = 5000  # commands: a whole night's


def record_late(transaction: WriteTransaction, submission: Submission, session: int, reason: str) -> Answer:
    caller = replace(transaction.authorise(submission.caller), via="late")
    table, commands = submission.table, submission.commands
    if any(isinstance(command, c.OpenTable) for command in commands):
        raise Refusal("invalid", "Late play goes on in a session that has closed; it cannot open another.")
    closing = () if isinstance(commands[-1], c.CloseTable) else (c.CloseTable(at=commands[-1].at),)
    unplaced = tuple(msgspec.structs.replace(command, meant_for=None) for command in (*commands, *closing))
    submission = replace(submission, commands=unplaced)
    recorder = Recorder(transaction, [submission])
    if first := recorder.repeated(submission, session_stream(table, session)):
        return first
    if not submission.expects(transaction.table(table).mark):
        raise Refusal("table_moved_on", "More has been recorded at the table since this was checked. Look at it again.")
    latest = transaction.table(table).state.table.session
    resumed = resumption(
        transaction.log, transaction.aggregates, table, session, [one.type for one in commands], reason
    )
    second_for((), caller, submission.second)  # Late play needs a supervisor, whatever its commands are.
    _rehearse(resumed, commands)
    timed = tuple(msgspec.structs.replace(command, at=commands[0].at) for command in resumed.commands)
    current, _ = recorder.play(resumed.closed, replace(submission, commands=timed, key=None), caller)
    current, recorded = recorder.play(current, submission, caller)
    if session == latest:
        transaction.tables[table] = current
    return Answer(recorded, repeated=False)


def _rehearse(resumed: Resumption, commands: Sequence[c.AnyCommand]) -> None:
    """Refuse a command by the number that its sender knows it by, and where it was not meant to be.

    A hand that is played on takes the next number. If the first command has its old one, they all move up with it.
    """
    session = resumed.session
    first_hand = next((one.meant_for.hand for one in commands if one.meant_for and one.meant_for.hand), None)
    moves_up = bool(resumed.interrupted and resumed.interrupted.name == first_hand)
    for number, command in enumerate(commands, 1):
        try:
            _, session = decide(session, _in_the_next_hand(command) if moves_up else command)
        except Refusal as refusal:
            if moves_up and refusal.code == "wrong_place":
                why = f"Every hand has moved up by one, from {first_hand}."
                refusal = Refusal(refusal.code, f"{refusal} {why}", field=refusal.field)
            raise numbered(refusal, number, of=len(commands)) from None
    if session.table.hand and session.table.hand.unsettled:
        raise Refusal("unsettled_bets", "Late play must end with no bet unsettled, so that the table can close again.")


def _in_the_next_hand(command: c.AnyCommand) -> c.AnyCommand:
    if not (place := command.meant_for) or not place.hand:
        return command
    session, _, number = place.hand.rpartition(".")
    return msgspec.structs.replace(
        command, meant_for=msgspec.structs.replace(place, hand=f"{session}.{int(number) + 1}")
    )
