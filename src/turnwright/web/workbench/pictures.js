// Which picture an entry shows, saved or in the draft.

import { api } from "../shell/api.js";
import { drawnIcon } from "../shell/pictures.js";
import { store } from "./store.js";

/** By path, those that only the draft names. Each load starts anew. @type {WeakMap<object, Map<string, string | null | undefined>>} */
const drafted = new WeakMap();

function draftedNow() {
  const known = drafted.get(store.portrayals) ?? new Map();
  drafted.set(store.portrayals, known);
  return known;
}

/** @param {import("../shell/routes.js").Models["PictureFile"]} found */
export function notePicture({ file, picture }) {
  draftedNow().set(file, picture);
}

/**
 * Its name. Null if there is none, and undefined while the server is being asked.
 * @param {string} file its path in a pack
 * @param {string} section
 * @param {string} [id]
 * @returns {string | null | undefined}
 */
export function pictureIn(file, section, id) {
  const saved = savedPicture(file, section, id);
  if (saved) return saved;
  if (!draftedNow().has(file)) {
    draftedNow().set(file, undefined);
    // A server that is away is reported by the next thing that the designer does.
    api("GET /workbench/picture", { query: { file } }).then(notePicture).then(store.onPictures, () => {});
  }
  return draftedNow().get(file);
}

/** As it is drawn. @param {string} section @param {string} id @param {any} entry */
export function iconOf(section, id, entry) {
  const icon = String(entry?.icon ?? "");
  return drawnIcon(icon, entry?.picture ? pictureIn(String(entry.picture), section, id) : savedPicture(icon, section, id));
}

/** @param {string} file @param {string} section @param {string} [id] */
function savedPicture(file, section, id) {
  return store.portrayals.find((each) => each.file === file && each.at[0] === section && each.at[1] === id)?.picture;
}
