/** What the coach's routes send, as types. The server's side is in views/coaching.py. */

/** @typedef {import("../protocol.js").Side} Side */
/** @typedef {import("../board/places.js").Checkers} Checkers */
/** @typedef {"doubtful" | "mistake" | "blunder"} Mark */
/** @typedef {"expert" | "master"} Level */
/** @typedef {{text: string, dice: number[], checkers: Checkers, arrows: import("../protocol.js").Move[]}} Stage */
/** @typedef {{text: string, win: number, loss: number, mark: Mark | null, reason: string, stages: Stage[]}} Option */
/** @typedef {{text: string, checkers: Checkers, cube: {value: number, owner: Side | null} | null, turn: Side, dice: number[]}} Position */

/**
 * @typedef {object} Verdict
 * @property {Position} position
 * @property {Side} side who decided
 * @property {Option} made
 * @property {Option} best
 * @property {boolean} forced
 * @property {boolean} warns whether the tutor speaks up
 * @property {string} split where in the chain the loss arose
 */

/** @typedef {Verdict & {line: number, luck: string, white_wins: number}} Moment */

/**
 * @typedef {object} GameReview
 * @property {number} number
 * @property {string} result
 * @property {string} summary luck against skill, in a sentence
 * @property {Record<string, string[]>} figures each row's heading, with White's figure and Black's
 * @property {number} start_win
 * @property {Moment[]} moments
 */

/**
 * @typedef {object} Review
 * @property {Record<Side, string>} names
 * @property {Level} level
 * @property {Side[]} sides
 * @property {GameReview[]} games
 * @property {string[]} problems the lines of a file that break a rule or contradict the rest
 * @property {string[]} notes
 */

export {};
