// Says why a page cannot start, in place of a blank one. Any browser must read this, so it is ES5.

(function () {
  var TOO_OLD = [
    "This browser is too old for this game. Update it, or open this link in a recent Chrome, Edge, Firefox or Safari. On an iPhone or iPad, update the system.",
    "这个浏览器版本太旧，无法运行这个游戏。请升级浏览器，或用较新的 Chrome、Edge、Firefox 或 Safari 打开此链接。iPhone 和 iPad 请升级系统。",
  ];
  var NOT_LOADED = ["Part of this page did not load. Check your connection.", "页面没有加载完整，请检查网络连接。"];
  var WALLED_IN = [
    "The site around this game does not let it load. Open the game in a tab of its own, at this address: " + location.href,
    "外层网站不允许这个游戏加载。请在单独的标签页中打开上面的地址。",
  ];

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
    if (reason !== NOT_LOADED) return;
    var again = add("button", "Try again · 重试", notice);
    again.className = "button primary";
    again.onclick = reload;
    addEventListener("online", reload);
  }

  /** A reload alone would take a wrong module from the browser's cache again. */
  function reload() {
    var map = document.querySelector('script[type="importmap"]');
    var modules = map ? Object.values(JSON.parse(map.textContent || "").imports) : [];
    var renewals = modules.map(function (address) {
      return fetch(address, { cache: "reload" }).then(function (response) {
        return response.blob();
      });
    });
    window.Promise.allSettled(renewals).then(function () {
      location.reload();
    });
  }

  /** @param {Event} event */
  function noteFailure(event) {
    if (!(event.target instanceof HTMLScriptElement && event.target.type === "module")) return;
    // In a sandbox with no origin, modules load only from a host that allows every origin.
    stop(window.origin === "null" ? WALLED_IN : NOT_LOADED);
  }

  // A published page has the words for it.
  if (location.protocol === "file:") document.documentElement.className += " from-file";
  else if (isRecent()) addEventListener("error", noteFailure, true);
  else stop(TOO_OLD);
})();
