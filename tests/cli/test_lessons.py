import shutil
from pathlib import Path

import yaml

from kschool.cli import main

LESSON = Path(__file__).parents[2] / "lessons" / "04-must"


def test_the_check_gives_file_and_line_and_then_the_counts(tmp_path, capsys):
    broken = Path(shutil.copytree(LESSON, tmp_path / "04-must")) / "which-room.yaml"
    text = broken.read_text(encoding="utf-8")
    broken.write_text(text.replace("expect: $hers", "expect: $empty"), encoding="utf-8")
    line = text.splitlines().index("expect: $hers") + 1

    assert main(["lessons", "check", str(tmp_path), "--language", "en"]) == 1
    assert capsys.readouterr().out.splitlines() == [
        f"{broken}:{line}: The engine's answer is: room-1.",
        "1 lessons, 7 exercises, 0 quiz questions, 1 problems",
    ]


def test_a_missing_or_empty_folder_does_not_pass(tmp_path):
    assert main(["lessons", "check", str(tmp_path / "nowhere")]) == 1
    assert main(["lessons", "check", str(tmp_path)]) == 2


def test_the_export_is_named_scenarios(capsys):
    assert main(["lessons", "export", str(LESSON)]) == 0

    exported = list(yaml.safe_load_all(capsys.readouterr().out))
    assert len({scenario["name"] for scenario in exported}) == len(exported) > 6
    assert all(scenario["cluster"] and scenario["steps"] for scenario in exported)
