import html
import io
import json
import re
import zipfile

from django.core.files.uploadedfile import SimpleUploadedFile

from kschool.studio.models import Draft
from kschool.studio.suggestions import A_POD

FIGURE = "story.figure.yaml"


def with_figure(author):
    author.start("story", kind="lesson")
    assert author.post("arrange/", part="story story", do="add-figure").url.endswith(f"{FIGURE}/")


def test_a_figure_is_added_edited_previewed_and_published(author):
    with_figure(author)
    assert "What to try" in author.get(f"files/{FIGURE}/").text
    author.save(("list", ["controls", "teacher"], "wang, sun"), name=FIGURE)
    assert author.problems(FIGURE) == []

    drawn = author.get("preview/story/?teacher=1", headers={"HX-Request": "true"}).text
    assert drawn.startswith("<form")
    assert "No door has this sign" in drawn
    assert f'hx-get="{author.url}preview/story/"' in drawn
    author.post("publish/")
    assert "[wang, sun]" in author.draft.latest.edition.unit.figures["story"].text


def test_a_false_caption_is_not_published(author):
    with_figure(author)
    author.save(name=FIGURE, text=author.text(FIGURE).replace("li, sun]", "li, sun, zhao]"))

    assert "teacher=zhao" in author.problems(FIGURE)[0]["message"]
    assert "This does not hold" in author.post("publish/").text
    assert author.draft.latest is None


def test_export_and_import_keep_a_figure(author):
    with_figure(author)
    archive = author.get("export/").content
    assert any(name.endswith(FIGURE) for name in zipfile.ZipFile(io.BytesIO(archive)).namelist())

    author.client.post("/studio/import/", {"files": SimpleUploadedFile("lesson.zip", archive)})
    imported = Draft.objects.exclude(pk=author.draft.pk).get()
    assert imported.folder.files[FIGURE] == author.text(FIGURE)


def test_a_figure_is_added_once_and_goes_with_its_story(author):
    with_figure(author)
    author.save(name=FIGURE, text="# mine")
    author.post("arrange/", part="story story", do="add-figure")
    assert author.text(FIGURE) == "# mine"
    assert author.get("preview/story/").status_code == 422

    author.post("arrange/", part="story story", do="remove")
    assert list(author.draft.folder.files) == ["lesson.yaml"]


def test_a_captions_facts_are_edited_in_the_form(author):
    with_figure(author)
    proof = ["captions", 0, "proof"]
    author.save(("append", proof, {"runs": A_POD}), name=FIGURE)
    assert "teacher=sun" in author.problems(FIGURE)[0]["message"]

    author.save(("condition", [*proof, 1], "pending"), name=FIGURE)
    assert author.problems(FIGURE) == []


def test_a_controls_label_and_the_boards_focus_are_edited_in_the_form(author):
    with_figure(author)
    control = ["controls", "teacher"]
    assert 'data-how="spell-out"' in author.save(name=FIGURE)["form"]
    form = html.unescape(author.save(("spell-out", control), ("spell-out", control), name=FIGURE)["form"])
    for route in ('["controls",[0],"label","en"]', '["domains"]', '["stage"]', '["plugin_names"]'):
        assert f'data-route="{route}"' in form

    label = ("prose", [*control, "label", "en"], ["Whose room", "en", "optional"])
    focus = [("text", ["domains"], "teacher"), ("text", ["stage"], "Filter"), ("text", ["about"], "zhang-san")]
    form = author.save(label, *focus, ("text", ["plugin_names"], "false"), name=FIGURE)["form"]
    assert author.problems(FIGURE) == []
    assert 'value="false" checked' in form
    assert 'value="Filter" selected' in form
    assert "Whose room" in author.get("preview/story/").text


def test_a_recaps_example_and_link_are_edited_in_the_form(author):
    author.start("recap", kind="lesson")
    form = html.unescape(author.save(name="lesson.yaml")["form"])
    button = re.search(r'data-route="\["screens",0,"example"\]" data-how="put" data-value="(.*)">', form)
    example, docs = (["screens", 0, name] for name in ("example", "docs"))
    title = ("prose", [*example, "title", "en"], ["A cache", "en"])
    author.save(("put", example, json.loads(button[1])), title, ("text", docs, "concepts/"), name="lesson.yaml")
    assert author.problems("lesson.yaml") == []

    page = author.get("preview/recap/").text
    assert "A cache" in page
    assert "https://kubernetes.io/docs/concepts/" in page
    author.save(("remove", example), name="lesson.yaml")
    assert "A cache" not in author.get("preview/recap/").text
