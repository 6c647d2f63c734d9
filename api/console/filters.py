"""The form that narrows a report, made from the fields of its query."""

from dataclasses import dataclass

from msgspec import inspect

from cutbook.domain.house.site import Site
from cutbook.projections.reports.report import ReportDefinition
from cutbook.projections.reports.wording import filter_title, in_words

_INPUT_TYPES: dict[type, str] = {inspect.DateType: "date", inspect.DateTimeType: "datetime-local"}
_FIRST = ("from", "to", "shift")  # so that they are in the same place on every report
_LABELS = {
    "around": "Around (local time)",
    "amount_near": "Or about this much",
    "player_like": "Or part of a name",
    "over": "Over this much",
}


@dataclass(frozen=True)
class Filter:
    name: str
    label: str
    input_type: str
    choices: dict[str, str]


def filters_of(definition: ReportDefinition, site: Site) -> list[Filter]:
    query = inspect.type_info(definition.query)
    fields = query.fields if isinstance(query, inspect.StructType) else ()
    found = [
        Filter(
            name=field.encode_name,
            label=_LABELS.get(field.encode_name, filter_title(field.encode_name)),
            input_type=_INPUT_TYPES.get(type(_given_type(field)), "text"),
            choices=_choices(field, definition, site),
        )
        for field in fields
        if _is_asked(field, site)
    ]
    return sorted(found, key=lambda one: one.name not in _FIRST)


def _is_asked(field: inspect.Field, site: Site) -> bool:
    """A site with one shift is not asked about shifts."""
    is_about_shifts = field.name == "shift" or (field.name == "by" and not field.default)
    return bool(site.shifts.changes) if is_about_shifts else field.name not in ("limit", "offset")


def _given_type(field: inspect.Field) -> inspect.Type:
    """Without the `None` that stands for its being left out."""
    given = field.type.types[0] if isinstance(field.type, inspect.UnionType) else field.type
    return given.type if isinstance(given, inspect.Metadata) else given


def _choices(field: inspect.Field, definition: ReportDefinition, site: Site) -> dict[str, str]:
    """The first is what holds if nothing is chosen."""
    if field.name == "shift":
        return {"": "any"} | {shift: shift for shift in site.shifts.names}
    given = _given_type(field)
    if not isinstance(given, inspect.LiteralType):
        return {}
    codes = [str(one) for one in (field.default, *given.values) if one and one not in definition.withheld]
    blank = {} if field.default else {"": "nothing" if field.name == "by" else "any"}
    return blank | {code: in_words(code) for code in codes}
