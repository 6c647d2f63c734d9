"""How much of a file `cutbook verify --checkpoint` reads."""

import pytest

from cutbook.api.service.proof import notary
from cutbook.ops.cli import verifying
from cutbook.projections.reports import REPORTS
from tests.support.play import opening


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_signed_report_is_read_whole_and_any_other_file_only_as_far_as_a_checkpoint_goes(
    room, tmp_path, monkeypatch, encoding
):
    monkeypatch.setattr(verifying, "_LONGEST_NOTE_FILE", 1000)
    room.play(opening())
    revenue, file = REPORTS["revenue"], tmp_path / "kept"
    _, page = notary.signed_report(room.service, revenue, revenue.query())
    file.write_text(page.decode(), encoding)
    assert len(page) > 1000
    assert verifying._checkpoint_in(file, []) == notary.sign(room.service)
    file.write_text("not a checkpoint\n" * 1000, encoding)
    assert len(verifying._note_or_page(file)) <= 1000
