"""What a tuning's report says."""

from turnwright.core.text import Text

TITLE = Text("Tuning", "调平衡")
VERDICT = Text("Verdict", "结论")
METHOD = Text(
    "Only what the pack reaches is judged. Intervals are 95% intervals.",
    "只评判内容包影响到的内容。区间为 95% 区间。",
)
VERDICTS = {
    "inside": Text(
        "No target is clearly missed, so nothing needs to change.",
        "没有明显偏离目标的项目，无需修改。",
    ),
    "tuned": Text(
        "The changes below bring the pack inside its targets. Fresh seeds confirm them.",
        "以下修改能让内容包达到目标，新种子已验证。",
    ),
    "partly_tuned": Text(
        "Fresh seeds confirm the changes below, but some targets are still missed.",
        "以下修改已由新种子验证，但仍有目标未能达到。",
    ),
    "out_of_reach": Text(
        "The pack misses a target, and no change to its numbers was found to reach it.",
        "内容包有目标未达到，而且没有找到能达到它的数值修改。",
    ),
}
NOTHING_REACHED = Text(
    "The pack changes nothing that has a target here, so nothing was played.",
    "内容包没有改动这里设有目标的任何内容，因此没有进行对局。",
)
UNMEASURED = Text("These games cannot judge: {entries}.", "这些对局无法评判以下内容：{entries}。")
CHANGE = Text("{key}: {old} → {new}", "{key}：{old} → {new}")
CONFIRMED = Text(
    "Before, and then with all the changes on fresh seeds.",
    "先是修改前的数字，再是全部修改后在新种子上的数字。",
)
LISTS = {
    "missed": (
        Text("Still missed", "仍未达到"),
        Text(
            "No change that fresh seeds confirm reaches these. Try changing more than numbers.",
            "没有经新种子验证的修改能达到这些目标。可以试试数值以外的改动。",
        ),
    ),
    "others": (
        Text("Left alone", "无需修改"),
        Text("None of these is clearly outside its target.", "这些项目都没有明显偏离目标。"),
    ),
}
FIGURE = Text(
    "{name}: {figure}. Target: {target}{widened}.{remark}",
    "{name}：{figure}。目标：{target}{widened}。{remark}",
)
INTERVAL = Text("{value} ({low} to {high})", "{value}（{low} 至 {high}）")
MOVED = Text("{before} → {after}", "{before} → {after}")
BETWEEN = Text("{low} to {high}", "{low} 至 {high}")
UNDER = Text("under {high}", "低于 {high}")
OVER = Text("over {low}", "高于 {low}")
WIDENED = Text(
    ", widened to take in the content without this pack", "（已放宽到涵盖不含本包的内容）"
)
REMARKS = {
    "near": Text(" Its interval spans a bound.", "区间跨过了界限。"),
    "shipped": Text(" It plays the same without this pack.", "不加本内容包时它也是这样。"),
}
