"""Django's sessions in the database, which every request reads, with their SQL built once."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from kschool.site import rows


class SessionStore(db.SessionStore):
    """The class's name salts the signatures, so under another name it would end every session."""

    def load(self) -> dict[str, Any]:
        session = rows.first(Session, session_key=self.session_key)
        if session and session.expire_date > timezone.now():
            return self.decode(session.session_data)
        self._session_key = None
        return {}
