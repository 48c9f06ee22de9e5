"""What the player is asked, and what a typed line means."""

import difflib
import re

from aceydeucey.rules import Side, count_of, quoted
from aceydeucey.table import Action, ActionKind, Pair, Refused, Table, TableGame, chain_of
from aceydeucey.terminal.words import Teller

HELP = """\
Moves   res/20 enters a checker, bar/22 enters a hit one, 13/7 moves, 6/off
        bears off. res/20(4) is four alike, and 24/15 is one checker moved by
        several dice. Type one move or all of them; Tab completes.
        After a 1-2, name a double by its number: 5 or 55.
Aim     Bring all 15 from the reserve (res) round to points 6 to 1, and bear
        them off. The computer goes the other way, told in your numbers.
undo    take back what you last typed     hint    ask what to play
moves   list what can be played           board   show the board again
double  offer the cube, before throwing   finish  play out your bear-off
resign  give up; resign 2 for a gammon    quit    leave; the game is saved
fix 52  correct dice that you typed in    help    show this
dice    how to check that the dice are fair
For the rules of the game, run: aceydeucey rules"""

COMMANDS = ("undo", "moves", "hint", "board", "double", "resign", "finish", "fix", "dice", "help", "quit")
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
        "finish": bool(game.to_act and game.is_home(game.to_act)),
        "fix": table.can_correct,
        **dict.fromkeys(("hint", "resign"), not game.result),
        "undo": game.can_undo or any(map(table.can_take_back, table.setup.people)),
    }
    answers = ["yes", "no"] if game.result else list(dict.fromkeys(_ANSWERS.get(game.phase, {}).values()))
    return [*answers, *(word for word in COMMANDS if useful.get(word, True))]


def prompt_for(table: Table, teller: Teller) -> str:
    game = table.game
    side = game.to_act or Side.WHITE
    name = teller.name(side)
    throw = "type the dice" if table.setup.manual_dice else "press Enter to throw"
    now = [link for link in chain_of(game.line) if link.state == "now"] if game.line else []
    left = " ".join(str(die) for link in now for die in link.left)
    stake = game.position.stake
    questions = {
        "opening": f"Deciding dice, {' then '.join(_whose(teller, each) for each in Side)} (such as 52)",
        "dice": f"Type {_whose(teller, side, alone=False)} dice (such as 52)",
        "over": "Play again? (yes or no)" if table.standing.finished else "Press Enter for the next game",
    }
    requests = {
        "throw": f"{throw}, or double",
        "move": f"play {left}",
        "name": "name a double (1 to 6)",
        "done": "press Enter when done, or undo",
        "doubled": f"take, or drop and lose {count_of(stake, 'point')}",
        "resignation": f"accept {count_of(game.offer * stake, 'point')}, or decline",
    }
    if request := requests.get(game.phase):
        return f"{request[0].upper()}{request[1:]}> " if teller.you else f"{name}, {request}> "
    return f"{questions[game.phase]}> "


def _whose(teller: Teller, side: Side, alone: bool = True) -> str:
    if side == teller.you:
        return "yours" if alone else "your"
    return f"{teller.name(side)}'s"


def action_for(table: Table, side: Side, line: str) -> Action:
    """Return the action that `side` typed. Nothing that can lose a game is ever done by an empty line."""
    game, (word, rest) = table.game, command_of(line)
    if word == "undo":
        beyond = not game.can_undo and table.can_take_back(side)
        return Action("take-back", side) if beyond else Action("undo", side, whole=True)
    if word == "double" and not (rest and game.phase == "name"):
        # "double 6" is how a throw of 6-6 is spoken, and an offer of the cube cannot be taken back.
        if rest and game.can_double:
            dice = ", or the dice in figures, such as 66" if table.setup.manual_dice else ""
            raise Refused(f"type double on its own to offer the cube{dice}")
        return Action("double", side)
    if word == "resign":
        return Action("resign", side, score=_score(rest))
    if word == "fix":
        return Action("correct", side, dice=_dice(rest))
    if answers := _ANSWERS.get(game.phase):
        if word not in answers or rest:
            raise Refused(f"type {' or '.join(dict.fromkeys(answers.values()))}")
        return Action(answers[word], side)
    if game.phase == "done" and word in ("", "done"):
        return Action("done", side)
    if game.phase in ("opening", "throw", "dice") and word in ("", "throw"):
        return Action("throw", side, dice=_dice(rest))
    if word.isalpha() and word not in ("pass", "name", "double", "res", "reserve", "bar", "in"):
        close = difflib.get_close_matches(word, COMMANDS, n=1)
        advice = f"did you mean {close[0]}?" if close else "type help to see what there is"
        raise Refused(f"{quoted(word)} is neither a move nor a command here: {advice}")
    if game.phase in ("opening", "throw", "dice") and table.setup.manual_dice:
        return Action("throw", side, dice=_dice(line))
    if not word:
        raise Refused(_nudge(game))
    return Action("play", side, text=rest if word in ("name", "double") else line)


def _nudge(game: TableGame) -> str:
    if game.half_played:
        return f"type a move, such as {game.half_played.next_steps()[0]}, or moves to list them"
    return "type the double that you name, from 1 to 6"


def _dice(text: str) -> Pair | None:
    if not text:
        return None
    if not (found := re.fullmatch(r"\s*([0-9])[\s,-]*([0-9])\s*", text)):
        raise Refused(f"{quoted(text)} is not a throw: type two dice, such as 52")
    return int(found[1]), int(found[2])


def _score(text: str) -> int:
    if re.fullmatch("[0-9]{1,2}", text):
        return int(text)
    if text not in _SCORES:
        raise Refused("type resign, or the score that you give up, as in resign 2")
    return _SCORES[text]
