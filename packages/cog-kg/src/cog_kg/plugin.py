"""Registers the curricula and other taxonomies, the graders, the labellers and their commands."""

from cogcore.plugins.hookspecs import Entries, Entry, hookimpl


@hookimpl
def cog_commands() -> Entries:
    return {
        "kg show": Entry("cog_kg.cli.show:show", "Look up a curriculum's points."),
        "kg validate": Entry("cog_kg.cli.validate:validate", "List the faults in a curriculum."),
        "kg export": Entry("cog_kg.cli.export:export", "Write a curriculum in another format."),
        "kg build": Entry("cog_kg.cli.build:build", "Draft a curriculum from a document."),
        "kg match": Entry("cog_kg.cli.match:match", "Match a school's topics to points."),
        "kg correct": Entry("cog_kg.cli.correct:correct", "Keep a marked sheet's corrections."),
        "data label": Entry("cog_kg.cli.label:label", "Label questions by Bloom level and more."),
    }


@hookimpl
def cog_taxonomies() -> Entries:
    return {
        "ccss": Entry("cog_kg.curriculum.builtin:ccss", "Common Core mathematics, K-12."),
        "pep": Entry("cog_kg.curriculum.builtin:pep", "人教版数学, the current books."),
        "pep-2024": Entry("cog_kg.curriculum.builtin:pep_2024", "人教版数学, issued from 2024."),
        "pep-2013": Entry("cog_kg.curriculum.builtin:pep_2013", "人教版数学, the earlier books."),
        "teks": Entry("cog_kg.curriculum.builtin:teks", "Texas mathematics, K-12."),
        "england": Entry("cog_kg.curriculum.builtin:england", "England's mathematics, Years 1-11."),
        "singapore": Entry("cog_kg.curriculum.builtin:singapore", "Singapore mathematics."),
        "ngss": Entry("cog_kg.curriculum.builtin:ngss", "Next Generation Science Standards, K-12."),
        "pep-science": Entry("cog_kg.curriculum.builtin:pep_science", "科学与人教版理科."),
        "bloom": Entry("cog_kg.taxonomy:bloom", "Bloom's six levels of thinking."),
        "knowledge": Entry("cog_kg.taxonomy:knowledge", "Factual, conceptual or procedural."),
        "subject": Entry("cog_kg.taxonomy:subject", "The four subjects of STEM."),
    }


@hookimpl
def cog_skills() -> Entries:
    return {"science": Entry("cog_kg.science:skills", "The ideas of school science.")}


@hookimpl
def cog_taxonomy_readers() -> Entries:
    reader = Entry("cog_kg.taxonomy:read_taxonomy", "A taxonomy in YAML.")
    return {"yaml": reader, "yml": reader}


@hookimpl
def cog_curriculum_readers() -> Entries:
    reader = Entry("cog_kg.curriculum.yaml_file:read_curriculum", "A curriculum in YAML.")
    sequence = Entry("cog_kg.curriculum.sequence:read_sequence", "A teaching sequence, by unit.")
    tables = "xlsx", "csv", "tsv", "txt", "jsonl", "ndjson", "json", "parquet", "gz"
    return {"yaml": reader, "yml": reader} | dict.fromkeys(tables, sequence)


@hookimpl
def cog_graders() -> Entries:
    return {
        "method": Entry("cog_kg.graders.method:MethodGrader", "Reads what a solution does."),
        "embedding": Entry(
            "cog_kg.graders.embedding:EmbeddingGrader",
            "CogBench's: the three nearest points.",
            loads_model=True,
        ),
        "llm": Entry("cog_kg.graders.llm:LLMGrader", "A model descends the curriculum's layers."),
        "hybrid": Entry(
            "cog_kg.graders.hybrid:HybridGrader", "method, then llm where evidence is thin."
        ),
    }


@hookimpl
def cog_labellers() -> Entries:
    return {
        "embedding": Entry(
            "cog_kg.labellers.embedding:EmbeddingLabeller",
            "Cues and a small embedding model, fitted on examples.",
            ("sentence_transformers", "sklearn"),
            "embedding",
        ),
        "llm": Entry("cog_kg.labellers.llm:LLMLabeller", "Asks a chat model, with a reason."),
    }


@hookimpl
def cog_services() -> Entries:
    find_unit = "cog_kg.curriculum.sequence.units:find_unit"
    return {
        "find_unit": Entry(find_unit, "Finds a teaching sequence's unit by its name."),
        "note_on": Entry("cog_kg.curriculum.sequence.doubts:note_on", "Doubts about a verdict."),
        "read_labelled": Entry("cog_kg.labellers.records:read_labelled", "Reads labelled items."),
        "labelling_from": Entry("cog_kg.labellers.settings:labelling_from", "Reads label flags."),
        "labeller_name": Entry("cog_kg.labellers.settings:labeller_name", "Fills in the default."),
        "read_corrections": Entry("cog_kg.corrections.file:read_corrections", "Reads their file."),
        "corrected": Entry("cog_kg.corrections.grader:CorrectedGrader", "Applies corrections."),
        "audit_corrections": Entry("cog_kg.corrections.audit:audit_corrections", "Audits them."),
    }


@hookimpl
def cog_steps() -> Entries:
    return {"label": Entry("cog_kg.steps:label", "As cog data label.")}
