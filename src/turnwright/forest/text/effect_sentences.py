"""The sentences for what effects do: as a log tells them, and as a character lives them."""

from turnwright.core.text import Text

EFFECT_SENTENCES = {
    "activated": Text("{who} uses: {item}.", "{who}使用了{item}。"),
    "threw": Text("{who} throws at {at}: {item}.", "{who}把{item}扔向 {at}。"),
    "used_on": Text(
        "{who} uses on the way from {at} to {to}: {item}.",
        "{who}对 {at} 通往 {to} 的通道使用了{item}。",
    ),
    "affected.wound": Text(
        "{source} wounds {who}. Wounds: {wounds}.", "{source}使{who}受伤，现有 {wounds} 处伤口。"
    ),
    "affected.grave": Text("{source} wounds {who} once too often.", "{source}使{who}伤势过重。"),
    "affected.heal": Text(
        "{source} heals {who}. Wounds left: {wounds}.",
        "{source}治疗了{who}，还剩 {wounds} 处伤口。",
    ),
    "affected.damage": Text(
        "{source} takes {amount} life from {who}.", "{source}使{who}失去 {amount} 点生命。"
    ),
    "affected.restore": Text(
        "{source} gives {who} {amount} life.", "{source}使{who}获得 {amount} 点生命。"
    ),
    "affected.hold": Text(
        "{source} holds {who}. Turns held: {amount}.",
        "{source}困住了{who}，{amount} 回合内无法脱身。",
    ),
    "affected.hide": Text("{source} hides {who}.", "{source}隐去了{who}的身形。"),
    "affected.expose": Text("{source} gives {who} away.", "{source}使{who}现了身。"),
    "status_began": Text("{who} comes under: {status}.", "{who}进入{status}状态。"),
    "status_ended": Text("{who} is no longer under: {status}.", "{who}的{status}状态结束了。"),
    "gained": Text("{who} gains: {items}.", "{who}获得：{items}。"),
    "lost": Text("{who} loses: {items}.", "{who}失去：{items}。"),
    "ran_out": Text("{who}'s {item} runs out.", "{who}的{item}耗尽了。"),
    "refilled": Text("{who} refills: {item}, to {charges}.", "{who}把{item}补充到 {charges}。"),
    "revealed": Text("{who} learns {what}: {rooms}.", "{who}得知了{what}：{rooms}。"),
    "revealed.empty": Text(
        "{who} seeks {what}, and finds none.", "{who}想探知{what}，但一无所获。"
    ),
    "alerted": Text("{source} warns {who}, from {at}.", "{source}从 {at} 向{who}示警。"),
    "light_seen": Text("{who} sees a light at {at}.", "{who}看到 {at} 亮了起来。"),
    "vanished": Text("{who} vanishes.", "{who}凭空消失了。"),
    "appeared": Text("{who} appears out of nowhere.", "{who}凭空出现。"),
    "died.effect": Text("{who} dies at {at}.", "{who}死在了 {at}。"),
    "passage_changed.barred": Text(
        "The way from {at} to {to} is barred.", "{at} 通往 {to} 的通道被封住了。"
    ),
    "passage_changed.cleared": Text(
        "The way from {at} to {to} is clear.", "{at} 通往 {to} 的通道畅通了。"
    ),
}

EFFECT_JOURNAL = {
    "activated:who": Text("You use: {item}.", "你使用了{item}。"),
    "threw:who": Text("You throw: {item}.", "你扔出了{item}。"),
    "used_on:who": Text("You use on the {way} passage: {item}.", "你对{way}边的通道使用了{item}。"),
    "affected.wound:who": Text(
        "{source} wounds you. Wounds: {wounds}.", "{source}使你受伤，现有 {wounds} 处伤口。"
    ),
    "affected.grave:who": Text("{source} wounds you once too often.", "{source}使你伤势过重。"),
    "affected.heal:who": Text(
        "{source} heals you. Wounds left: {wounds}.", "{source}治疗了你，还剩 {wounds} 处伤口。"
    ),
    "affected.damage:who": Text(
        "{source} takes {amount} life from you.", "{source}使你失去 {amount} 点生命。"
    ),
    "affected.restore:who": Text(
        "{source} gives you {amount} life.", "{source}使你获得 {amount} 点生命。"
    ),
    "affected.hold:who": Text(
        "{source} holds you. Turns held: {amount}.", "{source}困住了你，{amount} 回合内无法脱身。"
    ),
    "affected.hide:who": Text("{source} hides you.", "{source}隐去了你的身形。"),
    "affected.expose:who": Text("{source} gives you away.", "{source}使你现了身。"),
    "status_began:who": Text("You come under: {status}.", "你进入{status}状态。"),
    "status_ended:who": Text("You are no longer under: {status}.", "你的{status}状态结束了。"),
    "gained:who": Text("You gain: {items}.", "你获得：{items}。"),
    "lost:who": Text("You lose: {items}.", "你失去：{items}。"),
    "ran_out:who": Text("Your {item} runs out.", "你的{item}耗尽了。"),
    "refilled:who": Text("You refill: {item}, to {charges}.", "你把{item}补充到 {charges}。"),
    "revealed:who": Text("Your map now shows {what}.", "你的地图上标出了{what}。"),
    "revealed.empty:who": Text("You seek {what}, and find none.", "你想探知{what}，但一无所获。"),
    "alerted:who": Text(
        "{source} warns you, from where the map shows.", "{source}向你示警，位置见地图。"
    ),
    "light_seen:who": Text(
        "A light flares up, and you see by it.", "一片光亮起，你借着它看清了那里。"
    ),
    "vanished:who": Text("You are swept away.", "你被卷离了原地。"),
    "appeared:who": Text("You find yourself in another room.", "你出现在另一个房间里。"),
    "died.effect:who": Text("You die.", "你死了。"),
    "died.effect": Text("{who} falls dead.", "{who}倒地身亡。"),
    "passage_changed.barred": Text("The {way} passage is barred.", "{way}边的通道被封住了。"),
    "passage_changed.cleared": Text("The {way} passage is clear.", "{way}边的通道畅通了。"),
}
