"""Registers the tasks, the starter datasets and the commands that curate data."""

from cogcore.hookspecs import Entries, Entry, hookimpl


@hookimpl
def cog_commands() -> Entries:
    summaries = {
        "clean": "Flag faulty questions, and apply people's decisions.",
        "profile": "Set the grades and label mixes of datasets side by side.",
        "rationale": "Write a three-part rationale for each question.",
        "split": "Split a dataset, keeping its mix and leaking nothing.",
        "translate": "Make linked Chinese and English pairs.",
    }
    return {
        f"data {name}": Entry(f"cog_gen.cli.{name}:{name}", text)
        for name, text in summaries.items()
    }


@hookimpl
def cog_tasks() -> Entries:
    return {
        "unconstrained": Entry("cog_gen.tasks:unconstrained", "The question alone."),
        "grade": Entry("cog_gen.tasks:grade", "The question and the pupil's grade."),
        "knowledge": Entry("cog_gen.tasks:knowledge", "The question and the points allowed."),
        "chat": Entry("cog_gen.chat_task:chat", "The conversation so far, and nothing more."),
        "choice": Entry("cog_gen.tasks:choice", "The question and its options."),
    }


@hookimpl
def cog_datasets() -> Entries:
    return {
        "starter": Entry(
            "cog_gen.starter:paths", "Grades 1 to 12 in English and Chinese; model-labelled."
        ),
        "stem-starter": Entry(
            "cog_gen.stem_starter:paths", "STEM multiple choice with Bloom levels; model-labelled."
        ),
    }
