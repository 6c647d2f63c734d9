"""Time zones, from the pinned `tzdata`. Two machines' own files can disagree, and so put one hand on two days."""

from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo


def zone_names() -> list[str]:
    return sorted(files("tzdata").joinpath("zones").read_text("utf-8").split())


@cache
def zone_named(name: str) -> ZoneInfo:
    if name not in zone_names():
        return ZoneInfo(name)  # A store may have been made with a name that only its system has, such as posix/UTC.
    with files("tzdata.zoneinfo").joinpath(name).open("rb") as file:
        return ZoneInfo.from_file(file, key=name)
