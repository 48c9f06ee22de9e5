"""The rules page: what holds under one rule set, with the rulings and the house rules marked."""

from aceydeucey.app.protocol.rules import Paragraph, RulesSection, RulesTold
from aceydeucey.app.views.examples import example
from aceydeucey.narration.explanation import topics
from aceydeucey.rules import Rules


def rules_told(rules: Rules) -> RulesTold:
    return RulesTold(
        [
            RulesSection(
                topic.heading, [Paragraph(*rule) for rule in topic.rules], example(topic.name, rules)
            )
            for topic in topics(rules)
        ]
    )
