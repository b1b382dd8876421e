"""A member of staff chooses a section once, and each of the class's pages then keeps to it."""

from django.db.models import QuerySet
from django.http import HttpRequest

from kschool.classes.models import Class, Seat


class SectionFilter:
    """A page that has one in its context, as `sections`, shows the choice."""

    def __init__(self, request: HttpRequest, klass: Class) -> None:
        self.klass, self._session, self._key = klass, request.session, f"section of class {klass.pk}"
        self.names = klass.sections
        remembered = self._session.get(self._key, "")
        self.chosen: str = remembered if remembered in self.names else ""

    @property
    def seats(self) -> QuerySet[Seat]:
        return self.klass.seats.filter(section=self.chosen) if self.chosen else self.klass.seats.all()

    def neighbours(self, seat: Seat) -> tuple[Seat | None, Seat | None]:
        """These seats come before and after it. The seat itself may be in another section."""
        listed = self.seats | self.klass.seats.filter(pk=seat.pk)
        row = [None, *listed, None]
        place = row.index(seat)
        return row[place - 1], row[place + 1]

    @property
    def is_offered(self) -> bool:
        """A class that is all one section has nothing to choose."""
        if len(self.names) == 1 and not self.chosen:
            return self.klass.seats.filter(section="").exists()
        return bool(self.names)

    def choose(self, name: str) -> None:
        self.chosen = self._session[self._key] = name if name in self.names else ""
