import json

import pytest

from kschool.cli import main
from kschool.course.catalog import installed

YAML, KUBECTL = "09-snoring/does-not-mind", "09-snoring/warn-the-others"
COMMANDS = "kubectl taint node dorm-2 snores=loudly:NoSchedule\nkubectl apply -f xiao-gang.yaml\n"


@pytest.fixture
def grade(tmp_path, capsys):
    def run(exercise, text, *options):
        (path := tmp_path / "answer").write_bytes(text.encode())
        status = main(["grade", exercise, str(path), "--language", "en", *options])
        return status, "".join(capsys.readouterr())

    return run


def test_the_exit_status_tells_a_pass_from_a_fail_from_no_grade(grade):
    question = installed().exercises[YAML].question()
    right, wrong = (answer.files["xiao-hua.yaml"] for answer in (question.solution, question.mistakes[0].answer))

    assert [grade(YAML, text)[0] for text in (right, wrong, "a: [")] == [0, 1, 2]
    assert json.loads(grade(YAML, wrong, "--json")[1])["score"] == 0.6667


@pytest.mark.parametrize("text", [COMMANDS, "\ufeff" + COMMANDS.replace("\n", "\r\n")])
def test_commands_are_graded_from_a_file(grade, text):
    assert grade(KUBECTL, text)[1].endswith("Passed: 100%\n")


def test_aliases_and_variables_last_from_one_command_to_the_next(grade):
    habits = "alias t='kubectl taint node'\nexport room=dorm-2\n"

    assert grade(KUBECTL, habits + COMMANDS.replace("kubectl taint node dorm-2", "t $room"))[0] == 0


def test_a_command_that_fails_is_shown_with_its_error(grade):
    status, output = grade(KUBECTL, COMMANDS.replace("dorm-2", "dorm-9"))

    assert status == 1
    assert "$ kubectl taint node dorm-9" in output
    assert 'nodes "dorm-9" not found' in output


def test_a_prediction_is_a_word(grade):
    assert [grade("04-must/which-room", word)[0] for word in ("room-1", "Pending", "")] == [0, 1, 2]


def test_an_unknown_exercise_gets_a_suggestion(grade):
    assert grade("09-snoring/does-not-mnd", "") == (
        2,
        f"kschool: There is no exercise `09-snoring/does-not-mnd`. Did you mean `{YAML}`?\n",
    )


def test_without_an_answer_the_question_is_printed(capsys):
    assert main(["grade", YAML, "--language", "zh-hans"]) == 0
    assert capsys.readouterr().out.startswith("# 给小华找张床")


def test_a_command_that_breaks_a_rule_is_refused_and_the_rest_is_graded(grade):
    status, output = grade(KUBECTL, "kubectl cordon dorm-1\n" + COMMANDS)

    assert status == 0
    assert "`kubectl cordon dorm-1` was refused" in output
