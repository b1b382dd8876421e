"""A figure is a small scene with controls, which stands beside a story. Every position of its controls can be run."""

from kschool.course.figures.figure import ENDING, Figure
from kschool.course.figures.moment import Moment

__all__ = ["ENDING", "Figure", "Moment"]
