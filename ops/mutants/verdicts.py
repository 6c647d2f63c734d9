"""Running mutmut, and reading what became of each mutant."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path

from mutmut.mutation.data import SourceFileMutationData
from mutmut.mutation.diff_apply import get_diff_for_mutant
from mutmut.stats import status_by_exit_code
from mutmut.utils.format_utils import orig_function_and_class_names_from_key


@dataclass(frozen=True)
class Mutant:
    file: Path
    function: str
    status: str
    diff: str

    @property
    def killed(self) -> bool:
        """One that never finishes is noticed too. One that no test reaches is not."""
        return self.status in ("killed", "timeout")

    @property
    def place(self) -> str:
        return f"{self.file.as_posix()}::{self.function}"

    @property
    def change(self) -> str:
        """`old => new`. Unlike mutmut's number for a mutant, this outlasts an edit elsewhere in the function."""
        lines = self.diff.splitlines()[2:]
        old, new = (" ".join(line[1:].strip() for line in lines if line.startswith(sign)) for sign in "-+")
        return f"{old} => {new}".strip()


def try_mutants(scratch: Path, files: Sequence[Path], tests: str, keep_kills: bool, children: int) -> list[Mutant]:
    """`tests` is a digest of them. A kill stands while they, and the function that was mutated, stay as they were."""
    with chdir(scratch):
        for file in files:
            _forget_verdicts(file, tests, keep_kills)
        print(f"Trying the mutants of {len(files)} files. Progress is in {scratch.name}/mutmut.log.", flush=True)
        log = Path("mutmut.log")
        with log.open("w") as output:
            command = [str(Path(sys.executable).with_name("mutmut")), "run", f"--max-children={children}"]
            failed = subprocess.run(command, stdout=output, stderr=output, check=False).returncode
        if failed:
            sys.exit(log.read_text()[-4000:])
        return [mutant for file in files for mutant in _mutants_of(file)]


def _recorded(file: Path) -> SourceFileMutationData:
    data = SourceFileMutationData(path="cutbook" / file)
    data.load()
    return data


def _forget_verdicts(file: Path, tests: str, keep_kills: bool) -> None:
    data = _recorded(file)
    killed_by = data.meta_path.with_suffix(".tests")
    same_tests = killed_by.exists() and killed_by.read_text() == tests
    for name, exit_code in data.exit_code_by_key.items():
        if status_by_exit_code[exit_code] != "killed" or not (same_tests or keep_kills):
            data.exit_code_by_key[name] = None
    killed_by.parent.mkdir(parents=True, exist_ok=True)
    killed_by.write_text(tests if same_tests or not keep_kills else "")
    data.save()


def _mutants_of(file: Path) -> Iterator[Mutant]:
    data = _recorded(file)
    for name, exit_code in data.exit_code_by_key.items():
        function, owner = orig_function_and_class_names_from_key(name)
        status = status_by_exit_code[exit_code]
        diff = "" if status == "killed" else get_diff_for_mutant(name, path=data.path)
        yield Mutant(file, f"{owner}.{function}" if owner else function, status, diff)
