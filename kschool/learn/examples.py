"""A recap's example opens in the playground, at a place of its own, so that no other work there is touched."""

import hashlib
from contextlib import suppress
from dataclasses import replace

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from kschool.accounts.learners import learner_of
from kschool.course.screens import Example
from kschool.workbench.models import PLAYGROUND, Work
from kschool.workbench.revisions import ConcurrentSave, Precondition
from kschool.workbench.timeline import File, Start, Timeline


def open_in_playground(request: HttpRequest, example: Example) -> HttpResponse:
    """The second time, the student returns to their copy as they left it."""
    scene = example.scene
    files = [File(name, text, True) for name, text in example.manifests.items()]
    start = Timeline.of(Start(scene.cluster, scene.scheduler), files)
    start = replace(start, steps=(*scene.setup, *start.steps))
    place = "example-" + hashlib.sha256(repr((scene, example.files)).encode()).hexdigest()[:12]
    learner = learner_of(request, create=True)
    if Work.objects.of(learner, PLAYGROUND + place) is None:
        with suppress(ConcurrentSave), transaction.atomic():
            work = Work(learner=learner, key=PLAYGROUND + place)
            work.store(start, Precondition())
            work.keep_start(start)
    return redirect("workbench:place", place)
