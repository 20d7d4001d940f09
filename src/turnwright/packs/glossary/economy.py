"""The keys of the auto chess's economy."""

from turnwright.core.text import Text
from turnwright.packs.autochess import economy as models

KEYS: dict[type, dict[str, Text]] = {
    models.EconomyModel: {
        "": Text(
            "The numbers of a run. Its five ids are fixed. A list that goes by day or by tier "
            "starts at 1, and repeats its last value.",
            "一局征程的数值，五个 id 是固定的。按天或按等阶排列的列表从 1 开始，"
            "不够长则重复最后一个值。",
        ),
        "run": Text(
            "How long a run is, and how much a player can hold.", "征程的长度，以及玩家能持有多少。"
        ),
        "gold": Text("What a player earns.", "玩家的收入。"),
        "shop": Text("What is sold, and for how much.", "出售什么，价格多少。"),
        "merging": Text("How pieces gain stars.", "棋子如何升星。"),
        "difficulties": Text(
            "The opponents that a player can choose. A run takes `normal` unless it names another.",
            "玩家可选的难度。不指定则使用 `normal`。",
        ),
    },
    models.RunModel: {
        "wins_needed": Text("The wins that win the run.", "赢得征程所需的胜场。"),
        "lives": Text("The losses that lose it.", "输掉这么多场即告失败。"),
        "last_day": Text(
            "A run that is not won by this day is lost. At least `wins_needed`.",
            "到这一天仍未获胜即告失败。不得小于 `wins_needed`。",
        ),
        "team_size": Text("The most pieces on the board, by day.", "每天最多上场几枚棋子。"),
        "bench_size": Text("The most pieces on the bench.", "备战席最多放几枚棋子。"),
        "hand_size": Text("The most cards in the hand.", "手牌上限。"),
        "relic_days": Text("The days on which relics are offered.", "在哪几天提供遗物。"),
        "relic_choices": Text(
            "How many relics are offered, of which the player takes one.",
            "提供几件遗物，玩家从中选一件。",
        ),
    },
    models.GoldModel: {
        "income": Text("The gold that each day brings, by day.", "每天获得的金币。"),
        "win_gold": Text("More gold on the day after a win.", "获胜后第二天多得的金币。"),
        "interest_per": Text(
            "The saved gold that earns 1 more each day.", "每存这么多金币，每天多得 1 枚。"
        ),
        "interest_cap": Text("The most interest in a day.", "每天利息的上限。"),
        "sell_percent": Text(
            "The percentage of the price that selling gives back. A piece gives it for each star.",
            "出售时返还价格的百分比。棋子每颗星返还一份。",
        ),
    },
    models.ShopModel: {
        "piece_offers": Text("The pieces on offer.", "商店里的棋子货位。"),
        "card_offers": Text("The cards on offer.", "商店里的卡牌货位。"),
        "reroll_price": Text("The price of new offers.", "刷新的价格。"),
        "piece_prices": Text("A piece's price, by tier.", "各等阶棋子的价格。"),
        "card_prices": Text(
            "A card's price, by tier. Its tier is the lowest of a piece that has its recipe.",
            "各等阶卡牌的价格。卡牌的等阶取拥有该配方的棋子中最低的。",
        ),
        "roster_per_tier": Text(
            "The pieces of each tier that a run draws, and then sells.",
            "每局从每个等阶抽出几种棋子来出售。",
        ),
        "tier_weights": Text(
            "By day, a list of each tier's weight in the draw of an offer.",
            "每天一个列表，写各等阶在商店里出现的权重。",
        ),
        "unsold": Text("Relics and recipes that are never offered.", "从不提供的遗物和配方。"),
    },
    models.MergingModel: {
        "merge_count": Text(
            "The like pieces that become one with another star.",
            "几枚相同的棋子合成一枚更高星级的。",
        ),
        "power_terms": Text(
            "The terms that `power_percent` scales.", "受 `power_percent` 影响的词条。"
        ),
        "stars": Text(
            "What each number of stars gives, from one star up.", "各星级的效果，从一星开始。"
        ),
    },
    models.StarModel: {
        "hp_percent": Text(
            "The piece's `max_hp`, in percent of what is written.", "生命上限为原值的百分之几。"
        ),
        "power_percent": Text(
            "The `power_terms` of all its entries, in percent.",
            "所有条目的 `power_terms` 为原值的百分之几。",
        ),
        "card_slots": Text("The cards that it can hold.", "可以装几张卡牌。"),
    },
    models.DifficultyModel: {
        "name": Text("What players see.", "玩家看到的名称。"),
        "bot": Text(
            "Who builds the opponents. `random` shops at random, `steady` merges and fields its "
            "strongest, and `planner` also tries practice battles.",
            "由谁组建对手。`random` 随机购买，`steady` 会合成并派出最强的棋子，"
            "`planner` 还会先打练习赛。",
        ),
        "days_percent": Text(
            "The opponent's days in the shop, in percent of the player's.",
            "对手逛商店的天数为玩家的百分之几。",
        ),
    },
}
