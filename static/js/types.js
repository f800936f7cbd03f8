// Shapes that the server sends and that views are given. Only the type checker reads this file.

/** @import { Timeline } from "./run/timeline.js" */

/** @typedef {Record<string, any>} Json */
/** @typedef {"train" | "validation" | "test"} Part */
/** @typedef {{shape: number[], min: number, max: number, data: string}} Bytes */
/** @typedef {{code: string, text: string}} Note */
/** @typedef {[number, number]} Pair */

/**
 * Everything that a scene's controls can change. It is also what a link holds.
 * @typedef {object} Settings
 * @property {Json} data
 * @property {Json} model
 * @property {Json} [method]
 * @property {Json} [view] Choices that change the picture but not the run.
 * @property {Json} [study] Further fields for a study's request.
 * @property {Record<string, Json>} [runs] For runs side by side: how each differs from the rest.
 * @property {number} [from] The step at which `model` and `method` took over.
 * @property {Leg[]} [past] What was in force before that.
 */

/** @typedef {{from: number, model: Json, method?: Json}} Leg */

/**
 * @typedef {object} Points
 * @property {number[][]} x
 * @property {string[]} inputs
 * @property {(number | null)[] | null} labels
 * @property {(string | number)[] | null} classes
 * @property {number[][] | null} targets
 * @property {Partial<Record<Part, number[]>>} parts
 * @property {Pair[]} bounds
 * @property {Note[]} notes
 */

/** @typedef {{constant: number, coefficients: number[], kind?: string, slope?: number, intercept?: number}} Line */

/**
 * @typedef {object} Case
 * @property {number} row
 * @property {number} pass_index
 * @property {number[]} inputs
 * @property {number[]} weights
 * @property {number} activation
 * @property {number} output
 * @property {number} target
 * @property {number} factor
 * @property {number[]} changes
 * @property {number} error
 * @property {number} pass_error
 * @property {boolean} ends_pass
 */

/**
 * @typedef {object} Frame
 * @property {number} step
 * @property {number[]} weights
 * @property {Case} [case]
 * @property {Record<string, number | null>} [losses]
 * @property {Partial<Record<Part, Json>>} [scores]
 * @property {Partial<Record<Part, number[][]>>} [confusion]
 * @property {Line[]} [lines]
 * @property {number} [decay] On a decay path.
 */

/**
 * @typedef {object} Grid
 * @property {Bytes} outputs
 * @property {Bytes | null} labels
 * @property {{label: number, points: Pair[]}[]} boundaries
 * @property {(number | null)[]} at
 * @property {Note[]} [notes]
 */

/**
 * What is too heavy to keep for every step, and is fetched for the steps on screen.
 * @typedef {object} Picture
 * @property {Grid} [grid]
 * @property {Bytes[]} [units]
 * @property {number[]} [predicted]
 * @property {Line[]} [lines]
 * @property {Note[]} [notes]
 * @property {boolean} [sharp] False for the coarse one that is shown in motion.
 */

/**
 * What the user is pointing at. Every view lights its share of it.
 * @typedef {object} Focus
 * @property {string} [term] A term of a formula, such as "w0".
 * @property {number} [row]
 * @property {Pair} [unit] A hidden layer and a unit in it.
 * @property {number} [weight] A place among the weights.
 * @property {{part: Part, predicted: number, actual: number}} [cell]
 */

/**
 * One run at one moment.
 * @typedef {object} Shot
 * @property {Timeline} timeline
 * @property {Points} points
 * @property {Json} model With its defaults filled in.
 * @property {Json} method Likewise.
 * @property {Frame} frame The step whose numbers are shown.
 * @property {Frame} before With `after` and `mix`: the two steps that a moving thing is between.
 * @property {Frame} after
 * @property {number} mix
 * @property {Picture} picture
 */

/** @typedef {{say: string, ask: string, set: Json, to: number | "end" | null, reveal: string | null}} Beat */

/**
 * @typedef {object} SceneSpec
 * @property {string} slug
 * @property {string} title
 * @property {Settings} preset
 * @property {string} source What fills its timeline.
 * @property {number} pace
 * @property {Beat[]} beats
 */

export {};
