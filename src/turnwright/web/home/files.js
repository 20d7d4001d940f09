// Moves a save to or from another device, as the file that a server keeps.

import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { contentsOf, download, filePicker } from "../shell/files.js";
import { holdTicket } from "../shell/held.js";
import { defineStrings } from "../shell/i18n.js";
import { onlyGame } from "../shell/identity.js";
import { button, dialog, showError, toast } from "../shell/ui.js";

/** @import { Save } from "./games.js" */

// The host would refuse it too, but a browser reports a refusal in mid-upload as a lost line.
const MAX_MIB = 32;

const t = defineStrings(
  {
    toFile: "Save to a file",
    about: "Open the file on the home page of another device to play on there. It holds the game's secrets, so show others a replay instead.",
    download: "Download",
    open: "Open a save file",
    opening: "Opening the file…",
    added: "Added as a game of its own. Your other games are unchanged.",
    tooLarge: `A save file may have at most ${MAX_MIB} MiB.`,
    unreadable: "That file cannot be read.",
  },
  {
    toFile: "导出存档",
    about: "在另一台设备的首页打开这个文件，即可接着玩。文件里有这局游戏的全部秘密，想给别人看请用回放。",
    download: "下载",
    open: "打开存档文件",
    opening: "正在打开文件……",
    added: "已添加为单独的一局，其他存档没有改动。",
    tooLarge: `存档文件不能超过 ${MAX_MIB} MiB。`,
    unreadable: "无法读取这个文件。",
  },
);

/** @type {HTMLInputElement | undefined} */
let picker;

/**
 * @param {Save} save
 * @param {() => HTMLElement} caption
 */
export function exportButton({ kind, id }, caption) {
  const fetchFile = async () => {
    const { name, base64 } = await api("GET /save-files/{kind}/{id}", { path: { kind, id } });
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    download(name, new Blob([bytes], { type: "application/octet-stream" }));
  };
  const offer = () => dialog(t().toFile, [caption(), h("p", {}, t().about)], [button(t().download, () => fetchFile().catch(showError), { kind: "primary" })]);
  return button("⇩", offer, { kind: "quiet", "aria-label": t().toFile, title: t().toFile, "data-key": `export.${kind}.${id}` });
}

/** @param {() => Promise<void>} load the list of games again */
export function importButton(load) {
  if (!picker) {
    // No `accept`: a phone greys out files whose ending it does not know.
    picker = filePicker((file) => add(file).catch(showError).then(load));
    document.body.append(picker);
  }
  return button(t().open, () => picker?.click(), { "data-key": "import" });
}

/** @param {File} file */
async function add(file) {
  if (file.size > MAX_MIB * 2 ** 20) return toast(t().tooLarge, "error");
  const body = await contentsOf(file);
  if (!body) return toast(t().unreadable, "error");
  toast(t().opening);
  const only = onlyGame === "autochess" ? "run" : (onlyGame ?? undefined);
  const { kind, id, token, players = [] } = await api("POST /save-files", { query: { name: file.name.slice(-100), only }, body });
  // Among several people, it is for the player to say which they are.
  if (token && players.length < 2) holdTicket(kind, { id, token });
  toast(t().added);
}
