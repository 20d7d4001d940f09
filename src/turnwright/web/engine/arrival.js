// The first module of every published page. It needs few others, so the download begins while the rest arrive.

import { language, onLanguageChange } from "../shell/i18n.js";
import { suitFrame } from "./framed.js";
import "./loading.js";
import { keepOffline } from "./updates.js";

/** The home screen takes the game's title from it. */
function chooseManifest() {
  const link = document.querySelector('link[rel="manifest"]');
  link?.setAttribute("href", `${link.getAttribute("href")}`.replace(/\w+\.json$/, `${language()}.json`));
}

onLanguageChange(chooseManifest);
chooseManifest();
if (window.parent !== window) suitFrame();
keepOffline();
