"""Whatever a page names exists: files, anchors, commands, flags, scripts and extras."""

import json
import re
import shlex
import tomllib
from functools import cache
from urllib.parse import unquote, urlsplit

import click
import pytest
import yaml

from cogcore.cli.commands import command_of
from cogcore.plugins import registry
from docs.pages import EVERY_PAGE, MANUAL, ROOT, Page
from docs.rules import FOLLOWED_ELSEWHERE, FOREIGN_FLAGS

FLAG = re.compile(r"(?<!\S)--[a-z][a-z-]*")
SCRIPT = re.compile(r"(?<![\w/])(?:scripts|benchmarks|tests)/[\w./-]*\w(?![\w./-]*\*)")
PARSERS = {"json": json.loads, "toml": tomllib.loads, "yaml": yaml.safe_load}
each_page = pytest.mark.parametrize("page", EVERY_PAGE, ids=lambda page: page.name)


@cache
def commands():
    names = registry.installed().entries("commands")
    found = {name: registry.load("commands", name) for name in names}
    return {
        name: each if isinstance(each, click.Command) else command_of(each)
        for name, each in found.items()
    }


def flags_of(command):
    return {
        "--help",
        *(name for each in command.params for name in each.opts + each.secondary_opts),
    }


def command_in(words):
    """The command that the words after `cog` begin with, and the rest of them."""
    for length in 1, 2:
        if command := commands().get(" ".join(words[:length])):
            return command, words[length:]
    return None, words


def lines_of(page):
    return [command.text for block in page.blocks for command in block.commands]


def is_broken(page, link):
    address = urlsplit(link)
    if address.scheme:
        return False
    target = page.path.parent / unquote(address.path) if address.path else page.path
    if not target.exists():
        return True
    return bool(address.fragment) and unquote(address.fragment) not in Page(target).anchors


@each_page
def test_links_resolve(page):
    assert [link for link in page.links if is_broken(page, link)] == []


@each_page
def test_commands_parse(page):
    for line in lines_of(page):
        if line.startswith("cog "):
            words = shlex.split(re.split(r" [<>|] ", line)[0], comments=True)[1:]
            command, arguments = command_in(words)
            assert command, line
            context = command.context_class(command)
            _, left_over, _ = command.make_parser(context).parse_args(arguments)
            assert not left_over, line


@each_page
def test_data_blocks_parse(page):
    for block in page.blocks:
        if parse := PARSERS.get(block.language):
            assert parse(block.text), block.line


@each_page
def test_commands_and_flags_in_the_prose_exist(page):
    groups = {name.split()[0] for name in commands()}
    known = {flag for command in commands().values() for flag in flags_of(command)}
    for span in page.code_spans:
        first, *words = span.split() or [""]
        command, _ = command_in(words)
        if first == "cog" and command:
            assert set(FLAG.findall(span)) <= flags_of(command), span
        elif first == "cog" and words and not FLAG.match(words[0]):
            # A column of a marked sheet begins with the same word.
            assert words[0] not in groups or len(words) == 1, span
        elif FLAG.match(first):
            assert set(FLAG.findall(span)) <= known | FOREIGN_FLAGS, span


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_scripts_exist(page):
    named = SCRIPT.findall("\n".join(lines_of(page) + page.code_spans))
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_the_readme_leads_to_every_page():
    linked = {urlsplit(link).path for link in Page("README.md").links}
    assert {page.name for page in MANUAL} - linked == {"README.md"}


def test_every_command_is_in_the_manual():
    text = "".join(page.path.read_text("utf-8") for page in MANUAL)
    assert [name for name in commands() if f"cog {name}" not in text] == []


def test_every_extra_is_listed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    listed = {row[0] for row in Page("docs/installing.md").rows}
    assert listed == set(project["optional-dependencies"])


def test_every_benchmark_is_listed():
    scripts = (path for path in ROOT.glob("benchmarks/*.py") if "__main__" in path.read_text())
    first_words = {row[0].partition(" ")[0] for row in Page("docs/results.md").rows}
    assert {name for name in first_words if name.endswith(".py")} == {each.name for each in scripts}


def test_a_page_that_is_followed_elsewhere_is():
    for page, folder in FOLLOWED_ELSEWHERE.items():
        name = page.removeprefix("docs/")
        assert any(name in path.read_text("utf-8") for path in (ROOT / folder).glob("*.py")), page
