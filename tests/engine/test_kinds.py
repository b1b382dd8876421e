"""A kind is declared once. These tests show that that is enough, and say what else a real kind should be given."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import kschool.engine
from kschool.engine.importing.allowed import IMPORTED_KINDS
from kschool.engine.kubectl.describers import DESCRIBERS
from kschool.engine.kubectl.printers.columns import COLUMNS
from kschool.engine.kubectl.progress import STATUS_VIEWERS
from kschool.engine.manifests.kinds import KINDS, Kind
from kschool.engine.manifests.schema import TYPES
from kschool.explain.advice.fields import field_help
from tests.builders import text

TOY_MODULE = """
from ..schema import TYPES, Field
from .kind import Kind, constants

# A real kind gets its fields from the API server, through tests/conformance/make_schema.py.
for structure, fields in {
    "Timetable": {"apiVersion": "string", "kind": "string", "metadata": "ObjectMeta", "spec": "TimetableSpec"},
    "TimetableSpec": {"replicas": "int32", "lesson": "PodTemplateSpec"},
}.items():
    TYPES[structure] = {name: Field(name, type_name) for name, type_name in fields.items()}


def check(errors, timetable):
    errors.not_negative(timetable["spec"], ("spec",), "replicas")


TIMETABLE = Kind(
    "Timetable",
    "school.example.com/v1",
    "timetables",
    ("tt",),
    pod_template=("spec", "lesson"),
    defaults={"TimetableSpec": constants(replicas=5)},
    validate=check,
    in_get_all=True,
    scalable=True,
)
"""
TERMINAL = """
import json, sys
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Command

lines, files = json.load(sys.stdin)
simulation = Simulation()
json.dump([simulation.run(Command(line, files)).output for line in lines], sys.stdout)
"""


def timetable(**spec):
    lesson = {"spec": {"containers": [{"name": "maths", "image": "algebra"}]}}
    header = {"apiVersion": "school.example.com/v1", "kind": "Timetable", "metadata": {"name": "monday"}}
    return text({**header, "spec": {"lesson": lesson, **spec}})


def run_with_toy_kind(folder, lines, files):
    """Run commands on a copy of the engine that has one more module and one more list entry."""
    engine = folder / "kschool" / "engine"
    shutil.copytree(Path(kschool.engine.__file__).parent, engine)
    (engine.parent / "__init__.py").touch()
    (engine / "manifests/kinds/toy.py").write_text(TOY_MODULE)
    listing = engine / "manifests/kinds/__init__.py"
    listing.write_text(
        listing.read_text().replace("_SIMULATED = (", "from . import toy\n_SIMULATED = (toy.TIMETABLE,", 1)
    )
    given = json.dumps([lines, files])
    done = subprocess.run([sys.executable, "-c", TERMINAL], cwd=folder, input=given, text=True, capture_output=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_toy_kind_works_after_one_module_and_one_list_entry(tmp_path):
    files = {"good.yaml": timetable(), "negative.yaml": timetable(replicas=-1), "typo.yaml": timetable(replica=1)}
    session = [
        ("apply -f negative.yaml", 'The Timetable "monday" is invalid: spec.replicas: Invalid value: -1'),
        ("apply -f typo.yaml", 'strict decoding error: unknown field "spec.replica"'),
        ("apply -f good.yaml", "timetable.school.example.com/monday created\n"),
        ("apply -f good.yaml", "timetable.school.example.com/monday unchanged\n"),
        ("get tt", "NAME     AGE\nmonday   0s\n"),
        ("get all -o name", "timetable.school.example.com/monday\n"),
        ("get timetable monday -o jsonpath=replicas={.spec.replicas}", "replicas=5"),
        ("scale tt monday --replicas=2", "monday scaled\n"),
        ("set image tt/monday maths=geometry", "monday image updated\n"),
        ("get tt monday -o jsonpath={.spec.replicas},{.spec.lesson.spec.containers[0].image}", "2,geometry"),
        ("describe tt monday", "Kind:         Timetable\n"),
        ("rollout status tt/monday", "no status viewer has been implemented for Timetable.school.example.com"),
        ("explain tt.spec", "lesson\t<PodTemplateSpec>"),
        ("api-resources --api-group=school.example.com -o name", "timetables.school.example.com\n"),
        ("delete tt monday", 'timetable.school.example.com "monday" deleted'),
        ("get tt monday", 'timetables.school.example.com "monday" not found'),
    ]

    outputs = run_with_toy_kind(tmp_path, [line for line, _ in session], files)

    for (line, expected), output in zip(session, outputs, strict=True):
        assert expected in output, line


def lacks(kind):
    """Return what the upper layers have not been told about a kind, each with where to tell them."""
    structure = f"{kind.name}Spec" if f"{kind.name}Spec" in TYPES else kind.name
    own_fields = TYPES.get(structure, {}).keys() - {"apiVersion", "kind", "metadata"}
    has = {
        "fields (run tests/conformance/make_schema.py)": kind.name in TYPES,
        "columns (kubectl/printers/columns.py)": kind.name in COLUMNS,
        "describer (kubectl/describers/__init__.py)": kind.name in DESCRIBERS,
        "rollout-status (kubectl/progress.py)": kind.name in STATUS_VIEWERS or not kind.has_rollouts,
        "explanation (explain/advice/fields.py)": any(field_help(structure, name) for name in own_fields),
        "import (importing/allowed.py)": kind.name in IMPORTED_KINDS,
    }
    return {part for part, present in has.items() if not present}


LEFT_OUT = {
    "ConfigMap": {"explanation", "import"},
    "ControllerRevision": {"describer", "explanation", "import"},
    "CSIDriver": {"describer"},
    "Event": {"describer", "explanation", "import"},
    "Namespace": {"explanation"},
    "RuntimeClass": {"describer"},
    "ServiceAccount": {"explanation"},
}
"""These kinds do without a part on purpose."""


@pytest.mark.parametrize("name", KINDS)
def test_a_kind_has_its_part_in_every_upper_layer(name):
    missing = lacks(KINDS[name])

    assert {part.split()[0] for part in missing} == LEFT_OUT.get(name, set()), f"{name} lacks {sorted(missing)}"


def test_a_kind_that_is_only_declared_lacks_every_part():
    kind = Kind("Timetable", "school.example.com/v1", "timetables", has_rollouts=True)

    parts = {part.split()[0] for part in lacks(kind)}

    assert parts == {"fields", "columns", "describer", "rollout-status", "explanation", "import"}
