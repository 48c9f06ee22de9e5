"""The rules page: what holds under one rule set, with the rulings and the house rules marked."""

from dataclasses import asdict

from aceydeucey.app.protocol.rules import Paragraph, RulesSection, RulesTold
from aceydeucey.app.views.examples import example
from aceydeucey.narration.explanation import rulings, topics
from aceydeucey.rules import Rules
from aceydeucey.text import say


def rules_told(rules: Rules) -> RulesTold:
    usual, sections = topics(Rules(rules.preset)), []
    for topic, texts in topics(rules).items():
        paragraphs = [Paragraph(text, None if text in usual[topic] else "house") for text in texts]
        paragraphs += [
            Paragraph(say(f"rules.ruling.{name}", **asdict(rules)), "ruling")
            for name in rulings(rules).get(topic, ())
        ]
        sections.append(RulesSection(say(f"rules.{topic}.heading"), paragraphs, example(topic, rules)))
    return RulesTold(sections)
