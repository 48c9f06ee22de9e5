/** Where each of the latest reviews was left, so that it opens there again. */

/** @typedef {{review: string, game: number, index: number}} Place game 0 is the verdict on all the games */

const STORED = "aceydeucey.review-places.1";
const KEPT = 50;
/** Stands in for storage where the browser denies it. @type {Place[]} */
let places = [];

/** @param {string} review */
export function placeIn(review) {
  try {
    const stored = JSON.parse(localStorage.getItem(STORED) ?? "");
    if (Array.isArray(stored)) places = stored;
  } catch {}
  return places.find((place) => place?.review === review);
}

/** @param {Place} place */
export function keepPlace(place) {
  const before = placeIn(place.review);
  places = [...places.filter((each) => each !== before), place].slice(-KEPT);
  try {
    localStorage.setItem(STORED, JSON.stringify(places));
  } catch {}
}
