"""What the manual promises."""

import re

from tests.support.releases import ROOT


def codes_in_the_manual():
    """With the status of each; the command line's have none."""
    table = (ROOT / "docs/api.md").read_text("utf-8").partition("## Refusals")[2]
    rows = re.findall(r"^\| *(\d*) *\|([^|]*)\|", table, re.M)
    return [(code, status) for status, codes in rows for code in re.findall(r"`(\w+)`", codes)]
