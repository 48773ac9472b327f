"""A command whose argument is free text."""

import re

import click

_NOT_A_FLAG = re.compile(r"-(?![A-Za-z-]|$)|-\S*\s")


class TextCommand(click.Command):
    """Takes "-3 + 5 = 2" and "- First, add" as text, where click would see an unknown flag."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = (each for each in self.params if isinstance(each, click.Option))
        takes_a_value = {name for each in options if not each.is_flag for name in each.opts}
        for index, (before, word) in enumerate(zip(["", *args], args, strict=False)):
            if word == "--":
                break
            is_assignment = word.partition("=")[0] in takes_a_value
            if _NOT_A_FLAG.match(word) and before not in takes_a_value and not is_assignment:
                return super().parse_args(ctx, [*args[:index], *args[index + 1 :], "--", word])
        return super().parse_args(ctx, args)
