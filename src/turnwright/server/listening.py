"""Finds a port, and opens the socket."""

import errno
import socket
from contextlib import suppress
from ipaddress import ip_address

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text

USUAL_PORTS = range(8000, 8050)
_WSAEACCES = 10013


class PortTaken(TurnwrightError):
    template = Text(
        "Port {port} is in use. Stop what is using it, or choose another with --port.",
        "端口 {port} 已被占用。请关闭占用它的程序，或用 --port 换一个端口。",
    )


class PortReserved(PortTaken):
    template = Text(
        "Port {port} is reserved by the system or another program. Choose another with --port.",
        "端口 {port} 已被系统或其他程序保留，请用 --port 换一个端口。",
    )


class CannotListen(TurnwrightError):
    template = Text(
        "Cannot listen on {host}, port {port}: {cause}. Check --host and --port.",
        "无法监听 {host} 的端口 {port}：{cause}。请检查 --host 和 --port。",
    )


def listen(host: str, port: int | None) -> socket.socket:
    if port is not None:
        return _claim(host, port)
    for usual in USUAL_PORTS:
        with suppress(PortTaken):
            return _claim(host, usual)
    return _claim(host, 0)


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return host.lower() == "localhost" or ip_address(host).is_loopback
    return False


def loopbacks_of(host: str) -> tuple[str, ...]:
    """This machine's own addresses that a wildcard covers. Any other host has none."""
    with suppress(ValueError):
        if (address := ip_address(host or "0.0.0.0")).is_unspecified:
            return ("127.0.0.1",) if address.version == 4 else ("::1", "127.0.0.1")
    return ()


def address_of(host: str, port: int) -> str:
    name, *_ = loopbacks_of(host) or [host]
    return f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"


def _claim(host: str, port: int) -> socket.socket:
    # Windows and macOS let a wildcard share a port with a program on loopback, and the link that
    # we print would then open that program.
    for loopback in loopbacks_of(host) if port else ():
        with suppress(CannotListen):
            _bind(loopback, port).close()
    return _bind(host, port)


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    takes_both = len(loopbacks_of(host)) > 1 and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=takes_both)
    except (OSError, OverflowError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise PortTaken(port=port) from error
        # Hyper-V, WSL and Docker have Windows set whole ranges aside.
        if port and number in (errno.EACCES, _WSAEACCES):
            raise PortReserved(port=port) from error
        raise CannotListen(host=host, port=port, cause=error) from error
    # asyncio leaves this unset on a socket made this way, and each answer would wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
