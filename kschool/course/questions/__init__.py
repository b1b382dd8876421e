"""A type of question is a module with a Question, and a line in TYPES."""

from kschool.course.questions.base import Question
from kschool.course.questions.choice import Choice, Multiple
from kschool.course.questions.decider import Decider
from kschool.course.questions.order import Order
from kschool.course.questions.predict import Predict
from kschool.course.questions.use_kubectl import UseKubectl
from kschool.course.questions.write_yaml import WriteYaml

__all__ = ["TYPES", "Question", "UseKubectl", "WriteYaml"]

TYPES: dict[str, type[Question]] = {
    kind.type: kind for kind in (WriteYaml, UseKubectl, Predict, Decider, Choice, Multiple, Order)
}
