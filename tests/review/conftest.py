import re
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from cog_review.cli import serve
from cog_review.web.app import review_app


class Visitor:
    """Uses one private link, as a browser with no scripts would."""

    def __init__(self, client, link):
        self.client, self.link = client, link

    def get(self, path="", **options):
        return self.client.get(self.link + path, **options)

    def post(self, path, headers=None, **form):
        return self.client.post(self.link + path, data=form, headers=headers)

    def next(self, queue):
        """The id of the card that is served, or None."""
        found = re.search(r"/cards/(\d+)$", self.get(f"queues/{queue}").url.path)
        return found and int(found[1])

    def save(self, card, **form):
        response = self.post(f"cards/{card}", **form)
        assert response.status_code == 200, response.text
        return response

    def card_with(self, text, queue="", among=range(1, 30)):
        pages = ((card, self.get(f"cards/{card}").text) for card in among)
        return next(card for card, page in pages if text in page and f"work {queue}" in page)


@pytest.fixture
def review(cog, tmp_path, monkeypatch):
    """Runs `cog review serve` up to the point of serving, and serves its app in this process."""
    monkeypatch.chdir(tmp_path)
    served = []
    monkeypatch.setattr(serve, "run", lambda path, url, _: served.append((path, url)))

    def start(*arguments):
        result = cog("review", "serve", *arguments, "--port", 0)
        assert result.exit_code == 0, result.output
        path, url = served[-1]
        client = stack.enter_context(TestClient(review_app(path, url), base_url=url))
        people = {
            line.split()[1]: Visitor(client, line.split()[2]) for line in result.stdout.splitlines()
        }
        return SimpleNamespace(
            db=path,
            url=url,
            client=client,
            people=people,
            one=people.get("reviewer-1"),
            two=people.get("reviewer-2"),
            arbiter=people.get("arbiter"),
            visitor=lambda link: Visitor(client, link.strip()),
        )

    with ExitStack() as stack:
        yield start
