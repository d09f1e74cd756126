"""LaTeX, which is what most equation editors give when an answer is copied out of them."""

import re

SIGNS = {
    **dict.fromkeys(("times", "cdot", "ast"), "*"),
    **dict.fromkeys(("approx", "simeq", "sim", "to", "rightarrow", "Rightarrow", "implies"), "="),
    **dict.fromkeys(("dots", "ldots", "cdots"), "..."),
    **dict.fromkeys(("left", "right", "big", "Big", "displaystyle", "boxed"), ""),
    **dict.fromkeys(("quad", "qquad"), " "),
    **dict.fromkeys(("frac", "dfrac", "tfrac", "cfrac"), "fraction"),
    **dict.fromkeys(("binom", "dbinom", "tbinom"), "binom"),
    **{"div": "÷", "sqrt": "√", "exp": "exp", "mu": "μ", "sigma": "σ", "rho": "ρ", "pounds": "£"},
}
DOT_ABOVE = "\u0307"
BEFORE_THE_SIGNS = [
    (r"\\[()\[\]!]", ""),
    (r"\\[ ,;:]", " "),
    (r"\\([%$])|\{([,.])\}", r"\1\2"),
    (r"\\(?:text|textrm|mathrm|mathbf|mathbb|operatorname) ?\{([^{}]*)\}", r"\1"),
    (r"\\(?:bar|overline)\{([A-W])\}", r"\1'"),  # the complement of an event
    (r"\\(?:bar|hat|overline)\{([a-zA-Z])\}", r"\1"),
    (r"\\(?:dot|bar|overline) ?(?:\{(\d)\}|(\d))", rf"\1\2{DOT_ABOVE}"),
    (r"\\(?:bar|overline)\{(\d)(\d+)\}", rf"\1{DOT_ABOVE}\2{DOT_ABOVE}"),
    (r"\\sqrt\[(\d+)\](\{[^{}]*\})", r"(\2^(1/\1))"),
    (r"(\\[dtc]?frac) ?(\d)", r"\1{\2}"),  # one digit needs no braces: \frac12
    (r"(\\[dtc]?frac\{\d+\}) ?(\d)", r"\1{\2}"),
    (r"\{([^{}]*)\\over\b([^{}]*)\}", r"\\frac{\1}{\2}"),
    (r"\{([^{}]*)\\choose\b([^{}]*)\}", r"\\binom{\1}{\2}"),
    (r"(?:\{ ?\})?[_^]\{?(\d+)\}?([CP])_(?:\{(\d+)\}|(\d+))", r"(\1\2\3\4)"),  # ^{9}C_{2}
]
AFTER_THE_SIGNS = [
    (r"(?<![\d.,^])(\d+) ?fraction\{(\d+)\}\{(\d+)\}", r"\1 \2/\3"),  # a mixed number
    (r"fraction\{(\d+)\}\{(\d+)\}", r"(\1/\2)"),
    (r"\} ?\{", ";"),  # so \frac{a}{b} becomes fraction(a;b), however deep it lies
]


def without_latex(text: str) -> str:
    r"""The same mathematics with no commands. One that is not known stays, and cannot be read.

    >>> without_latex(r"1-\frac{12}{13}\cdot\frac{16}{17}")
    '1-(12/13)*(16/17)'
    """
    if not re.search(r"[\\_{]", text):
        return text
    for pattern, replacement in BEFORE_THE_SIGNS:
        text = re.sub(pattern, replacement, text)
    text = re.sub(r"\\([a-zA-Z]+) ?", lambda command: SIGNS.get(command[1], command[0]), text)
    for pattern, replacement in AFTER_THE_SIGNS:
        text = re.sub(pattern, replacement, text)
    return text
