// Today's two teams: as they stand on the board, and as they will fight.

import { samePlace } from "../parts/board.js";
import { standing } from "../parts/token.js";

/** @import { Desk } from "./desk.js" */

/**
 * The day's end may add a piece or merge some, so the pieces take their ids from the coming
 * battle. `id` is the selected piece's, and is negative if it will not fight.
 * @param {Desk} desk
 */
export function pairing(desk) {
  const { catalog, view } = desk;
  const teams = { left: view.expected_team, right: view.teams.right };
  const fielded = view.recruits.flatMap(({ at, ...recruit }) => (at ? [{ at, ...recruit }] : []));
  const own = fielded.map(({ uid, at, piece }) => {
    const id = teams.left.units.findIndex((unit) => samePlace(unit.at, at) && unit.piece === piece.id);
    return standing(catalog, piece, id < 0 ? -1 - uid : id, "left", at);
  });
  const opponents = view.opponents.map((piece, index) =>
    standing(catalog, piece, teams.left.units.length + index, "right", teams.right.units[index].at),
  );
  const selected =
    own[fielded.findIndex(({ uid }) => uid === desk.selected("recruit"))] ?? opponents[desk.selected("opponent") ?? -1];
  return { teams, pieces: [...own, ...opponents], id: selected?.id ?? -1 };
}
