/** The messages between page and server, as types. The server's side is in visits/messages.py and views/. */

/** @typedef {import("./board/places.js").Side} Side */
/** @typedef {{from: number, to: number, die: number, hit: boolean}} Move */
/** @typedef {{routes: Move[][], pairs: Move[][], alike: Move[][]}} Choices */
/** @typedef {{face: number, state: "ready" | "used" | "lost"}} Die */
/** @typedef {{double: number, moves: number, complement: number, complement_moves: number, again: boolean}} Naming */
/** @typedef {{side: Side, dice: string, text: string, heading: string}} Line */
/** @typedef {{key: string, text: string}} Tip */

/**
 * @typedef {object} Link one stage of a turn
 * @property {"thrown" | "name" | "named" | "complement" | "again"} kind
 * @property {"done" | "now" | "next" | "lost"} state
 * @property {Die[]} dice
 */

/**
 * @typedef {object} Scene all that is drawn at one instant
 * @property {import("./board/places.js").Checkers} checkers
 * @property {Record<Side, number>} pips
 * @property {{value: number, owner: Side | null} | null} cube
 * @property {Side} side whose throw the chain is
 * @property {Link[]} chain
 * @property {string} loss what of the chain was lost, and why
 * @property {{side: Side, moves: Move[]} | null} trail
 */

/**
 * @typedef {object} Beat one thing that happened
 * @property {"opening" | "throw" | "step" | "stage" | "name" | "lost" | "cube" | "undo" | "end"} kind
 * @property {Side | null} side
 * @property {Scene} scene
 * @property {string} say for a screen reader, once
 * @property {string} caption what is written while it is on show
 * @property {Move | null} move
 * @property {number[]} dice
 * @property {number | null} draw the place of its dice in `DiceCheck.drawn`, if it drew any
 * @property {boolean} automatic
 * @property {Tip[]} tips
 */

/**
 * @typedef {object} Friend the other player, on another device
 * @property {string} name
 * @property {boolean} connected
 * @property {Wishes} coach for hints and the tutor
 * @property {Wishes} again for the next game, or a rematch
 * @property {Record<Side, number> | null} matches won in this run of rematches
 * @property {number | null} next the rematch's table
 */
/** @typedef {{mine: boolean, theirs: boolean}} Wishes */

/**
 * @typedef {object} DiceCheck what fixes a game's dice
 * @property {number} game
 * @property {number} version
 * @property {string} hash
 * @property {Record<Side, string>} seeds
 * @property {string | null} secret once the game is over
 * @property {Side | null} due whose seed is awaited
 * @property {number[][]} drawn
 */

/**
 * @typedef {object} Me
 * @property {"owner" | "member" | "guest"} role
 * @property {"none" | "machine" | "network" | "internet"} reach from where the server can be reached
 * @property {boolean} club
 * @property {string} name the one last used with a friend
 */

/**
 * @typedef {object} View a table as it stands, and what may be done at it
 * @property {number} table
 * @property {string} created
 * @property {number} seq
 * @property {Side[]} mine the sides that this page acts for
 * @property {Friend | null} friend
 * @property {DiceCheck | null} dice_check
 * @property {Record<Side, {name: string, level: string, person: boolean}>} seats
 * @property {Side} near
 * @property {string} terms
 * @property {Record<Side, number> | null} score
 * @property {Scene} scene
 * @property {"opening" | "throw" | "dice" | "move" | "name" | "done" | "doubled" | "resignation" | "over" | "wait"} phase
 * @property {Side} side who is to act
 * @property {Choices | null} choices
 * @property {Naming[]} namings
 * @property {{undo: boolean, take_back: boolean, double: boolean, finish: boolean, correct: boolean, hint: boolean}} can
 * @property {boolean} helped
 * @property {boolean} manual whether the dice are typed in
 * @property {{score: number, label: string}[]} resignations
 * @property {string} offer the resignation that waits for an answer
 * @property {{title: string, points: number, why: string, standing: string, final: boolean} | null} result
 * @property {Line[]} lines
 * @property {string} position
 * @property {string} description
 * @property {{chapter: number, titles: string[], text: string, arrows: Move[], state: "playing" | "passed" | "missed"} | null} lesson
 */

/**
 * @typedef {object} Setup
 * @property {"computer" | "person"} opponent
 * @property {string} level
 * @property {string} white
 * @property {string} black
 * @property {string} preset
 * @property {string[]} switches
 * @property {number} match 0 for single games
 * @property {boolean} cube
 * @property {boolean} manual_dice
 */

/**
 * @typedef {object} Settings
 * @property {Setup} setup
 * @property {"slow" | "normal" | "fast" | "instant"} speed
 * @property {boolean} sound
 * @property {boolean} mirrored
 * @property {boolean} face_to_face
 * @property {boolean} tap_chooses
 * @property {boolean} auto_throw
 * @property {boolean} auto_forced
 * @property {boolean} tutor
 * @property {boolean} letter_keys
 * @property {string[]} tips_seen
 */

/**
 * @typedef {object} Catalogue
 * @property {string[]} levels
 * @property {Record<string, string>} presets
 * @property {Record<string, {description: string, presets: string[], excludes: string | null}>} switches
 * @property {string[]} cubeless the presets and switches that rule out a cube
 * @property {number} longest_name
 */

/**
 * @typedef {object} Action
 * @property {"seed" | "throw" | "correct" | "move" | "name" | "play" | "done" | "undo" | "take-back" | "hint" | "double" | "take" | "drop" | "resign" | "accept" | "decline"} kind
 * @property {Move[]} [moves]
 * @property {number[]} [dice]
 * @property {number} [double]
 * @property {string} [text]
 * @property {number} [score]
 * @property {Side} [side]
 */

/**
 * @typedef {{type: "act"} & Action | {type: "explain", from: number | null, to: number | null} | {type: "finish"} | {type: "again"}} Turn
 * what is sent with the `table` and `seq` that it was chosen at
 */

/**
 * @typedef {Turn & {table: number, seq: number}
 *   | {type: "open", table: number} | {type: "leave"} | {type: "new", setup: Setup} | {type: "lesson", chapter: number}
 *   | {type: "coach", table: number, agree: boolean} | {type: "ping"}
 *   | {type: "look", line: number, whole_turn: boolean} | {type: "settings", changes: Partial<Settings>}} Outgoing
 */

/**
 * @typedef {{type: "welcome", settings: Settings, catalogue: Catalogue, me: Me, unfinished: number | null}
 *   | {type: "settings", changes: Partial<Settings>}
 *   | {type: "turns", seq: number, turns: Record<Side, number | null>}
 *   | {type: "engine", trouble: string}
 *   | {type: "view", view: View, lines_kept: number, beats: Beat[], reply: boolean, id?: string | null}
 *   | {type: "past", line: number, whole_turn: boolean, before: Scene, beats: Beat[], after: Scene}
 *   | {type: "refused", reason: string, stale: boolean, id?: string | null}
 *   | {type: "presence", table: number, connected: boolean}
 *   | {type: "seated", invitation: number, table: number, name: string}
 *   | {type: "again", table: number, name: string, rematch: boolean, begun: boolean}
 *   | {type: "unseated", table: number, reason: string}
 *   | {type: "paired"} | {type: "pong"}
 *   | {type: "lost", limit: string} | {type: "stranger"}} Incoming the last two are the page's own
 */

export {};
