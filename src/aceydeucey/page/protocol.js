// Written by `make protocol` from app/protocol/. Do not edit.
/**
 * @typedef {"w" | "b"} Side
 * @typedef {{claimable: boolean, why: string, opens: string | null}} Absence
 * @typedef {{type: "act", table: number, seq: number, kind: "accept" | "correct" | "decline" | "done" | "double" |
 *   "drop" | "hint" | "move" | "name" | "play" | "resign" | "seed" | "take" | "take-back" | "throw" | "undo", moves?:
 *   Move[], dice?: number[] | null, double?: number, text?: string, score?: number, side?: Side | null, id?: string |
 *   null}} Act
 * @typedef {{mine: boolean, theirs: boolean}} Agreement
 * @typedef {{type: "coach", table: number, agree: boolean, id?: string | null}} AllowHelp
 * @typedef {{undo: boolean, take_back: boolean, double: boolean, finish: boolean, hint: boolean}} Allowed
 * @typedef {{type: "analysis", position: string, level?: "expert" | "master", id?: string | null}} Analyse
 * @typedef {{options: OptionView[], summary: string}} Analysis
 * @typedef {{type: "answer", id: string | null, value: unknown | null}} Answer
 * @typedef {{table: number | null}} Arrived
 * @typedef {{type: "absence", table: number, id?: string | null}} AskAbsence
 * @typedef {{type: "daily", today: string, id?: string | null}} AskDaily
 * @typedef {{type: "drill", theme: "blocks" | "cube" | "entering" | "hitting" | "naming" | "race", today: string, id?:
 *   string | null}} AskDrill
 * @typedef {{type: "family", preset: string, switches: string[], id?: string | null}} AskFamily
 * @typedef {{type: "hint", table: number, id?: string | null}} AskHint
 * @typedef {{type: "replies", position: string, side: Side, jacoby?: boolean, crawford?: boolean, id?: string | null}}
 *   AskReplies
 * @typedef {{type: "tutor", table: number, action: "done" | "double" | "drop" | "take" | "throw", id?: string | null}}
 *   AskTutor
 * @typedef {{type: "verdict", position: string, play: string, level?: "expert" | "master", jacoby?: boolean, crawford?:
 *   boolean, id?: string | null}} AskVerdict
 * @typedef {{type: "weaknesses", id?: string | null}} AskWeaknesses
 * @typedef {{table: number, seq: number, id?: string | null}} AtTable
 * @typedef {{side: Side, scene: Scene, choices: Choices | null, namings: Naming[], answers: string[], play: string,
 *   description: string}} AttemptView
 * @typedef {{type: "backup", id?: string | null}} BackUp
 * @typedef {{kind: "cube" | "declined" | "end" | "lost" | "name" | "opening" | "stage" | "step" | "throw" | "undo",
 *   side: Side | null, scene: Scene, say: string, caption: string, move: Move | null, dice: number[], draw: number |
 *   null, automatic: boolean, tips: Tip[]}} Beat
 * @typedef {{type: "cancel", request: string, id?: string | null}} Cancel
 * @typedef {{levels: string[], presets: Record<string, string>, switches: Record<string, Switch>, cubeless: string[],
 *   longest_name: number, most_rule_sets: number}} Catalogue
 * @typedef {{type: "settings", changes: Partial<Settings>, id?: string | null}} ChangeSettings
 * @typedef {{lines: ChatLine[]}} Chat
 * @typedef {{mine: boolean, text: string, reaction: "good-game" | "hello" | "nice-throw" | "ouch" | "thanks" |
 *   "well-played" | null, new: boolean}} ChatLine
 * @typedef {{routes: Move[][], pairs: Move[][], alike: Move[][]}} Choices
 * @typedef {{type: "claim", table: number, id?: string | null}} Claim
 * @typedef {{text: string, end: string, win: number, marks: ReasonMark[]}} ComparedPlay
 * @typedef {{side: Side | null, which: string, undoes: string}} Correction
 * @typedef {{type: "dice", table: number, id?: string | null}} CountDice
 * @typedef {{value: number, owner: Side | null}} Cube
 * @typedef {{puzzle: Puzzle, difficulty: "easy" | "hard" | "medium" | null, tries: Tried[], tries_left: number, streak:
 *   number, longest_streak: number, played: number, solved: number}} DailyView
 * @typedef {{type: "decline-again", table: number, id?: string | null}} DeclineAgain
 * @typedef {{type: "declined", table: number, name: string}} Declined
 * @typedef {{game: number, version: number, hash: string, seeds: Record<Side, string>, secret: string | null, due: Side
 *   | null, drawn: number[][]}} DiceCheck
 * @typedef {{sides: Record<Side, Throws>}} DiceStatistics
 * @typedef {{face: number, state: "lost" | "ready" | "used"}} Die
 * @typedef {{type: "picture", position: string, id?: string | null}} DrawPicture
 * @typedef {{puzzles: Puzzle[]}} Drill
 * @typedef {{type: "edit", checkers: Record<Side, number[]>, turn: Side, stage: string, preset: string, switches:
 *   string[], cube: Cube | null, match: MatchScore | null, id?: string | null}} EditPosition
 * @typedef {{text: string, checkers: Record<Side, number[]>, cube: Cube | null, turn: Side, dice: number[], stage:
 *   string, stages: OfferedStage[], preset: string, switches: string[], match: MatchScore | null, pips: Record<Side,
 *   number>, spares_in_reserve: boolean, start: string, fault: string, notice: string | null, ids: PositionIds | null}}
 *   EditedPosition
 * @typedef {{type: "engine", trouble: string}} EngineTrouble
 * @typedef {{checkers: Record<Side, number[]>, arrows: Move[], chain: StageView[], caption: string}} Example
 * @typedef {{type: "explain", table: number, seq: number, from: number | null, to: number | null, id?: string | null}}
 *   Explain
 * @typedef {{type: "record", table: number, kind?: "mat" | "txt", games?: number, id?: string | null}} Export
 * @typedef {{text: string, chosen: boolean, preset: string, switches: string[], example: Example}} FamilyAnswer
 * @typedef {{name: string, text: string, answers: FamilyAnswer[]}} FamilyQuestion
 * @typedef {{questions: FamilyQuestion[]}} FamilyQuestions
 * @typedef {{name: string, media_type: string, text: string}} File
 * @typedef {{type: "finish", table: number, seq: number, id?: string | null}} Finish
 * @typedef {{name: string, connected: boolean, coach: Agreement, again: Agreement, matches: Record<Side, number> |
 *   null, next: number | null}} Friend
 * @typedef {{type: "again", table: number, name: string, rematch: boolean, begun: boolean}} FriendWaits
 * @typedef {{opponent: "computer" | "person", level: string, white: string, black: string, preset: string, switches:
 *   string[], match: number, cube: boolean, manual_dice: boolean}} GameOptions
 * @typedef {{result: string, summary: string, figures: Record<string, string[]>, worst: Worst[], number: number,
 *   stored: number | null, level: "expert" | "master", start_win: number, moments: MomentView[]}} GameReview
 * @typedef {{levels: LevelTally[], tables: ListedTable[], more: boolean, any_removed: boolean}} Games
 * @typedef {{from: number | null, to: number | null}} Gesture
 * @typedef {{devices: PairedDevice[], seats: MovedSeat[], links: UnusedLink[]}} Granted
 * @typedef {{options: OptionView[]}} Hint
 * @typedef {{files: ListedImport[]}} Imports
 * @typedef {{id: number, to: string, terms: string, made: string, expires: string, table: number | null}} Invitation
 * @typedef {{invitations: Invitation[]}} Invitations
 * @typedef {{type: "invite", name: string, to?: string, setup?: GameOptions, coach?: boolean, id?: string | null}}
 *   Invite
 * @typedef {{type: "leave", id?: string | null}} Leave
 * @typedef {{chapter: number, titles: string[], text: string, state: "missed" | "passed" | "playing", arrows: Move[]}}
 *   Lesson
 * @typedef {{level: string, won: number, lost: number, helped: number}} LevelTally
 * @typedef {{id: number, url: string, qr: QrCode, expires: string, reach: "internet" | "machine" | "network" | "none",
 *   note: string, warns: boolean}} Link
 * @typedef {{type: "friends-seat", table: number, id?: string | null, have?: string}} LinkFriendsSeat
 * @typedef {{kind: "invitation" | "pairing" | "seat", state: "done" | "open" | "yours", table: number | null, name:
 *   string, coach: boolean, host: string, terms: string, rules: RuleText[], warning: string}} LinkPreview
 * @typedef {{id?: string | null, have?: string}} LinkRequest
 * @typedef {{token: string}} LinkToken
 * @typedef {{token: string, name?: string, coach?: boolean, claim?: string | null}} LinkUse
 * @typedef {{type: "candidates", review: number, decision: number, id?: string | null}} ListCandidates
 * @typedef {{type: "chat", table: number, id?: string | null}} ListChat
 * @typedef {{type: "games", page?: number, removed?: boolean, id?: string | null}} ListGames
 * @typedef {{type: "granted", id?: string | null}} ListGranted
 * @typedef {{type: "imports", id?: string | null}} ListImports
 * @typedef {{type: "invitations", id?: string | null}} ListInvitations
 * @typedef {{type: "ratings", id?: string | null}} ListRatings
 * @typedef {{type: "seals", table: number, id?: string | null}} ListSeals
 * @typedef {{id: number, name: string, added: string, players: string, terms: string, score: string}} ListedImport
 * @typedef {{kind: "play" | "remark" | "result", game: number, side: Side, dice: string, text: string, heading:
 *   string}} ListedLine
 * @typedef {{id: number, players: string, terms: string, updated: string, outcome: string, finished: boolean, friend:
 *   boolean, mat: boolean, open: OpenWithFriend | null}} ListedTable
 * @typedef {{type: "look", line: number, whole_turn: boolean, id?: string | null}} LookBack
 * @typedef {{recent: number, earlier: number, themes: WeaknessView[]}} LossByTheme
 * @typedef {{length: number, score: number[], crawford: boolean}} MatchScore
 * @typedef {{role: "guest" | "member" | "owner", reach: "internet" | "machine" | "network" | "none", club: boolean,
 *   name: string, shared_from_page: boolean}} Me
 * @typedef {{seen: number, expected: number, deviation: number}} Measure
 * @typedef {Answer | Declined | EngineTrouble | FriendWaits | Paired | Past | Presence | Progress | Refusal | Revoked |
 *   Said | Seated | SettingsChanged | SharingChanged | TableChanged | TurnsLeft | Unseated | Welcome | YourTurn}
 *   Message
 * @typedef {{position: PositionView, side: Side, made: OptionView, best: OptionView, forced: boolean, warns: boolean,
 *   split: string, line: number, luck: string, white_wins: number, stakes: string}} MomentView
 * @typedef {{from: number, to: number, die: number, hit: boolean}} Move
 * @typedef {{type: "move-seat", table: number, id?: string | null, have?: string}} MoveSeat
 * @typedef {{table: number, name: string}} MovedSeat
 * @typedef {{kind: "move" | "name" | "play", moves?: Move[], double?: number, text?: string}} Moving
 * @typedef {{name: string, preset: string, switches: string[]}} NamedRules
 * @typedef {{double: number, moves: number, complement: number, complement_moves: number, again: boolean}} Naming
 * @typedef {{type: "new", setup: GameOptions, id?: string | null}} NewGame
 * @typedef {{table: number}} NewTable
 * @typedef {{type: "puzzles", today: string, id?: string | null}} NextPuzzle
 * @typedef {{code: string, kind: "roll" | "thrown" | "name" | "named" | "complement" | "doubled" | "dropped" | "won",
 *   dice: number[], again: boolean}} OfferedStage
 * @typedef {{type: "open", table: number, id?: string | null}} Open
 * @typedef {{type: "lesson", chapter: number, id?: string | null}} OpenLesson
 * @typedef {{name: string, turn: "asked" | "asking" | "theirs" | "yours"}} OpenWithFriend
 * @typedef {{text: string, dice: number[], checkers: Record<Side, number[]>, arrows: Move[], marks: ReasonMark[]}}
 *   OptionStage
 * @typedef {{text: string, end: string, named: number | null, win: number, gammons: number[], loss: number, mark:
 *   "blunder" | "doubtful" | "mistake" | null, reason: string, why: Why | null, stages: OptionStage[]}} OptionView
 * @typedef {{result: string, summary: string, figures: Record<string, string[]>, worst: Worst[]}} Overview
 * @typedef {{type: "pair", id?: string | null, have?: string}} PairDevice
 * @typedef {{type: "paired"}} Paired
 * @typedef {{id: number, name: string, current: boolean, created: string, seen: string}} PairedDevice
 * @typedef {{text: string, mark: "house" | "ruling" | null}} Paragraph
 * @typedef {{type: "past", line: number, whole_turn: boolean, before: Scene, beats: Beat[], after: Scene, terms:
 *   string, score: Record<Side, number>, id: string | null}} Past
 * @typedef {{type: "ping", id?: string | null}} Ping
 * @typedef {{type: "again", table: number, seq: number, id?: string | null}} PlayAgain
 * @typedef {{type: "play-from", position: string, id?: string | null}} PlayFrom
 * @typedef {{xgid: string, gnubg: string, note: string | null}} PositionIds
 * @typedef {{text: string, checkers: Record<Side, number[]>, cube: Cube | null, turn: Side, dice: number[]}}
 *   PositionView
 * @typedef {{type: "presence", table: number, connected: boolean}} Presence
 * @typedef {{type: "progress", id: string | null, fraction: number, value: unknown | null}} Progress
 * @typedef {{text: string, checkers: Record<Side, number[]>, cube: Cube | null, turn: Side, dice: number[], task:
 *   string, terms: string, own: boolean, missed: boolean, run: number}} Puzzle
 * @typedef {{verdict: VerdictView, back_in: number | null}} PuzzleTried
 * @typedef {{solved: number, total: number, own_left: number, due: Puzzle | null}} PuzzlesView
 * @typedef {{size: number, path: string}} QrCode
 * @typedef {{table: number, game: number, rating: number, word: string, helped: boolean}} RatedGame
 * @typedef {{games: RatedGame[], recent: RecentRating | null, words: Record<string, number>, unrated: number[], set_up:
 *   number}} Ratings
 * @typedef {{type: "position", text?: string | null, id?: string | null}} ReadPosition
 * @typedef {{place: number, kind: "better" | "opposing" | "worse"}} ReasonMark
 * @typedef {{games: number, rating: string}} RecentRating
 * @typedef {{names: Record<Side, string>, level: "expert" | "master", sides: (Side)[], games: GameReview[], whole:
 *   Overview | null, in_match: boolean, decided: boolean, jacoby: boolean, crawford: boolean, file: number | null,
 *   problems: string[], notes: string[]}} RecordReview
 * @typedef {{type: "refused", id: string | null, kind: "cancelled" | "fault" | "forbidden" | "invalid" | "limit" |
 *   "malformed" | "not-found" | "stale" | "stranger" | "unavailable", reason: string}} Refusal
 * @typedef {{type: "remove", table: number, removed: boolean, id?: string | null}} Remove
 * @typedef {{type: "remove-import", file: number, id?: string | null}} RemoveImport
 * @typedef {{checkers: Record<Side, number[]>, cube: Cube | null, thrower: Side, worth: number, throws: Reply[]}}
 *   Replies
 * @typedef {{dice: number[], text: string, arrows: Move[], hits: boolean, win: number, worth: number}} Reply
 * @typedef {Act | AllowHelp | Analyse | AskAbsence | AskDaily | AskDrill | AskFamily | AskHint | AskReplies | AskTutor
 *   | AskVerdict | AskWeaknesses | BackUp | Cancel | ChangeSettings | Claim | CountDice | DeclineAgain | DrawPicture |
 *   EditPosition | Explain | Export | Finish | Invite | Leave | LinkFriendsSeat | ListCandidates | ListChat | ListGames
 *   | ListGranted | ListImports | ListInvitations | ListRatings | ListSeals | LookBack | MoveSeat | NewGame |
 *   NextPuzzle | Open | OpenLesson | PairDevice | Ping | PlayAgain | PlayFrom | ReadPosition | Remove | RemoveImport |
 *   Restore | ReviewFile | ReviewImport | ReviewTable | Revoke | RollOut | Say | Share | SumUp | TakeSeatBack |
 *   TellRules | TryDaily | TryPlay | TryPuzzle | Withdraw} Request
 * @typedef {{score: number, label: string}} Resignation
 * @typedef {{type: "restore", content: Blob, id?: string | null}} Restore
 * @typedef {{report: string[]}} Restored
 * @typedef {{title: string, points: number, why: string, standing: string, final: boolean, played_out: boolean}}
 *   ResultView
 * @typedef {{type: "review-file", content: Blob, name?: string, level?: "expert" | "master", id?: string | null}}
 *   ReviewFile
 * @typedef {{type: "review-import", file: number, level?: "expert" | "master", id?: string | null}} ReviewImport
 * @typedef {{type: "review", table: number, level?: "expert" | "master", id?: string | null}} ReviewTable
 * @typedef {{type: "revoke", device: number, id?: string | null}} Revoke
 * @typedef {{type: "revoked"}} Revoked
 * @typedef {{type: "rollout", position: string, plays?: string[], jacoby?: boolean, crawford?: boolean, id?: string |
 *   null}} RollOut
 * @typedef {{options: RolloutRow[], games: number, conclusion: string, side: Side, match: boolean}} RolloutFigures
 * @typedef {{play: string, win: number | null, value: number, interval: number}} RolloutRow
 * @typedef {{name: string, text: string}} RuleText
 * @typedef {{title: string, paragraphs: Paragraph[], example: Example}} RulesSection
 * @typedef {{sections: RulesSection[]}} RulesTold
 * @typedef {{type: "said", table: number, line: ChatLine}} Said
 * @typedef {{type: "say", table: number, text?: string, reaction?: "good-game" | "hello" | "nice-throw" | "ouch" |
 *   "thanks" | "well-played" | null, id?: string | null}} Say
 * @typedef {{checkers: Record<Side, number[]>, pips: Record<Side, number>, cube: Cube | null, side: Side, chain:
 *   StageView[], loss: string, trail: Trail | null}} Scene
 * @typedef {{games: DiceCheck[]}} Seals
 * @typedef {{name: string, level: string, here: boolean, you: boolean}} SeatView
 * @typedef {{type: "seated", invitation: number, table: number, name: string}} Seated
 * @typedef {{setup: GameOptions, rule_sets: NamedRules[], board: "felt" | "inlaid" | "midnight", theme: "dark" |
 *   "light" | "system", speed: "fast" | "instant" | "normal" | "slow", sound: boolean, mirrored: boolean, face_to_face:
 *   boolean, tap_chooses: boolean, auto_throw: boolean | null, auto_forced: boolean, tutor: boolean, mute_chat:
 *   boolean, letter_keys: boolean, tips_seen: string[]}} Settings
 * @typedef {{type: "settings", changes: Partial<Settings>}} SettingsChanged
 * @typedef {{type: "share", on: boolean, id?: string | null}} Share
 * @typedef {{type: "sharing", reach: "internet" | "machine" | "network" | "none", shared_from_page: boolean}}
 *   SharingChanged
 * @typedef {{kind: "again" | "complement" | "name" | "named" | "thrown", state: "done" | "lost" | "next" | "now", dice:
 *   Die[]}} StageView
 * @typedef {{type: "sum-up", table: number, id?: string | null}} SumUp
 * @typedef {{lines: string[]}} Summary
 * @typedef {{description: string, presets: string[], excludes: string | null}} Switch
 * @typedef {{type: "view", view: View, beats: Beat[], lines_kept: number, reply: boolean, id: string | null}}
 *   TableChanged
 * @typedef {{type: "take-seat-back", table: number, id?: string | null}} TakeSeatBack
 * @typedef {{type: "rules", preset: string, switches: string[], id?: string | null}} TellRules
 * @typedef {{throws: number, doubles: Measure, acey_deuceys: Measure, pips: Measure}} Throws
 * @typedef {{key: string, text: string}} Tip
 * @typedef {{side: Side, moves: Move[]}} Trail
 * @typedef {{play: string, mark: "blunder" | "doubtful" | "mistake" | null}} Tried
 * @typedef {{type: "try-daily", today: string, play: string, id?: string | null}} TryDaily
 * @typedef {{type: "attempt", position: string, actions: Moving[], explain?: Gesture | null, id?: string | null}}
 *   TryPlay
 * @typedef {{type: "try-puzzle", position: string, play: string, today: string, id?: string | null}} TryPuzzle
 * @typedef {{type: "turns", seq: number, turns: Record<Side, number | null>}} TurnsLeft
 * @typedef {{type: "unseated", table: number}} Unseated
 * @typedef {{id: number, table: number | null, from_terminal: boolean, expires: string}} UnusedLink
 * @typedef {{position: PositionView, side: Side, made: OptionView, best: OptionView, forced: boolean, warns: boolean,
 *   split: string}} VerdictView
 * @typedef {{table: number, created: string, seq: number, game: number, mine: (Side)[], near: Side, seats: Record<Side,
 *   SeatView>, terms: string, score: Record<Side, number> | null, scene: Scene, phase: "dice" | "done" | "doubled" |
 *   "move" | "name" | "opening" | "over" | "resignation" | "throw" | "wait", side: Side, choices: Choices | null,
 *   namings: Naming[], can: Allowed, helped: boolean, manual: boolean, correction: Correction | null, shut_out: Side |
 *   null, resignations: Resignation[], offer: string, result: ResultView | null, lines: ListedLine[], position: string,
 *   description: string, dice_check: DiceCheck | null, friend: Friend | null, lesson: Lesson | null}} View
 * @typedef {{theme: "blocks" | "cube" | "entering" | "hitting" | "naming" | "race", points: number, marked: number,
 *   before: number | null, change: "better" | "unclear" | "worse" | null}} WeaknessView
 * @typedef {{unaided: LossByTheme | null, helped: LossByTheme | null}} WeaknessesView
 * @typedef {{type: "welcome", me: Me, settings: Settings, catalogue: Catalogue, unfinished: number | null, asking:
 *   FriendWaits[], cut_off: string[], version: string}} Welcome
 * @typedef {{side: Side, topic: "anchor" | "blocking" | "complement" | "enter" | "entering" | "escape" | "gammon" |
 *   "gaps" | "high" | "hit" | "hitting" | "home" | "last" | "linger" | "name" | "outside" | "pair" | "points" | "shots"
 *   | "spare" | "spread" | "stay" | "wall" | null, better: ComparedPlay, other: ComparedPlay}} Why
 * @typedef {{type: "withdraw", link: number, id?: string | null}} Withdraw
 * @typedef {{side: Side, game: number, moment: number}} Worst
 * @typedef {{type: "turn", table: number, name: string}} YourTurn
 * @typedef {{"absence": Absence, "analysis": Analysis, "attempt": AttemptView, "backup": File, "candidates": Hint,
 *   "chat": Chat, "claim": null, "daily": DailyView, "decline-again": null, "dice": DiceStatistics, "drill": Drill,
 *   "edit": EditedPosition, "family": FamilyQuestions, "friends-seat": Link, "games": Games, "granted": Granted,
 *   "hint": Hint, "imports": Imports, "invitations": Invitations, "invite": Link, "move-seat": Link, "pair": Link,
 *   "picture": File, "play-from": NewTable, "position": EditedPosition, "puzzles": PuzzlesView, "ratings": Ratings,
 *   "record": File, "remove": null, "remove-import": null, "replies": Replies, "restore": Restored, "review":
 *   RecordReview, "review-file": RecordReview, "review-import": RecordReview, "revoke": null, "rollout":
 *   RolloutFigures, "rules": RulesTold, "say": null, "seals": Seals, "share": null, "sum-up": Summary,
 *   "take-seat-back": null, "try-daily": DailyView, "try-puzzle": PuzzleTried, "tutor": VerdictView, "verdict":
 *   VerdictView, "weaknesses": WeaknessesView, "withdraw": null}} Answers
 */

export {};
