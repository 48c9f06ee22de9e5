"""The questions about a rule set."""

from aceydeucey.app.application import Application
from aceydeucey.app.handlers.registry import handles
from aceydeucey.app.lesson import taught
from aceydeucey.app.page import Page
from aceydeucey.app.protocol.rules import AskFamily, FamilyQuestions, RulesTold, TellRules
from aceydeucey.app.views.family import family_questions
from aceydeucey.app.views.rules import rules_told


@handles("guest")
def tell_rules(app: Application, page: Page, request: TellRules) -> RulesTold:
    return rules_told(taught(request.preset, request.switches))


@handles("guest")
def ask_family(app: Application, page: Page, request: AskFamily) -> FamilyQuestions:
    return family_questions(taught(request.preset, request.switches))
