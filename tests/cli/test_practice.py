import pytest
import yaml

from kschool.cli import main


def generate(folder, *options):
    return main(["practice", "generate", "--language", "en", "--seed", "1", "--out", str(folder), *options])


def texts(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


def test_the_quiz_passes_the_check_and_can_be_exported(tmp_path, capsys):
    assert generate(tmp_path / "exam", "--count", "4", "--skill", "labels", "--level", "1") == 0

    assert main(["lessons", "check", str(tmp_path / "exam")]) == 0
    assert capsys.readouterr().out.splitlines()[-1] == "0 lessons, 0 exercises, 4 quiz questions, 0 problems"
    assert main(["lessons", "export", str(tmp_path / "exam")]) == 0
    assert len(list(yaml.safe_load_all(capsys.readouterr().out))) >= 4


def test_the_skills_share_the_questions_and_the_seed_fixes_them(tmp_path):
    options = ("--count", "4", "--type", "predict", "--level", "2")
    generate(tmp_path / "one", *options, "--skill", "taints", "ports")
    generate(tmp_path / "two", *options, "--skill", "ports", "--skill", "taints")
    generate(tmp_path / "other", *options, "--skill", "ports", "taints", "--seed", "2")

    names = sorted(name.partition("-")[2] for name in texts(tmp_path / "one") if name != "quiz.yaml")
    assert names == ["ports-predict-2.yaml"] * 2 + ["taints-predict-2.yaml"] * 2
    assert texts(tmp_path / "one") == texts(tmp_path / "two") != texts(tmp_path / "other")


@pytest.mark.parametrize(
    ("name", "count", "message"),
    [
        ("used", "1", "is not empty"),
        ("My Exam", "1", "small letters"),
        ("exam", "0", "from 1 to 1000"),
        ("exam", "1001", "from 1 to 1000"),
        ("used/notes", "1", "Cannot write"),
    ],
)
def test_a_bad_request_writes_nothing(tmp_path, capsys, name, count, message):
    (tmp_path / "used").mkdir()
    (tmp_path / "used" / "notes").write_text("mine")

    assert generate(tmp_path / name, "--count", count) == 2

    assert message in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["used"]
    assert texts(tmp_path / "used") == {"notes": "mine"}
