from hypothesis import given, settings
from hypothesis import strategies as st

from kschool.engine.cluster import Cluster, Key
from kschool.engine.manifests.selectors import Selector
from tests.builders import manifest

KIND = "PodDisruptionBudget"
WORDS = st.sampled_from("abc")
LABELS = st.dictionaries(WORDS, WORDS)
EXPRESSIONS = st.fixed_dictionaries(
    {
        "key": WORDS,
        "operator": st.sampled_from(["In", "NotIn", "Exists", "DoesNotExist"]),
        "values": st.lists(WORDS, min_size=1, max_size=3),
    }
)
SELECTORS = st.none() | st.fixed_dictionaries(
    {}, optional={"matchLabels": LABELS, "matchExpressions": st.lists(EXPRESSIONS, max_size=2)}
)


@settings(max_examples=100, derandomize=True, database=None)
@given(st.lists(st.tuples(WORDS, SELECTORS, st.booleans()), max_size=8), LABELS)
def test_the_index_finds_what_trying_every_selector_finds(writes, labels):
    forks = [Cluster()]
    for name, selector, removes in writes:
        forks.append(cluster := forks[-1].fork())
        if removes and cluster.get(key := Key(KIND, "default", name)):
            cluster.remove(key)
        else:
            cluster.put(manifest(KIND, name, namespace="default", spec={"selector": selector}))

    for cluster in forks:
        expected = [each for each in cluster.all(KIND) if Selector.of(each["spec"]["selector"]).matches(labels)]
        assert sorted(map(Key.of, cluster.selecting(KIND, "default", labels))) == sorted(map(Key.of, expected))
        assert cluster.selecting(KIND, "other", labels) == []
