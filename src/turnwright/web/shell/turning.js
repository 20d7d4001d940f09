// When a screen with size containers is turned, WebKit may leave it in the old way's styles.
// Any change to a style sheet makes it work them all out again.

function restyle() {
  const [sheet] = document.styleSheets;
  sheet?.deleteRule(sheet.insertRule(":root {}", sheet.cssRules.length));
}

if (navigator.vendor.startsWith("Apple")) addEventListener("resize", restyle);
