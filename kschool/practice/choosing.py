"""Which question a learner gets next."""

from collections.abc import Collection
from random import Random

from kschool.course.generator import SKILLS
from kschool.course.slots import Recipe
from kschool.practice.mastery import GradedAnswer, Mastery

MIX_SIZE = 3
ANSWERS_BETWEEN = 2
"""A missed idea comes back after this many other answers."""
RECIPES = {recipe.code: recipe for recipe in Recipe.every()}


def proposed_mix(mastery: Mastery) -> list[str]:
    """The least firm of the skills that are begun come first, and then the course's next ones."""
    unfinished = [each for each in mastery.skills if not each.is_firm]
    unfinished.sort(key=lambda each: (not each.is_begun, each.points))
    return [each.skill.id for each in unfinished[:MIX_SIZE]] or list(SKILLS)


def next_recipe(mastery: Mastery, picked: Collection[str], chance: Random) -> Recipe:
    """With no skills picked, it takes the proposed mix, and a missed idea of any skill."""
    missed = _missed_and_due(mastery, picked or SKILLS)
    if missed:
        return chance.choice(_other_forms(missed, mastery.of(missed.skill).level))
    skills, last = list(picked or proposed_mix(mastery)), mastery.answers[-1:]
    skill = chance.choice([each for each in skills if not last or each != last[0].skill] or skills)
    level = mastery.of(skill).level
    suitable = [each for each in RECIPES.values() if (each.skill, each.level) == (skill, level)]
    chance.shuffle(suitable)
    ideas = {answer.idea: place for place, answer in enumerate(mastery.answers) if answer.skill == skill}
    types = {answer.type: place for place, answer in enumerate(mastery.answers)}
    return min(suitable, key=lambda each: (ideas.get(each.idea, -1), types.get(each.type, -1)))


def _missed_and_due(mastery: Mastery, skills: Collection[str]) -> GradedAnswer | None:
    """An idea stays missed until a question on it is answered rightly. The oldest miss comes first."""
    known = {(each.skill, each.idea) for each in RECIPES.values() if each.skill in skills}
    last = {(answer.skill, answer.idea): place for place, answer in enumerate(mastery.answers)}
    due = [place for idea, place in last.items() if idea in known and place < len(mastery.answers) - ANSWERS_BETWEEN]
    return next((mastery.answers[place] for place in sorted(due) if mastery.answers[place].score < 1), None)


def _other_forms(missed: GradedAnswer, level: int) -> list[Recipe]:
    """These have another type if the idea has one, and the nearest level at which it comes up."""
    forms = [each for each in RECIPES.values() if (each.skill, each.idea) == (missed.skill, missed.idea)]
    forms = [each for each in forms if each.type != missed.type] or forms
    nearest = min(abs(each.level - level) for each in forms)
    return [each for each in forms if abs(each.level - level) == nearest]
