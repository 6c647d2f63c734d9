"""The manual's examples are run as they stand. A block marked `sh` is run; one marked `bash` needs make or Docker."""

import ast
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from cutbook.ops.simulation.processes import Installation
from tests.support.manual import codes_in_the_manual
from tests.support.programs import program

ROOT = Path(__file__).parents[2]
# Later pages use what earlier ones have made.
_IN_ORDER = """api disputes proof corrections books drop closing imports players regulator integrity rules set-up backup
    format"""
PAGES = ["README.md", *(f"docs/{name}.md" for name in _IN_ORDER.split())]


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def run_examples(pages, site, server):
    for name in ("curl", "hledger")[: len(pages)]:
        program(name)
    script = "\n".join(block for page in pages for block in re.findall("```sh\n(.*?)```", text_of(page), re.S))
    environment = site.environment | {
        "PATH": f"{Path(sys.executable).parent}:{site.environment['PATH']}",
        "no_proxy": "*",
    }
    (site.folder / "docs").symlink_to(ROOT / "docs")
    command = ["bash", "-euo", "pipefail", "-c", script.replace("http://127.0.0.1:8000", server.url)]
    ran = subprocess.run(command, cwd=site.folder, env=environment, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stderr[-2000:]
    return ran.stdout


@pytest.mark.parametrize("database", ["sqlite", pytest.param("postgres", marks=pytest.mark.long)], indirect=True)
def test_the_readmes_hand_replays_after_a_restart_on_either_store(database, tmp_path):
    site = Installation(database, tmp_path)
    with closing(site.serve()) as server:
        printed = run_examples(PAGES[:1], site, server)
        server.kill()
        server.start()
        _, replay = server.ask("GET", "/api/v1/hands/M1.1.1", Authorization=f"Bearer {site.token('auditor')}")
    promised = re.findall("```text\n(.*?)```", text_of("README.md"), re.S)[0].splitlines()
    for line in (*promised, "The hand is complete, with $500 in the bank."):
        assert line in printed and line in replay.decode()


@pytest.mark.long
def test_every_example_in_the_manual_runs_and_the_strangers_verifier_agrees(site):
    assert {page.name for page in ROOT.glob("docs/*.md") if "```sh" in page.read_text("utf-8")} <= {
        Path(page).name for page in PAGES
    }
    with closing(site.serve()) as server:
        root = run_examples(PAGES, site, server).splitlines()[-1]
    assert site.run("checkpoint").splitlines()[2] == root


def test_the_manual_lists_every_refusal_code_and_no_other():
    calls = [
        (ast.unparse(node.func), node)
        for folder in ("domain", "projections", "api", "ops")
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
    ]
    codes = [call.args[0] for name, call in calls if name in ("Refusal", "super().__init__") and len(call.args) == 2]
    codes += [one.value for name, call in calls if name == "NeedsChoice" for one in call.keywords if one.arg == "code"]
    raised = {code.value for code in codes if isinstance(code, ast.Constant)}
    assert {code for code, _ in codes_in_the_manual()} == raised


def test_every_link_in_the_manual_leads_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            if anchor:
                headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.M)
                assert anchor in [re.sub("[^a-z -]", "", one.lower()).replace(" ", "-") for one in headings], (
                    page,
                    anchor,
                )
