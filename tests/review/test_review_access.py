import re
import sqlite3

import pytest

from cog_review.web import assets, card_routes, overview_routes
from cog_review.web.server import checked_url
from cog_review.words import words_in
from cogcore.cli.listening import is_our_host
from review import sources

ROUTES = [
    (method, re.sub(r"\{id\}", "1", route.path).replace("{queue}", "labelling"))
    for module in (assets, card_routes, overview_routes)
    for route in module.router.routes
    for method in route.methods
]


@pytest.fixture
def app(review, tmp_path):
    return review(sources.ladders(tmp_path / "data.jsonl"), "--taxonomy", "bloom")


def stored(app):
    with sqlite3.connect(app.db) as database:
        return database.execute("SELECT count(*) FROM decisions").fetchone()[0]


def test_no_route_works_without_a_valid_link(app):
    token = app.one.link.split("/")[-2]
    prefixes = "", "/r", "/r/", f"/r/{'0' * 32}", f"/r/{token[:-1]}", f"/r/{token}0", "/r/链接"
    assert len(ROUTES) == 10
    for method, path in [*ROUTES, ("GET", "/docs"), ("GET", "/openapi.json")]:
        for prefix in prefixes:
            response = app.client.request(method, app.url + prefix + path, data={"bloom": "apply"})
            assert response.status_code == 403, (prefix, path)
            assert "plums" not in response.text
    assert stored(app) == 0


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "elsewhere.example", "Origin": "http://elsewhere.example"},
    ],
)
def test_other_sites_cannot_post_even_with_the_link(app, headers):
    assert app.one.post("cards/1", headers, bloom="apply").status_code == 403
    assert stored(app) == 0
    ours = {"Origin": app.url, "Sec-Fetch-Site": "same-origin"}
    assert app.one.post("cards/1", ours, bloom="apply").status_code == 200
    assert stored(app) == 1


def test_a_proxys_address_is_ours_once_it_is_named():
    url = checked_url("https://Review.example.org:443/")
    assert is_our_host("review.example.org", url)
    assert is_our_host("[::1]:8765", url)
    assert not any(is_our_host(host, url) for host in ("example.org", "", "[", "localhost.example"))


def test_a_post_may_come_through_the_named_proxy(review, tmp_path):
    data = sources.ladders(tmp_path / "data.jsonl")
    app = review(data, "--taxonomy", "bloom", "--url", "https://Review.example.org:443/")
    headers = {"Host": "127.0.0.1:8765", "Origin": "https://review.example.org"}
    assert app.one.post("cards/1", headers, bloom="apply").status_code == 200


def test_resuming_remembers_the_address(review, tmp_path):
    data = sources.ladders(tmp_path / "data.jsonl")
    app = review(data, "--url", "https://review.example.org")
    for again in review(data), review(app.db):
        assert (again.url, again.visitor(app.one.link).get().status_code) == (app.url, 200)


def test_every_response_forbids_other_origins_and_hides_the_link(app):
    for response in app.one.get(), app.one.get("nowhere"), app.client.get("/"):
        assert "default-src 'none'" in response.headers["content-security-policy"]
        assert response.headers["referrer-policy"] == "strict-origin"
        assert response.headers["cache-control"] == "no-store"


def test_the_file_is_private_and_holds_no_token(app, tmp_path):
    content = b"".join(path.read_bytes() for path in tmp_path.glob("*.db*"))
    assert b"reviewer-1" in content
    assert not any(each.link.split("/")[-2].encode() in content for each in app.people.values())
    assert app.db.stat().st_mode & 0o077 == 0


def test_a_lost_link_is_replaced_and_its_decisions_stay(app, cog):
    app.one.save(1, bloom="apply")
    again = app.visitor(cog("review", "link", app.db, "Reviewer-1").stdout.split()[-1])
    assert app.one.get().status_code == 403
    assert "1 done" in again.get().text
    cog("review", "link", app.db, "reviewer-1", "--revoke")
    assert again.get().status_code == 403
    listed = cog("review", "link", app.db).stdout.splitlines()
    assert ["revoked" in line for line in listed] == [True, False, False]
    assert "reviewer-1 <small>(link revoked)" in app.arbiter.get("progress").text
    assert stored(app) == 1


def test_people_are_added_while_serving_and_keep_their_role(app, cog):
    name = "<b>王 老师</b>"
    added = app.visitor(cog("review", "link", app.db, name, "--arbiter").stdout.split()[-1])
    assert "&lt;b&gt;王 老师" in added.get().text
    assert "You are the arbiter" in added.get().text
    assert name in cog("review", "link", app.db).stdout
    assert "roles do not" in cog("review", "link", app.db, "reviewer-1", "--arbiter").stderr
    assert app.one.get().status_code == 200
    assert cog("review", "link", app.db, "\x1b[2J").exit_code == 2


@pytest.mark.parametrize(
    ("path", "form", "status"),
    [
        ("cards/1", {}, 422),
        ("cards/1", {"bloom": "guess"}, 422),
        ("cards/1", {"bloom": ["apply", "create"]}, 422),
        ("cards/1", {"bloom": "apply", "padding": "x" * 1_000_000}, 413),
        ("cards/99", {"bloom": "apply"}, 404),
        (f"cards/{10**30}", {"bloom": "apply"}, 404),
        ("cards/one", {"bloom": "apply"}, 404),
        ("language", {"language": "../en"}, 404),
    ],
)
def test_a_bad_post_is_explained_and_stores_nothing(app, path, form, status):
    response = app.one.post(path, **form)
    assert (response.status_code, stored(app)) == (status, 0)
    assert 'id="problem"' in response.text


def test_the_language_follows_the_browser_until_one_is_chosen(app):
    chinese = {"Accept-Language": "fr,zh-CN;q=0.9,en;q=0.8"}
    assert "我的任务" in app.one.get(headers=chinese).text
    chosen = app.one.post("language", language="en", page="//elsewhere.example")
    assert chosen.url == app.one.link
    assert "Your work" in app.one.get(headers=chinese).text


def test_both_languages_say_the_same_things():
    def shape(words):
        if isinstance(words, dict):
            return {name: shape(part) for name, part in words.items() if name != "report"}
        return len(words) if isinstance(words, list) else sorted(re.findall(r"\{.*?\}", words))

    assert shape(words_in("en")) == shape(words_in("zh"))
