"""What the player is asked, and what a typed line means."""

import difflib
import re

from aceydeucey.narration.narrator import Narrator
from aceydeucey.rules import Side, quoted
from aceydeucey.rules.wording import either
from aceydeucey.table import Action, ActionKind, Pair, Refused, Table, TableGame, chain_of, driving
from aceydeucey.text import Message, say

COMMANDS = (
    "undo",
    "moves",
    "hint",
    "review",
    "board",
    "double",
    "resign",
    "finish",
    "fix",
    "dice",
    "help",
    "quit",
)
_ANSWERS: dict[str, dict[str, ActionKind]] = {
    "doubled": {"take": "take", "drop": "drop", "pass": "drop"},
    "resignation": {"accept": "accept", "decline": "decline"},
}
_SYNONYMS = {"u": "undo", "?": "help", "q": "quit", "exit": "quit", "show": "board", "roll": "throw"}
_SCORES = {"": 1, "single": 1, "gammon": 2, "backgammon": 3}


def command_of(line: str) -> tuple[str, str]:
    """Return a line's first word, and the rest."""
    word, _, rest = " ".join(line.lower().split()).partition(" ")
    return _SYNONYMS.get(word, word), rest


def words_for(table: Table) -> list[str]:
    """Return the words that are of use now."""
    game = table.game
    useful = {
        "moves": game.phase in ("move", "name"),
        "double": game.can_double,
        "finish": driving.can_finish(table, table.setup.people),
        "fix": table.can_correct,
        "review": bool(table.standing.results),
        **dict.fromkeys(("hint", "resign"), not game.result),
        "undo": game.can_undo or any(map(table.can_take_back, table.setup.people)),
    }
    answers = ["yes", "no"] if game.result else list(dict.fromkeys(_ANSWERS.get(game.phase, {}).values()))
    return [*answers, *(word for word in COMMANDS if useful.get(word, True))]


def would_pass(table: Table) -> bool:
    """Say whether a throw now makes its player's turns pass by themselves. Real dice have to be typed in."""
    game = table.game
    return game.phase == "throw" and game.is_shut_out(game.position.turn) and not table.setup.manual_dice


def prompt_for(table: Table, narrator: Narrator) -> str:
    game, who = table.game, narrator.who(table.game.to_act or Side.WHITE)
    if game.phase in ("opening", "dice", "over"):
        white, black = map(narrator.who, Side)
        finished = table.standing.finished
        return say(f"terminal.prompt.{game.phase}", who=who, white=white, black=black, finished=finished)
    now = [stage for stage in chain_of(game.line) if stage.state == "now"] if game.line else []
    left, stake = " ".join(str(die) for stage in now for die in stage.left), game.position.stake
    manual, offered = table.setup.manual_dice, game.offer * stake
    asked = "shut_out" if would_pass(table) else game.phase
    request = Message(f"terminal.request.{asked}", manual=manual, left=left, stake=stake, offered=offered)
    return say(
        "terminal.prompt.to_you" if narrator.you else "terminal.prompt.to_name", who=who, request=request
    )


def action_for(table: Table, side: Side, line: str) -> Action:
    """Return the action that `side` typed. Nothing that can lose a game is ever done by an empty line."""
    game, (word, rest) = table.game, command_of(line)
    if word == "undo":
        beyond = not game.can_undo and table.can_take_back(side)
        return Action("take-back", side) if beyond else Action("undo", side, whole=True)
    if word == "double" and not (rest and game.phase == "name"):
        # "double 6" is how a throw of 6-6 is spoken, and an offer of the cube cannot be taken back.
        if rest and game.can_double:
            raise Refused(say("terminal.double_alone", manual=table.setup.manual_dice))
        return Action("double", side)
    if word == "resign":
        return Action("resign", side, score=_score(rest))
    if word == "fix":
        return Action("correct", side, dice=_dice(rest))
    if answers := _ANSWERS.get(game.phase):
        if word not in answers or rest:
            raise Refused(say("terminal.type_answer", answers=either([*dict.fromkeys(answers.values())])))
        return Action(answers[word], side)
    if game.phase == "done" and word in ("", "done"):
        return Action("done", side)
    if game.phase in ("opening", "throw", "dice") and word in ("", "throw"):
        return Action("throw", side, dice=_dice(rest))
    if word.isalpha() and word not in ("pass", "name", "double", "res", "reserve", "bar", "in"):
        close = difflib.get_close_matches(word, COMMANDS, n=1)
        key = "terminal.did_you_mean" if close else "terminal.unknown_word"
        raise Refused(say(key, word=quoted(word), close="".join(close)))
    if game.phase in ("opening", "throw", "dice") and table.setup.manual_dice:
        return Action("throw", side, dice=_dice(line))
    if not word:
        raise Refused(_what_to_type(game))
    return Action("play", side, text=rest if word in ("name", "double") else line)


def _what_to_type(game: TableGame) -> str:
    if game.half_played:
        return say("terminal.type_move", example=game.half_played.next_steps()[0])
    return say("terminal.type_double")


def _dice(text: str) -> Pair | None:
    if not text:
        return None
    if not (found := re.fullmatch(r"\s*([0-9])[\s,-]*([0-9])\s*", text)):
        raise Refused(say("terminal.not_a_throw", text=quoted(text)))
    return int(found[1]), int(found[2])


def _score(text: str) -> int:
    if re.fullmatch("[0-9]{1,2}", text):
        return int(text)
    if text not in _SCORES:
        raise Refused(say("terminal.type_score"))
    return _SCORES[text]
