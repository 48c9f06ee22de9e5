"""The loop that lets the game run, and asks a person when it must."""

from contextlib import nullcontext

from aceydeucey.players import Player
from aceydeucey.rules import RuleError, Side, sentence
from aceydeucey.store import Unavailable
from aceydeucey.table import Action, Question, Refused, Stale, Table, answer, driving, new_seed
from aceydeucey.table.export import finished_games
from aceydeucey.terminal import fairness, hints, language
from aceydeucey.terminal.keyboard import Keyboard, on_ctrl_c
from aceydeucey.terminal.opponents import HintEngine, needs_engine
from aceydeucey.terminal.reviews import last_game_reviewed
from aceydeucey.terminal.screen import Screen
from aceydeucey.text import say


class _Leave(Exception):
    pass


class GameLoop:
    def __init__(self, table: Table, players: dict[Side, Player], *, plain: bool, fast: bool) -> None:
        self.table, self.players = table, players
        self.screen = Screen(table.setup, plain=plain, fast=fast)
        self.keyboard = Keyboard(plain=plain)
        self.hint_engine = HintEngine(table.setup.start.rules, self.screen.say)
        self._before = table  # the one that Play again has led here from
        self._finishing = False
        self._passing: Side | None = None  # who is shut out, and is not asked to throw

    def run(self) -> None:
        """Play until the player leaves. However that happens, say how to come back."""
        self.screen.say(self.screen.transcript.heading(self.table.game), style="bold")
        self.screen.say(say("terminal.welcome"), style="dim")
        try:
            if any(needs_engine(self.table.setup.seat(side)) for side in Side):
                self.hint_engine.ready()
            self.screen.recap(self.table.game)
            while True:
                self._advance()
        except (_Leave, EOFError, KeyboardInterrupt):
            pass
        finally:
            number = self.table.id
            if self.table.standing.finished:
                self.screen.say(say("terminal.saved_finished", number=number))
            else:
                self.screen.say(say("terminal.saved", number=number))

    def _advance(self) -> None:
        try:
            with on_ctrl_c(self._step_in) if self._passing else nullcontext():
                if action := self._unasked():
                    return self._act(action)
            self._ask()
        except Stale:
            self.screen.say(say("terminal.moved_on"), style="yellow")
            self._show(again=True)
        except Unavailable as error:
            self.screen.say(say("terminal.not_saved", error=error), style="red")
            line = self.keyboard.ask(f"{say('terminal.retry')}> ", self.table.game, ["quit"])
            if language.command_of(line)[0] == "quit":
                raise _Leave from None

    def _step_in(self) -> None:
        self._passing = None

    def _show(self, *, again: bool = False) -> None:
        self.screen.show(self.table, self.hint_engine.turns_to_go(self.table.game.position), again=again)

    def _act(self, action: Action) -> None:
        self.screen.tell(self.table.act(action), hurry=self._finishing)

    def _unasked(self) -> Action | None:
        """Return the next action, if it needs no person."""
        table, game = self.table, self.table.game
        self._finishing &= driving.can_finish(table, table.setup.people)
        if (passing := self._passing) and (game.result or not game.is_shut_out(passing)):
            self._passing = None
        elif passing and game.phase == "throw" and game.to_act is passing:
            return Action("throw", passing)
        if side := table.seed_due:
            return Action("seed", side, text=new_seed())
        if due := driving.next_due(table):
            return answer(self.players[due.side], due) if isinstance(due, Question) else due
        try:
            if self._finishing and (due := driving.next_in_finish(table, table.setup.people)):
                action = answer(self.hint_engine.ready(), due) if isinstance(due, Question) else due
                return driving.unless_doubling(action)
        except driving.FinishStopped as why:
            self._finishing = False
            self.screen.say(sentence(str(why)))
        # Enter has already ended the line. Between two people, it is a last chance to undo.
        if game.phase == "done" and game.to_act and game.to_act == self.screen.transcript.you:
            return Action("done", game.to_act)
        return None

    def _ask(self) -> None:
        table, screen = self.table, self.screen
        if table.game.phase != "opening":
            self._show()
        line = self.keyboard.ask(
            f"{language.prompt_for(table, screen.transcript)}> ", table.game, language.words_for(table)
        )
        try:
            self._run_command(screen.transcript.you or table.game.to_act or Side.WHITE, line)
        except Stale:
            raise
        except RuleError as error:
            screen.say(sentence(str(error)), style="yellow")

    def _run_command(self, side: Side, line: str) -> None:
        game, screen = self.table.game, self.screen
        match language.command_of(line)[0]:
            case "quit":
                raise _Leave
            case "help":
                screen.say(*say("terminal.help").splitlines())
            case "board":
                self.table.refresh()
                self._show(again=True)
            case "moves":
                screen.say(*hints.moves(game))
            case "dice":
                screen.say_unbroken(*fairness.how_to_check(self.table))
            case "hint":
                self._hint(side)
            case "review":
                self._review()
            case "stop" if self._passing:
                self._step_in()
            case word if game.result and word != "fix":
                self._go_on(side, word)
            case "finish":
                driving.check_finish(self.table, self.table.setup.people)
                self._finishing = True
            case word:
                action = language.action_for(self.table, side, line)
                if word == "fix" and action.dice and (told := screen.transcript.correction(game)):
                    screen.say(" ".join(told).strip())
                if action.kind == "throw" and language.would_pass(self.table):
                    self._passing, two = side, len(self.table.setup.people) == 2
                    screen.say(say("terminal.passing", who=screen.transcript.who(side), two=two), style="dim")
                self._act(action)

    def _hint(self, side: Side) -> None:
        game = self.table.game
        if not hints.has_a_choice(game):
            return self.screen.say(say("terminal.no_choice"))
        advice = hints.hint(game, self.hint_engine.ready().level)
        if not game.helped:
            self._act(Action("hint", side))
        return self.screen.say(*advice, style="green")

    def _review(self) -> None:
        record = finished_games(self.table if self.table.standing.results else self._before)
        self.hint_engine.ready()
        self.screen.say(say("terminal.reviewing"), style="dim")
        self.screen.say_unbroken(*last_game_reviewed(record, self.table.setup.people))

    def _go_on(self, side: Side, word: str) -> None:
        standing = self.table.standing
        if word in ("n", "no"):
            raise _Leave
        if word not in ("y", "yes", "again") and (word or standing.finished):
            raise Refused(say("terminal.game_over"))
        if standing.finished:
            self._before, self.table = self.table, self.table.rematch()
            self.screen.say(self.screen.transcript.heading(self.table.game), style="bold")
        else:
            self._act(Action("next-game", side))
