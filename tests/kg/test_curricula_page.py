import re
import shlex
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "curricula.md"


def test_the_examples_in_the_docs_run(cog, tmp_path, monkeypatch, capsys):
    page = PAGE.read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    for name, text in re.findall(r"```yaml\n# (\S+)\n(.*?)```", page, re.DOTALL):
        Path(name).write_text(text, encoding="utf-8")
    commands = re.findall(r"^cog (kg .*)", page, re.MULTILINE)
    assert len(commands) > 5
    for command in commands:
        result = cog(*shlex.split(command, comments=True))
        assert result.exit_code == 0, result.output
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert "7 The Pythagorean theorem" in capsys.readouterr().out
