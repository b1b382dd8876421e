"""`runs`: every one of these pods runs on such nodes, or with `count` just so many do."""

from kschool.course.goals.terms import Count, Group, Place, Run, count_mismatch, describe_status
from kschool.course.prose import Prose
from kschool.course.reading import Fields


class Runs:
    def __init__(self, fields: Fields) -> None:
        self.pods, self.place = Group.read(fields["runs"]), Place.read(fields)
        self.count = fields.optional("count", Count.read, None)

    def miss(self, run: Run) -> Prose | None:
        pods = self.pods.pods(run)
        misplaced = self.place.misplaced(pods, run)
        if self.count:
            return count_mismatch(len(pods) - len(misplaced), self.count)
        return describe_status(misplaced[0]) if misplaced else self.pods.absent(pods)
