/**
 * Clues that cannot all be true, and whether it is time to say so. A row that is still being coloured
 * nearly always clashes on the way, so until the player pauses it is only `waiting`.
 * @param {import("../../main.js").App} app
 * @returns {{conflict?: {message: string, tiles: [row: number, slot: number][]}, waiting?: number}}
 */
export function clashOf({ doc, ui, solver }) {
  const { value, stale } = solver.answer("fit");
  const conflict = value?.conflict;
  if (!conflict) return {};
  if (conflict.row === null) return { conflict };
  const row = doc.board.rows[conflict.row];
  const gone = stale && !(row?.word.length === 5);
  return ui.colouring || row?.uncoloured || gone ? { waiting: conflict.row } : { conflict };
}

/** @type {(clash: ReturnType<typeof clashOf>, row: number, slot: number) => boolean} */
export const clashesAt = ({ conflict }, row, slot) =>
  Boolean(conflict?.tiles.some((tile) => tile[0] === row && tile[1] === slot));
