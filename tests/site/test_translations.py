import pytest
from babel.messages import Catalog, Message
from django.utils import translation

from kschool.site import catalogues, extraction

SOURCES = extraction.sources()


@pytest.fixture(scope="module", params=catalogues.folders(), ids=lambda folder: folder.parent.name)
def language(request):
    return request.param, catalogues.merged(request.param)


@pytest.mark.parametrize("area", sorted(SOURCES))
def test_every_string_is_translated(area, language):
    folder, whole = language
    catalog = catalogues.read(folder / f"{area}.po")

    assert list(extraction.faults(extraction.messages_in(SOURCES[area]), catalog, whole)) == []


def test_django_reads_the_merged_catalogue():
    with translation.override("zh-hans"):
        assert translation.gettext("Skip to the content") == "跳到正文"


@pytest.mark.parametrize(
    ("path", "area"),
    [
        ("kschool/explain/pods.py", "explain"),
        ("kschool/explain/advice/kubectl.py", "advice-kubectl"),
        ("kschool/workbench/board/characters.py", "board"),
        ("templates/board/why/pod.jinja", "board"),
        ("templates/workbench/page.html", "workbench"),
        ("kschool/cli/serve.py", "cli-serve"),
        ("templates/base.html", "site"),
    ],
)
def test_a_path_names_its_area(path, area):
    assert extraction.area_of(path) == area


@pytest.mark.parametrize(
    ("ours", "theirs", "fault"),
    [
        ("", "", "not translated"),
        ("{nodes} 已满", "", "placeholders"),
        ("`{node} 已满", "", "backticks"),
        ("{node} 已满", "{node} 满了", "another area"),
    ],
)
def test_a_faulty_translation_is_found(ours, theirs, fault):
    catalog, whole = Catalog(), Catalog()
    catalog.add("{node} is full", ours)
    whole.add("{node} is full", theirs)

    [found] = extraction.faults([Message("{node} is full")], catalog, whole)

    assert fault in found


def test_strings_are_found_in_an_indented_template(tmp_path):
    path = tmp_path / "page.html"
    path.write_text(
        '<p>\n    {% translate "One" context "c" %}\n  {% blocktranslate count n=n %}A pod{% plural %}{{ n }} pods'
        "{% endblocktranslate %}\n</p>"
    )

    found = [(message.context, message.id) for message in extraction.messages_in([path])]

    assert found == [("c", "One"), (None, ("A pod", "%(n)s pods"))]
