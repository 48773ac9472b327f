"""Around the run: resuming, evaluation, the card, loading, merging, plugins and pipelines."""

import json
import sys
from types import ModuleType

import pytest

import cog_train
import cogcore
from cog_train.config import read_settings
from cog_train.output.curves import Curves
from cogcore import Entry, UsageError, hookimpl
from docs.pages import Page
from train.test_trainers import moved

pytestmark = pytest.mark.model

PAGE = Page("docs/training.md")
QUICK = {"max_tokens": 3, "limit": 2}


def weights(path):
    return (path / "adapter_model.safetensors").read_bytes()


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))


@pytest.fixture
def config(tmp_path, tiny, items, held_out):
    write_rows(tmp_path / "items.jsonl", items)
    write_rows(tmp_path / "test.jsonl", held_out)
    path = tmp_path / "train.toml"
    path.write_text(
        f'trainer = "sft-dpo"\nmodel = "hf:{tiny}"\ndata = "items.jsonl"\ntest = "test.jsonl"\n'
        'out = "out"\n[sft]\nsteps = 2\nknowledge = false\n'
        "[dpo]\nsteps = 2\nbatch_size = 1\n"
        "[evaluation]\nmax_tokens = 3\nstages = true\n"
        'benchmarks = [{ data = "stem-starter", limit = 2 }]\n'
    )
    return path


def test_an_interrupted_training_ends_as_an_unbroken_one(settings, tmp_path, monkeypatch, capsys):
    chosen = settings(trainer="sft-dpo", dpo={"steps": 4, "save_every": 1, "schedule": "cosine"})
    unbroken, add = cog_train.train(**chosen | {"out": tmp_path / "unbroken"}), Curves.add

    def interrupted(self, stage, step, figures):
        add(self, stage, step, figures)
        if (stage, step) == ("dpo", 4):
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Curves, "add", interrupted)
        cog_train.train(**chosen)
    (chosen["out"] / "checkpoints/dpo/checkpoint-3/trainer_state.json").write_text('{"cut')
    with pytest.raises(UsageError, match=r"dpo\.beta was 0.23 and is now 0.5"):
        cog_train.train(**chosen | {"dpo": chosen["dpo"] | {"beta": 0.5}})
    with pytest.raises(UsageError, match="the examples of sft have changed"):
        cog_train.train(**chosen | {"data": chosen["data"][::-1]})
    capsys.readouterr()
    resumed = cog_train.train(**chosen)
    said = capsys.readouterr().err
    assert "Resuming dpo from checkpoint-2" in said
    assert "sft step" not in said
    assert weights(resumed.path) == weights(unbroken.path) != weights(resumed.path / "sft")
    losses = [[(row["step"], row["loss"]) for row in f.curves.rows()] for f in (resumed, unbroken)]
    assert losses[0] == losses[1]
    assert not (resumed.path / "checkpoints").exists()


def test_the_command_trains_compares_and_then_has_nothing_to_do(cog, config, monkeypatch):
    first, out = cog("train", config, "--json"), config.parent / "out"
    comparisons = json.loads(first.stdout)["comparisons"]
    assert list(comparisons) == [
        f"{data}/{adapter}" for data in ("test", "stem-starter") for adapter in ("sft", "trained")
    ]
    [cell], [general] = (
        comparisons[f"{n}/trained"]["comparisons"] for n in ("test", "stem-starter")
    )
    assert (cell["b"]["task"], cell["metric"], cell["differences"][0]["n"]) == ("grade", "ca", 2)
    assert (general["b"]["task"], general["metric"]) == ("choice", "acc")
    assert "dpo step 2/2: loss" in first.stderr
    card = (out / "README.md").read_text()
    assert "| test/trained | grade | ca |" in card
    assert str(config.parent.parent) not in card

    monkeypatch.setattr("cog_train.fitting.models.load_base", None)
    monkeypatch.setattr("cog_backends.hf.loading.load_base", None)
    (out / "README.md").write_text("Mine.")
    again = cog("train", config)
    assert again.exit_code == 0
    assert "already trained" in again.stderr
    assert f"Adapter: hf:{out}" in again.stdout
    assert (out / "README.md").read_text() == "Mine."
    refused = cog("train", config, "--set", "sft.steps=3")
    assert refused.exit_code == 2
    assert "sft.steps was 2 and is now 3" in refused.stderr


def test_evaluation_may_change_after_training(settings):
    before = weights(cog_train.train(**settings()).path)
    for limit in 1, 2:
        folder = cog_train.train(**settings(evaluate=True, evaluation=QUICK | {"limit": limit}))
        assert folder.comparisons()["test/trained"].comparisons[0].differences[0].n == limit
    assert weights(folder.path) == before


def test_a_dry_run_shows_counts_and_an_example_and_writes_nothing(cog, config, monkeypatch):
    monkeypatch.setattr("cog_train.fitting.models.load_base", None)
    shown = cog("train", config, "--dry-run", "--set", "dpo.limit=4").stdout
    assert shown.startswith("sft: 6 examples")
    assert "dpo: 4 examples" in shown
    assert "test: 2 items" in shown
    assert "<|im_start|>user\nSolve this problem for a pupil in grade 2" in shown
    assert "18 - 11 = 7. The answer is 7.<|im_end|>" in shown
    assert not (config.parent / "out").exists()


def test_long_examples_are_left_out_not_cut(settings, items):
    items[0]["solutions"][0]["text"] = "Think. " * 200 + "The answer is 7."
    preview = cog_train.train(dry_run=True, **settings(sft={"max_length": 200}))
    assert preview.stages["sft"].examples == 5
    assert [(each.id, each.reason) for each in preview.left_out] == [
        ("q11", "longer than the max_length of sft")
    ]


def test_a_folder_of_other_files_is_left_alone(settings, tmp_path):
    (tmp_path / "README.md").write_text("Mine.")
    with pytest.raises(UsageError, match="not a training folder"):
        cog_train.train(**settings(out=tmp_path))


def test_a_run_takes_the_format_that_the_adapter_was_trained_in(settings, held_out, tmp_path):
    tagged = cog_train.train(**settings(format="tagged"))
    plain = cog_train.train(**settings(out=tmp_path / "plain"))

    def format_of(name, **flags):
        run = cogcore.run(data=held_out, task="grade", out=tmp_path / name, **QUICK, **flags)
        return run.manifest()["settings"]["scoring"]["format"]

    assert format_of("a", model=tagged.model) == "tagged"
    assert format_of("b", model=tagged.model, format="plain") == "plain"
    with pytest.raises(UsageError, match="--format"):
        format_of("c", models=[tagged.model, plain.model])


def test_an_adapter_is_not_tested_on_what_it_was_trained_on(settings, items, held_out, tmp_path):
    start = cog_train.train(**settings())
    swapped = {"data": held_out, "test": items, "out": tmp_path / "next"}
    with pytest.raises(UsageError, match="starting adapter was trained on"):
        cog_train.train(**settings(trainer="dpo", model=start.model, **swapped))


def test_a_merged_model_replies_as_its_adapter_does(settings, tiny, held_out, tmp_path):
    folder = cog_train.train(**settings(merge=True, sft={"learning_rate": 0.05}))

    def replies(model):
        flags = {"temperature": 0, "max_tokens": 8, "out": tmp_path / f"run-{model.name}"}
        run = cogcore.run(data=held_out, task="grade", model=f"hf:{model}", **flags)
        return sorted(row["response"] for row in run.rows("replies.jsonl"))

    assert replies(folder.path / "merged") == replies(folder.path) != replies(tiny)
    assert not (folder.path / "merged" / "adapter_config.json").exists()


def test_an_export_is_a_conversational_dataset_of_trls(settings, tmp_path):
    import datasets
    import trl

    cog_train.export(None, tmp_path / "export", **settings(trainer="dpo"))
    rows = datasets.Dataset.from_json(str(tmp_path / "export/dpo.jsonl"), cache_dir=str(tmp_path))
    assert trl.is_conversational(rows[0])
    assert rows.column_names == ["id", "prompt", "chosen", "rejected"]


@pytest.fixture
def add_trainer(add_plugin, monkeypatch):
    """Registers one of the manual's."""

    def add(name):
        plugin = ModuleType("manual_plugin")
        monkeypatch.setitem(sys.modules, "manual_plugin", plugin)
        exec(next(b.text for b in PAGE.blocks if f"{name} = Trainer(" in b.text), vars(plugin))
        plugin.cog_trainers = hookimpl(lambda: {name: Entry(f"manual_plugin:{name}")})
        add_plugin(plugin)

    return add


def test_a_trainer_brings_its_own_loop_and_table(settings, add_trainer, monkeypatch):
    add_trainer("sgd")
    monkeypatch.setitem(sys.modules, "trl", None)
    given = settings(trainer="sgd", plain={"limit": 4, "momentum": 0.5, "learning_rate": 0.1})
    with pytest.raises(UsageError, match=r"\[plain\]: The setting 'momentum' should be a number"):
        cog_train.train(**given | {"plain": {"momentum": "much"}})
    folder = cog_train.train(**given)
    assert [(row["stage"], row["step"]) for row in folder.curves.rows()][-1] == ("sgd", 4)
    assert moved(folder.path) > 0
    with pytest.raises(UsageError, match=r"momentum was 0.5 and is now 0.9"):
        cog_train.train(**given | {"plain": given["plain"] | {"momentum": 0.9}})


def test_the_manuals_plugin_trains(settings, add_trainer):
    add_trainer("ipo")
    first = cog_train.train(**settings(trainer="ipo")).curves.rows()[0]
    assert (first["stage"], first["loss"]) == ("ipo", pytest.approx(1 / (2 * 0.1) ** 2, rel=1e-3))


def test_the_manuals_settings_are_valid(tmp_path):
    whole, evaluation = (each.text for each in PAGE.blocks if each.language == "toml")
    for text in whole, whole.partition("[evaluation]")[0] + evaluation:
        (tmp_path / "tutor.toml").write_text(text)
        assert read_settings(tmp_path / "tutor.toml", {}).evaluation["benchmarks"]


def test_a_pipeline_trains_and_then_runs_the_adapter(cog, config, tiny):
    pipeline = config.with_name("pipeline.toml")
    pipeline.write_text(
        f'out = "steps"\n[[steps]]\nname = "tuned"\nstep = "train"\ntrainer = "sft"\n'
        f'model = "hf:{tiny}"\ndata = "items.jsonl"\ntest = "test.jsonl"\nevaluate = false\n'
        "sft = { steps = 1, knowledge = false }\n"
        '[[steps]]\nname = "after"\nstep = "evaluate"\nmodel = "hf:${tuned}"\n'
        'data = "${tuned.test}"\n'
        'task = "grade"\nmax_tokens = 3\n'
    )
    first = cog("run", pipeline)
    assert first.exit_code == 0, first.stderr
    assert len((config.parent / "steps/after/results.jsonl").read_text().splitlines()) == 4
    assert "Adapter:" in first.stdout
    assert "Examples:" not in cog("run", pipeline).stderr


@pytest.mark.browser
def test_the_page_draws_every_curve_offline(chromium, tmp_path):
    curves = Curves(tmp_path)
    for step in range(1, 31):
        figures = {"loss": 1 / step, "reward": step / 30, "rewards/tag_count_reward/mean": 1}
        curves.add("<b>grpo</b>", step, figures | {"kl": float("nan")})
    curves.draw()
    page, faults = chromium.new_context(offline=True).new_page(), []
    page.on("pageerror", faults.append)
    page.goto((tmp_path / "curves.html").as_uri())
    assert page.locator("h2").inner_text() == "<b>grpo</b>"
    titles = [text.partition(" last")[0] for text in page.locator("figcaption").all_inner_texts()]
    assert titles == ["Reward, weighted sum", "Reward: tag count", "Loss"]
    assert page.locator(".chart .js-line").count() == 6
    assert not faults
