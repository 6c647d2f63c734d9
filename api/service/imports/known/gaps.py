"""Paper that turns up for a time which has been booked as a gap. Its fees and cuts would be revenue twice."""

from datetime import datetime

from cutbook.api.service.imports.known import differences
from cutbook.api.service.imports.known.plan import Plan
from cutbook.api.service.imports.sittings import Sitting
from cutbook.api.service.imports.spool import Spooled
from cutbook.domain.table import commands as c
from cutbook.projections.models.exceptions import EXCEPTIONS
from cutbook.projections.models.instants import instant, moment
from cutbook.projections.reader import Reader

Gap = tuple[datetime, datetime]


def gaps_during(reader: Reader, sitting: Sitting) -> list[Gap]:
    """Those that stand, and gave revenue."""
    if not (sitting.has_bets and sitting.start and sitting.end):
        return []
    sql = f"""SELECT MAX(other_time), MIN(at) FROM {EXCEPTIONS} WHERE day >= ? AND kind = 'gap' AND table_name = ?
        AND other_time <= ? GROUP BY origin HAVING SUM(amount) > 0 AND MIN(at) > ?"""
    asked = [str(reader.site.day_of(sitting.start)), sitting.table, instant(sitting.end), instant(sitting.start)]
    return [(moment(began), moment(ended)) for began, ended in reader.database.select(sql, asked)]


def check_against_gaps(reader: Reader, lines: list[Spooled], gaps: list[Gap], plan: Plan) -> None:
    for one in lines:
        command = one.line.command
        if isinstance(command, c.DealLayout | c.DealPiles) and (at := command.at) and one.ordinal not in plan.known:
            for began, ended in gaps:
                if began < at < ended:
                    conflict = differences.in_a_gap(reader.site, one, began, ended)
                    plan.problems = {conflict.ordinal: conflict.problem}
                    plan.differs_from = conflict.differs_from
                    plan.matches = None
                    return
