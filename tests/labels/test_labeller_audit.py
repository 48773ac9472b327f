import json
import re

import pytest
from sklearn.metrics import cohen_kappa_score, f1_score

from cog_metrics.audit.labeller import audit_labeller
from cogcore.taxonomies import load_taxonomy
from cogcore.types import Item, Labelling
from fake_server import FakeServer

TRUTH = ["apply", "apply", "apply", "remember", "remember", "create", "analyze"]
GIVEN = ["apply", "apply", "remember", "remember", "evaluate", "create", "apply"]


@pytest.fixture
def audit(cog, jsonl):
    def run(given, *flags):
        def reply(call):
            number = int(re.search(r"Question (\d)", call.messages[0]["content"])[1])
            return json.dumps({"label": given[number], "reason": "[bold]So it seems."})

        rows = [{"question": f"Question {n}", "bloom": each} for n, each in enumerate(TRUTH)]
        with FakeServer(reply) as server:
            model = "--model", "openai:fake", "--base-url", server.url
            return cog("audit", jsonl(rows), *model, *flags).stdout

    return run


def test_the_figures_match_scikit_learn(audit):
    found = json.loads(audit(GIVEN, "--taxonomy", "bloom", "--json"))
    figures = {name: figure["value"] for name, figure in found["figures"].items()}
    assert figures == pytest.approx(
        {
            "accuracy": 4 / 7,
            "macro_f1": f1_score(TRUTH, GIVEN, average="macro"),
            "kappa": cohen_kappa_score(TRUTH, GIVEN),
        }
    )
    assert found["confusion"]["apply"] == {"apply": 2, "remember": 1}


def test_an_unreadable_reply_counts_as_wrong_and_the_table_keeps_the_order(audit):
    shown = audit(["nonsense", *GIVEN[1:]])
    assert re.search(r"accuracy +42\.9%", shown)
    assert re.search(r"remember +understand +apply +analyze +evaluate +create +\(none\)", shown)
    assert "[bold]So it seems." in shown


def test_rows_with_only_labels_audit_the_default_labeller(cog, jsonl, embedded):
    bank = jsonl([{"question": "Define a tariff.", "labels": {"bloom": "Knowledge"}}])
    found = json.loads(cog("audit", bank, "--json").stdout)
    assert (found["subject"], found["name"]) == ("labeller", "embedding (bloom)")
    assert (found["figures"]["accuracy"]["value"], found["figures"]["kappa"]["value"]) == (1, None)


def test_settings_that_name_no_labeller_audit_the_default(embedded):
    items = [Item("1", "Define a tariff.", labels={"bloom": "remember"})]
    assert audit_labeller(items, load_taxonomy("bloom"), Labelling()).name == "embedding (bloom)"


def test_a_labeller_is_not_audited_on_its_examples_or_its_own_labels(cog, jsonl, dok, embedded):
    own = jsonl([{"question": "Name a fish.", "dok": "recall"}], "own.jsonl")
    assert "nothing to audit" in cog("audit", own, "--taxonomy", dok, "--examples", own).stderr
    out = own.with_name("out.jsonl")
    cog("data", "label", jsonl([{"question": "Name a bird."}]), "--taxonomy", dok, "--out", out)
    assert "nothing to audit" in cog("audit", out, "--taxonomy", dok).stderr
