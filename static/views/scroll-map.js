/**
 * Browsers cap an element's height well below what millions of lines need. So the scroller is given a
 * height they all accept, and a position in it stands for one in the whole list: one to one near both
 * ends, and squeezed in between.
 */

export const TALLEST = 4_000_000;
const EXACT_MARGIN = 200_000;

/**
 * Carry a position from one range to the other.
 * @param {number} position
 * @param {number} from The length of the range it is in.
 * @param {number} to
 */
export function mapPosition(position, from, to) {
  if (from === to || position <= EXACT_MARGIN) return position;
  if (position >= from - EXACT_MARGIN) return to - (from - position);
  return EXACT_MARGIN + ((position - EXACT_MARGIN) * (to - 2 * EXACT_MARGIN)) / (from - 2 * EXACT_MARGIN);
}
