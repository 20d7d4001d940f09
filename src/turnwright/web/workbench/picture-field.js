// The editor's field for a picture: drop a file or pick one, see it, and take it away.

import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { contentsOf } from "../shell/files.js";
import { defineStrings } from "../shell/i18n.js";
import { drawnIcon } from "../shell/pictures.js";
import { button, showError, toast } from "../shell/ui.js";
import { tool } from "./controls.js";
import { notePicture, pictureIn } from "./pictures.js";
import { reshape } from "./rows.js";
import { load } from "./store.js";

/** @import { Form, Slot } from "./form.js" */

// As in packs/pictures/limits.py. One byte more is enough for the server to say why it is refused.
const MAX_BYTES = 2 * 1024 * 1024;
const KINDS = "image/png,image/jpeg,image/webp,image/svg+xml";

const t = defineStrings(
  {
    choose: "Choose a picture",
    change: "Change",
    orDrop: "or drop one here",
    remove: "Remove the picture",
    missing: "cannot be shown",
    unreadable: "That file cannot be read. Choose a PNG, JPEG, WebP or SVG.",
    nowhere: "Drop a picture on something that has an icon.",
  },
  {
    choose: "选择图片",
    change: "更换",
    orDrop: "或拖放到这里",
    remove: "移除图片",
    missing: "无法显示",
    unreadable: "无法读取这个文件。请选择 PNG、JPEG、WebP 或 SVG。",
    nowhere: "请把图片拖放到有图标的条目上。",
  },
);

/** Each field's latest setter, as the form may be drawn again during an upload. @type {Map<string, (file: string) => void>} */
const setters = new Map();

/** @param {Form} form @param {Slot} slot */
export function pictureField(form, { value, inherited, path, set, unset, parent }) {
  const file = String(value ?? inherited ?? "");
  const picture = file && pictureIn(file, form.section, form.id);
  const field = `${location.hash} ${path.join(".")}`;
  setters.set(field, reshape(form, set));
  /** @param {{target: HTMLInputElement}} event */
  const onchange = async ({ target }) => {
    if (target.files?.[0]) await upload(target.files[0], field);
    target.value = "";
  };
  const onclick = (/** @type {any} */ { currentTarget }) => currentTarget.parentElement.querySelector("input").click();
  return h(
    "div",
    { class: "picture-field", "data-field": field },
    picture && h("span", { class: "shown" }, drawnIcon(String(parent?.icon ?? ""), picture)),
    file && h("small", { class: picture === null ? "fault" : "muted" }, file, picture === null && ` · ${t().missing}`),
    button(file ? t().change : t().choose, () => {}, { onclick, "data-key": path.join(".") }),
    file ? tool([...path, "file"], "×", t().remove, reshape(form, () => (inherited || !unset ? set("") : unset()))) : h("small", { class: "muted or-drop" }, t().orDrop),
    h("input", { type: "file", accept: KINDS, hidden: true, onchange }),
  );
}

/** Lets a file be dropped anywhere. The browser would otherwise leave the page to show it. */
export function takeDroppedPictures() {
  const light = (/** @type {Element | null} */ field) => {
    for (const each of document.querySelectorAll(".picture-field")) each.classList.toggle("awaited", each === field);
  };
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    light(fieldNear(event.target));
  });
  addEventListener("dragleave", () => light(null));
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    light(null);
    const field = fieldNear(event.target)?.getAttribute("data-field");
    if (field) void upload(file, field);
    else toast(t().nowhere);
  });
}

/** That of the smallest part which has any. Of several members of a list, none is guessed. @param {EventTarget | null} target */
function fieldNear(target) {
  const around = target instanceof Element ? target.closest(":has(.picture-field)") : null;
  const fields = [...(around?.querySelectorAll(".picture-field") ?? [])];
  return fields.length === 1 ? fields[0] : (fields.find((field) => !field.closest("li")) ?? null);
}

/** @param {File} file @param {string} field */
async function upload(file, field) {
  const body = await contentsOf(file.size > MAX_BYTES ? file.slice(0, MAX_BYTES + 1) : file);
  if (!body) return toast(t().unreadable, "error");
  try {
    const added = await api("POST /workbench/picture", { query: { name: file.name }, body });
    // Or the new file would be reported as someone else's change to the pack.
    await load();
    notePicture(added);
    setters.get(field)?.(added.file);
  } catch (error) {
    showError(error);
  }
}
