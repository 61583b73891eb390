"""index.html, as markup. ci/deep/test_browser.py opens it in a browser."""

import json
import re
from html.parser import HTMLParser

from test_prove_ledger import HEADER, box  # noqa: F401

HOSTILE = "<img src=//x onerror=alert(1)></pre></script>\"'"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    @property
    def links(self):
        """Those to other files."""
        return [each["href"] for _, each in self.tags if each.get("href", "#")[0] != "#"]

    @property
    def functions(self):
        words = (each["data-words"].split() for _, each in self.tags if "data-words" in each)
        return {each[0]: each[-1] for each in words}


def test_it_gives_each_function_its_level_unless_the_proof_fails(box):  # noqa: F811
    page = box.root / "build" / "prove" / "index.html"
    assert box.run("prove").returncode == 0
    levels = {
        "box_hf_leaf": "trusted", "box_start_": "full", "box_first": "safe", "box_get": "full"
    }
    assert Page(page).functions == levels
    assert all(text in Page(page).text for text in ("which number", "a builtin", "the user's"))

    box.replace(HEADER, "    return hf_leaf();", "    return hf_leaf() + 1;")
    assert box.run("prove").returncode == 1
    assert Page(page).functions == {**levels, "box_get": "failed"}


def test_shards_add_up_and_a_changed_file_is_not_vouched_for(box):  # noqa: F811
    def goals(folder):
        proofs = json.loads((box.root / folder / "report.json").read_text())["proofs"]
        return {each["function"]: each["goals"] for each in proofs}

    box.run("prove", "--all-options", "--out", "whole")
    for index in (1, 2):
        box.run("prove", "--all-options", "--shard", f"{index}/2", "--out", f"parts/{index}")
    assert box.run("report", "parts", "whole", "--out", "merged").returncode == 0
    assert goals("merged") == goals("whole") and min(goals("whole").values()) > 0

    box.replace(HEADER, "    return hf_leaf();", "    return 1;")
    box.run("report", "parts", "--out", "merged")
    page = Page(box.root / "merged" / "index.html")
    assert page.functions == {} and f"{HEADER} has changed since" in page.text


def test_users_text_stays_text_and_nothing_is_fetched(bare):
    function = "/*@ assigns \\nothing; */\nint f(int x) { return x + 1; }"
    bare.write("<b>.c", f"/* {HOSTILE} */\n{function}")
    assert bare.run("prove", "<b>.c").returncode == 1
    path = bare.root / "build" / "prove" / "index.html"
    page = Page(path)
    assert HOSTILE in page.text and "<b>.c" in page.text
    assert [tag for tag, _ in page.tags].count("script") == 1
    assert not any("src" in each or each.get("href", "#")[0] != "#" for _, each in page.tags)
    assert not re.search(r"url\(|@import", path.read_text())


def test_a_campaign_draws_each_engine_and_shows_its_trace(user):
    user.plant(("    hf_item_drop(v->items[index]);\n", ""))
    assert user.run("fuzz", "--runs", 1000, "--seed", 1).returncode == 1
    page = Page(user.folder / "out" / "index.html")
    assert user.report["findings"][0]["trace"] in page.text
    curves = [each["class"] for tag, each in page.tags if tag == "polyline"]
    assert curves == ["libfuzzer", "afl", "msan"]
