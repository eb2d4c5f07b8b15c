/**
 * Browsers cap an element's height well below what millions of lines need. So the scroller is given a
 * height they all accept, and a position in it stands for one in the whole list: one to one near both
 * ends, and squeezed in between. Lists of long words outgrow a number, so positions are whole BigInts.
 */

export const TALLEST = 4_000_000n;
const EXACT_MARGIN = 200_000n;

/**
 * Carry a position from one range to the other.
 * @param {bigint} position
 * @param {bigint} from The length of the range it is in.
 * @param {bigint} to
 */
export function mapPosition(position, from, to) {
  if (from === to || position <= EXACT_MARGIN) return position;
  if (position >= from - EXACT_MARGIN) return to - (from - position);
  return EXACT_MARGIN + ((position - EXACT_MARGIN) * (to - 2n * EXACT_MARGIN)) / (from - 2n * EXACT_MARGIN);
}
