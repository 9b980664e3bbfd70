import sys

import pytest

from footlights.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the command in tmp_path. Gives its exit status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def command(*args):
        monkeypatch.setattr(sys, "argv", ["footlights", *map(str, args)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        code = stop.value.code
        return (1, out, err + code) if isinstance(code, str) else (code or 0, out, err)

    return command
