"""The scratch folder in which mutmut runs.

mutmut names a mutant by its file's path, so the source must lie under `cutbook/`, as it is installed. It reads the
files to mutate from the scratch folder, writes them to `mutants/` within that, and runs the tests there.
"""

import ast
from collections.abc import Iterable, Sequence
from fnmatch import fnmatch
from hashlib import sha256
from pathlib import Path

MUTATED = ("domain", "api/service/access.py", "api/service/recording/second_person.py")
KILLERS = ("tests/domain", "tests/service/test_permissions.py")
_PACKAGES = ("domain", "projections", "api", "ops")
# Verdicts are kept. Which tests reach which function is not, and so is found afresh each time.
_KEPT_BETWEEN_RUNS = (".meta", ".spans", ".tests")

# The plugin collects a file at a time, and a conftest's fixtures reach only the first. A test that wanted one would
# seem to kill every mutant; with no conftest at all, it fails before any is tried.
_SETTINGS = """\
[tool.mutmut]
source_paths = ["cutbook"]
use_git_change_detection = false
pytest_add_cli_args_test_selection = {selection}
pytest_add_cli_args = [
    "--disable-plugin-autoload", "--assert=plain", "--capture=sys", "--tb=line", "-p", "no:cacheprovider",
    "-p", "cutbook.ops.mutants.plugin", "--noconftest",
]
"""


def files_to_mutate(checkout: Path, only: Sequence[str]) -> list[Path]:
    patterns = [pattern for one in only for pattern in (one, f"{one.rstrip('/')}/*")] or ["*"]
    sources = (file for file in _files(checkout, MUTATED) if file.suffix == ".py")
    return [file for file in sources if any(fnmatch(file.as_posix(), pattern) for pattern in patterns)]


def digest_of_tests(checkout: Path) -> str:
    files = _files(checkout, (*KILLERS, "tests/support"))
    return sha256(b"".join((checkout / file).read_bytes() for file in files)).hexdigest()


def lay_out(checkout: Path, mutated: Sequence[Path]) -> Path:
    selection = [one for one in KILLERS if (checkout / one).exists()]
    wanted = {Path("pyproject.toml"): _SETTINGS.format(selection=selection).encode()}
    for file in _files(checkout, ["tests"]):
        wanted["mutants" / file] = (checkout / file).read_bytes()
    for file in _files(checkout, _PACKAGES):
        source = (checkout / file).read_bytes()
        if file in mutated:
            wanted["cutbook" / file] = undecorated(source.decode()).encode()
        else:
            wanted["mutants/cutbook" / file] = source
    # Without this file, an installed Cutbook's folders would be part of the same package.
    wanted[Path("mutants/cutbook/__init__.py")] = b""

    scratch = checkout / ".mutants"
    generated = {"mutants/cutbook" / file for file in mutated}
    for file in _files(scratch, ["."]):
        if file not in wanted and file not in generated and file.suffix not in _KEPT_BETWEEN_RUNS:
            (scratch / file).unlink()
    for file, content in wanted.items():
        _write_if_changed(scratch / file, content)
    return scratch


def undecorated(source: str) -> str:
    """mutmut passes over a decorated function, so `@property` becomes `name = property(name)` after it."""
    top = ast.parse(source).body
    methods = [node for one in top if isinstance(one, ast.ClassDef) for node in one.body]
    lines = source.split("\n")
    for function in (*top, *methods):
        if not isinstance(function, ast.FunctionDef) or not function.end_lineno:
            continue
        for decorator in reversed(function.decorator_list):
            text = ast.unparse(decorator)
            if text not in ("classmethod", "staticmethod"):
                for number in range(decorator.lineno, (decorator.end_lineno or decorator.lineno) + 1):
                    lines[number - 1] = ""
                indent = " " * function.col_offset
                lines[function.end_lineno - 1] += f"\n{indent}{function.name} = {text}({function.name})"
    return "\n".join(lines)


def _files(root: Path, places: Iterable[str]) -> list[Path]:
    found = (file for place in places for file in (root / place, *(root / place).rglob("*")))
    return sorted(file.relative_to(root) for file in found if file.is_file() and "__pycache__" not in file.parts)


def _write_if_changed(file: Path, content: bytes) -> None:
    """mutmut and Python both go by a file's time to tell whether their work on it still holds."""
    if not file.exists() or file.read_bytes() != content:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
