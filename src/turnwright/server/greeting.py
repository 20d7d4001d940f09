"""What the terminal says."""

import sys
from contextlib import suppress

from turnwright.core.text import Language, Text
from turnwright.server.access import Access
from turnwright.server.listening import address_of
from turnwright.server.network import network_addresses
from turnwright.server.qr import print_qr

_READY = Text(
    "Turnwright is at {address} (Ctrl-C stops it)",
    "Turnwright 已启动：{address} （按 Ctrl-C 停止）",
)
_OWNERS_LINK = Text(
    "The owner's link, which opens every save. Keep it to yourself: {link}",
    "主人链接（可以打开所有存档，请勿外传）：{link}",
)
_PLAYERS_LINK = Text(
    "The player's link, with which people on this network play their own games: {link}",
    "玩家链接（同一网络里的人可以用它玩自己的游戏）：{link}",
)
_OTHER_ADDRESSES = Text(
    "If a phone cannot open it, the home page has a code for each other address: {addresses}",
    "如果手机打不开，首页上还有本机其他地址的二维码：{addresses}",
)
_NO_NETWORK = Text(
    "This computer is on no network. Once it is, the home page shows a QR code for phones.",
    "本机尚未连接网络。连接后，首页会显示供手机扫描的二维码。",
)


def tell(language: Language, *lines: Text) -> None:
    # The games go on when nobody reads the terminal any more.
    with suppress(OSError):
        print(*(line.say(language) for line in lines), sep="\n", file=sys.stderr, flush=True)


def greet(language: Language, host: str, port: int, access: Access) -> str:
    """Gives the address for the owner's browser."""
    address = address_of(host, port)
    tell(language, _READY.fill(address=address))
    if access.owner_token is None:
        return address
    owners_link = f"{address}#owner={access.owner_token}"
    tell(language, _OWNERS_LINK.fill(link=owners_link))
    found = network_addresses(host, port)
    link = f"{(found or [address])[0]}#player={access.player_token}"
    tell(language, _PLAYERS_LINK.fill(link=link))
    if not found:
        tell(language, _NO_NETWORK)
        return owners_link
    with suppress(OSError):
        print_qr(link, sys.stderr)
    if others := found[1:]:
        tell(language, _OTHER_ADDRESSES.fill(addresses=" ".join(others)))
    return owners_link
