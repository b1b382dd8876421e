"""Required node affinity."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from kschool.course.generator.draw import Draw
from kschool.course.generator.node_labels import Filter, Label, Labels, Term, label, required, term_in_words
from kschool.course.generator.rules import QUESTIONS, Idea, Rule, Skill, Slip, Task
from kschool.course.generator.wording import Text, say
from kschool.engine.cluster.rules import REQUIRED
from kschool.engine.manifests.selectors import Requirement


def _requiring(draw: Draw, nodes: Filter, first: Sequence[Labels], mistake: Slip, fault: Slip | None) -> Rule:
    passing, failing = nodes.traits(draw, *first)
    if draw.type == "cure" and fault:
        # The faulty rule must find no node on the board.
        faulty = Filter(nodes.labels, _terms_of(fault))
        passing, failing = ([each for each in its if not faulty.terms_met(each.labels)] for its in (passing, failing))
    admitted, refused = nodes.decoys()
    hint = _(
        "Under `affinity.nodeAffinity`, write `requiredDuringSchedulingIgnoredDuringExecution`, then "
        "`nodeSelectorTerms`, each with its `matchExpressions`."
    )
    task = Task(_requirement(nodes.terms), hint, ("node-selector", "node-affinity"), mistake, fault, admitted, refused)
    return Rule("NodeAffinity", required(nodes.terms), passing, failing, task)


def _terms_of(slip: Slip) -> list[Term]:
    terms = slip.spec["affinity"]["nodeAffinity"][REQUIRED]["nodeSelectorTerms"]
    return [[Requirement.of(each) for each in term["matchExpressions"]] for term in terms]


def _requirement(terms: Sequence[Term]) -> Text:
    if len(terms) == 1:
        return say(_("It runs only on nodes where {condition}."), condition=term_in_words(terms[0]))
    template = _("It runs only on nodes that meet at least one of these conditions: (1) {one}; (2) {other}.")
    return say(template, one=term_in_words(terms[0]), other=term_in_words(terms[1]))


def _any_value(draw: Draw) -> Rule:
    its = label(draw, 4)
    both = Slip(
        required([[its.is_(0), its.is_(1)]]),
        say(
            _(
                "Two expressions in one term must both hold, and no node has two values of `{key}`. List both "
                "values in a single expression."
            ),
            key=its.key,
        ),
    )
    only_one = Slip(
        required([[its.is_(0)]]), say(_("That shuts out the nodes with `{pair}`."), pair=f"{its.key}={its.values[1]}")
    )
    return _requiring(draw, Filter([its], [[its.is_(0, 1)]]), [{its.key: its.values[1]}], only_one, both)


def _not_in(draw: Draw) -> Rule:
    its, count = label(draw, 4), draw.between(1, 2)
    rule = Requirement(its.key, "NotIn", its.values[:count])
    listed = Slip(
        required([[Requirement(its.key, "In", its.values[count:])]]),
        say(
            _(
                "Listing the other values under `In` shuts out the nodes that have no `{key}` label. Use `NotIn` "
                "instead."
            ),
            key=its.key,
        ),
    )
    return _requiring(draw, Filter([its], [[rule]]), [{}], listed, listed)


def _presence(draw: Draw) -> Rule:
    its = label(draw)
    if draw.chance():
        reason = _("`In` accepts only the values that it lists. `Exists` accepts any value.")
        star = Slip(required([[Requirement(its.key, "In", ("any",))]]), reason)
        return _requiring(
            draw,
            Filter([its], [[Requirement(its.key, "Exists")]]),
            [],
            Slip(required([[its.is_(0)]]), reason),
            star,
        )
    reason = _(
        "`NotIn` still lets in nodes with other values of `{key}`. `DoesNotExist` shuts out every node that has the "
        "label."
    )
    mistake = Slip(required([[Requirement(its.key, "NotIn", its.values[:1])]]), say(reason, key=its.key))
    reason = _("`In` needs the label to be there, whatever value it lists. For a missing label, use `DoesNotExist`.")
    fault = Slip(required([[Requirement(its.key, "In", ("none",))]]), reason)
    return _requiring(draw, Filter([its], [[Requirement(its.key, "DoesNotExist")]]), [], mistake, fault)


def _comparison(draw: Draw) -> Rule:
    key, bound = draw.choice(("generation", "rack", "floor")), draw.between(4, 8)
    operator, step = draw.choice((("Gt", 1), ("Lt", -1)))
    its = Label(key, tuple(str(number) for number in (bound, bound + step, bound - 2 * step, bound + 3 * step)))

    def compared_with(number: int) -> list[Term]:
        return [[Requirement(key, operator, (str(number),))]]

    reason = _("That also lets in `{key}={bound}`. `{operator}` excludes the bound itself, so write `{bound}`.")
    mistake = Slip(required(compared_with(bound - step)), say(reason, key=key, bound=bound, operator=operator))
    reason = _("`{operator}` excludes the bound itself, so writing `{wrong}` shuts out the nodes with `{key}={wrong}`.")
    fault = Slip(required(compared_with(bound + step)), say(reason, key=key, wrong=bound + step, operator=operator))
    return _requiring(
        draw,
        Filter([its], compared_with(bound), unseen=[{key: str(bound + 2 * step)}]),
        [{key: str(bound)}],
        mistake,
        fault,
    )


def _condition(draw: Draw, its: Label) -> Requirement:
    """A node with the label's first value meets the condition, and one with its second does not."""
    return draw.choice([its.is_(0), its.is_(0), Requirement(its.key, "NotIn", its.values[1:2])])


def _terms_are_ored(draw: Draw) -> Rule:
    first, second = label(draw, 2), label(draw, 2)
    one, other = first.is_(0), _condition(draw, second)
    reason = _(
        "The two expressions are in one term, so a node must meet both. To accept either, give each its own term."
    )
    anded = Slip(required([[one, other]]), reason)
    meets_one = {first.key: first.values[1], second.key: second.values[0]}
    mistake = anded
    if draw.type == "cure":
        mistake = Slip(required([[other]]), _("The pod runs, but its rule now accepts only one of the two conditions."))
    return _requiring(draw, Filter([first, second], [[one], [other]]), [meets_one], mistake, anded)


def _expressions_are_anded(draw: Draw) -> Rule:
    first, second = label(draw, 2), label(draw, 2)
    one, other = first.is_(0), _condition(draw, second)
    reason = _("With two terms, meeting either is enough. To require both, put the two expressions in one term.")
    meets_one = {first.key: first.values[0], second.key: second.values[1]}
    return _requiring(
        draw, Filter([first, second], [[one, other]]), [meets_one], Slip(required([[one], [other]]), reason), None
    )


def _with_a_selector(draw: Draw) -> Rule:
    first, second = label(draw, 2), label(draw)
    expression = draw.choice([second.is_(0, 1), Requirement(second.key, "NotIn", second.values[2:])])
    nodes = Filter([first, second], [[first.is_(0), expression]], selector_keys=[first.key])
    passing, failing = nodes.traits(draw, {first.key: first.values[1], second.key: second.values[0]})
    return Rule(
        "NodeAffinity", {"nodeSelector": {first.key: first.values[0]}} | required([[expression]]), passing, failing
    )


SKILL = Skill(
    "node-affinity",
    pgettext_lazy("skill", "Node affinity"),
    "04-must",
    _(
        "Check each node against each expression. A node passes if it satisfies all the expressions of at least one "
        "term."
    ),
    (
        Idea(
            "in-takes-any-value",
            _("`In` matches if the label has any one of the listed values. A node without the label does not match."),
            _any_value,
            tempts_pending=True,
        ),
        Idea(
            "missing-label-passes-not-in",
            _(
                "`NotIn` rules out only the nodes whose label has one of the listed values. A node without the label "
                "passes."
            ),
            _not_in,
            tempts_pending=True,
        ),
        Idea(
            "exists-ignores-values",
            _("`Exists` and `DoesNotExist` look only at the key, whatever its value."),
            _presence,
            tempts_pending=True,
        ),
        Idea(
            "comparisons-are-strict",
            _(
                "`Gt` and `Lt` compare whole numbers. A value equal to the bound fails, and so does a node without "
                "the label."
            ),
            _comparison,
            2,
        ),
        Idea(
            "terms-are-ored",
            _("The items of `nodeSelectorTerms` are ORed, so a node needs to meet only one of them."),
            _terms_are_ored,
            2,
            tempts_pending=True,
        ),
        Idea(
            "expressions-are-anded",
            _("The expressions within one term are ANDed, so a node must meet them all."),
            _expressions_are_anded,
            2,
            (*QUESTIONS, "write"),
        ),
        Idea(
            "selector-and-affinity",
            _("A pod that has both `nodeSelector` and required node affinity needs a node that meets both."),
            _with_a_selector,
            2,
            QUESTIONS,
        ),
    ),
    companions=("taints", "resources", "ports", "anti-affinity"),
)
