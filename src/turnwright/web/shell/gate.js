// Says why a page cannot start, in place of a blank one. Any browser must read this, so it is ES5.

(function () {
  var TOO_OLD = [
    "This browser is too old for this game. Update it, or open this link in a recent Chrome, Edge, Firefox or Safari. On an iPhone or iPad, update the system.",
    "这个浏览器版本太旧，无法运行这个游戏。请升级浏览器，或用较新的 Chrome、Edge、Firefox 或 Safari 打开此链接。iPhone 和 iPad 请升级系统。",
  ];
  var NOT_LOADED = ["Part of this page did not load. Check your connection.", "页面没有加载完整，请检查网络连接。"];

  /** Each browser's last arrival among the features that docs/browsers.md names. */
  function isRecent() {
    return (
      "CSS" in window &&
      CSS.supports("color", "color-mix(in srgb, red, blue)") &&
      CSS.supports("selector(:has(a))") &&
      matchMedia("(width >= 0px)").matches
    );
  }

  /**
   * @param {string} tag
   * @param {string} text
   * @param {Element} parent
   */
  function add(tag, text, parent) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  /**
   * @param {string[]} reason in English and Chinese
   * @returns {void}
   */
  function stop(reason) {
    var app = document.getElementById("app");
    if (!app) return document.addEventListener("DOMContentLoaded", stop.bind(null, reason));
    if (app.hidden) return;
    app.hidden = true;
    var notice = add("main", "", document.body);
    notice.className = "gate-notice";
    add("p", reason[0], notice).lang = "en";
    add("p", reason[1], notice).lang = "zh-Hans";
    if (reason === TOO_OLD) return;
    var again = add("button", "Try again · 重试", notice);
    again.className = "button primary";
    again.onclick = reload;
    addEventListener("online", reload);
  }

  function reload() {
    location.reload();
  }

  /** @param {Event} event */
  function noteFailure(event) {
    if (event.target instanceof HTMLScriptElement && event.target.type === "module") stop(NOT_LOADED);
  }

  if (isRecent()) addEventListener("error", noteFailure, true);
  else stop(TOO_OLD);
})();
