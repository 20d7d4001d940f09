"""How a sweep words the value that it proposes."""

from turnwright.core.text import Text

VERDICTS = {
    "confirmed": Text(
        "For {target:.1%}, use {value}. Fresh seeds confirm it. {at}",
        "要达到 {target:.1%}，建议取 {value}，新种子已验证。{at}",
    ),
    "nearest": Text(
        "{value} comes nearest to {target:.1%}, but misses it on fresh seeds. {at}",
        "{value} 最接近 {target:.1%}，但在新种子上未能达到。{at}",
    ),
    "out_of_range": Text(
        "No value in this range reaches {target:.1%}. The nearest is {value}. {at}",
        "此范围内没有取值能达到 {target:.1%}，最接近的是 {value}。{at}",
    ),
}
