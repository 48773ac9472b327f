"""Parses every piece of maths in a text. It never fails, and never goes back far."""

from collections.abc import Callable, Container

from cog_notation.lexer import Token, tokenise
from cog_notation.tree import Kind, Node

_MAX_DEPTH = 24
_MAX_DIGITS = 30
_CLOSERS = {"(": ")]", "[": "])", "{": "}", "⟨": "⟩", "|": "|"}
_RELATIONS = frozenset("=≈≠<>≤≥")
_END = Token("other", "", -1, -1)
# After other Chinese words a minus sign subtracts from the word, as in 间隔数-1.
_BEFORE_A_NEGATIVE = frozenset(
    "为是得作与和于到在即取成有从把将或及上去以了至且则故由若当因对点值比用加减乘个"
)


def parse(text: str) -> list[Node]:
    """The expressions and relations in a text that is in plain notation, in order."""
    return _Parser(text).expressions()


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = [*tokenise(text), _END, _END, _END, _END]
        self._signs = [token.text if token.kind == "sign" else "word" for token in self._tokens]
        self._index = 0
        self._depth = 0
        self._in_bars = False

    def expressions(self) -> list[Node]:
        found = []
        while (token := self._peek()) is not _END:
            if token.kind == "other":
                self._index += 1
            elif token.kind == "number" and (self._peek(1).kind == "other" or self._sign(",", 1)):
                # Most numbers stand alone in prose, and need not go down through every rule.
                found.append(_number(self._next()))
            elif self._operand_at(0) and not self._is_dash():
                found.append(self._relation())
            else:
                self._index += 1
        return found

    def _peek(self, ahead: int = 0) -> Token:
        return self._tokens[self._index + ahead]

    def _next(self) -> Token:
        self._index += 1
        return self._tokens[self._index - 1]

    def _sign(self, signs: Container[str], ahead: int = 0) -> bool:
        return self._signs[self._index + ahead] in signs

    def _touches(self, ahead: int = 0) -> bool:
        return self._peek(ahead).start == self._peek(ahead - 1).end

    def _is_dash(self) -> bool:
        """A leading + or - that joins words, or operates on one, and so is no sign of a number."""
        if not self._sign("+-"):
            return False
        start = self._peek().start
        before = self._text[start - 1 : start]
        joined = before.isalnum() or (before != "" and before in ")…%②③")
        gap = not self._touches(1) and self._text[self._peek().end] not in "$"
        return gap or (joined and before not in _BEFORE_A_NEGATIVE)

    def _operand_at(self, ahead: int) -> bool:
        """Whether an operand starts there, behind a few signs and brackets at most."""
        if self._depth >= _MAX_DEPTH:
            return False
        for token in self._tokens[self._index + ahead : self._index + ahead + 8]:
            if token.kind != "sign":
                return token.kind != "other"
            if token.text not in "+-±√∛([{⟨|":
                return False
        return False

    def _chain(
        self, kind: Kind, operator: Callable[[], str | None], operand: Callable[[], Node]
    ) -> Node:
        args, ops = [operand()], []
        while (op := operator()) is not None:
            ops.append(op)
            args.append(operand())
        if not ops:
            return args[0]
        return Node(kind, args[0].start, args[-1].end, args=tuple(args), ops=tuple(ops))

    def _infix(self, signs: Container[str]) -> str | None:
        return self._next().text if self._sign(signs) and self._operand_at(1) else None

    def _relation(self) -> Node:
        return self._chain("relation", lambda: self._infix(_RELATIONS), self._ratio)

    def _ratio(self) -> Node:
        return self._chain("ratio", self._colon, self._sum)

    def _colon(self) -> str | None:
        """In "Week 1: 5 + 5" the colon has a space on one side only."""
        return self._infix(":") if self._sign(":") and self._touches() == self._touches(1) else None

    def _sum(self) -> Node:
        return self._chain("sum", lambda: self._infix("+-±"), self._product)

    def _product(self) -> Node:
        return self._chain("product", self._times, self._quotient)

    def _times(self) -> str | None:
        if self._sign("×÷"):
            return self._infix("×÷")
        token, previous = self._peek(), self._peek(-1)
        if not self._operand_at(0) or previous.unit not in ("", "$"):
            return None
        if token.kind in ("function", "constant") or self._sign("√∛"):
            return ""
        if self._touches():
            bar = self._sign("|") and not self._in_bars
            factor = token.kind in ("symbol", "label") or bar or self._is_bracketed_factor()
            return "" if factor else None
        # "3 x + 2" and "2 x = 6", as LaTeX and words are often spaced.
        after_number = previous.kind in ("number", "constant") or previous.text == ")"
        in_formula = self._sign("+-=^/<>≤≥)", 1) or self._peek(-2).text in ("=", "+", "-")
        next_equation = self._peek(-2).text == "=" == self._peek(1).text
        spaced = token.kind == "symbol" and after_number and in_formula and not next_equation
        return "" if spaced else None

    def _is_bracketed_factor(self) -> bool:
        """Not a remark, as in y = kx(k ≠ 0)."""
        if not self._sign("(["):
            return False
        for token in self._tokens[self._index : self._index + 40]:
            if token.kind == "other" or token.text in _RELATIONS:
                return False
            if token.text in ")]":
                break
        return True

    def _quotient(self) -> Node:
        """A slash binds tighter than ÷, so that 6 ÷ 1/4 divides by a quarter."""
        node = self._prefixed()
        for _ in range(_MAX_DEPTH):
            if not self._infix("/"):
                break
            below = self._prefixed()
            node = Node("quotient", node.start, below.end, args=(node, below))
        return node

    def _prefixed(self) -> Node:
        if not self._sign("+-±√∛"):
            return self._suffixed()
        sign = self._next()
        operand = self._deeper(self._prefixed)
        return Node("prefix", sign.start, operand.end, sign.text, (operand,))

    def _deeper(self, rule: Callable[[], Node]) -> Node:
        self._depth += 1
        node = rule()
        self._depth -= 1
        return node

    def _suffixed(self) -> Node:
        node = self._atom()
        for _ in range(4):
            if self._sign("%°") or (self._sign("!'") and self._touches()):
                sign = self._next()
                node = Node("suffix", node.start, sign.end, sign.text, (node,))
            elif self._infix("^"):
                exponent = self._deeper(self._script)
                node = Node("power", node.start, exponent.end, args=(node, exponent))
            else:
                break
        return node

    def _script(self) -> Node:
        """In x^2/4 and a_1(n-1), only the first token is raised or lowered."""
        if self._sign("+-±√∛"):
            return self._prefixed()
        if self._peek().kind == "number":
            return _number(self._next())
        if self._peek().kind == "symbol":
            token = self._next()
            return Node("symbol", token.start, token.end, token.text)
        return self._atom()

    def _atom(self) -> Node:
        token = self._next()
        match token.kind:
            case "number":
                return self._fraction(token) or _number(token)
            case "symbol":
                return self._symbol(token)
            case "function":
                return self._function(token)
            case "label" | "constant" | "blank":
                return Node(token.kind, token.start, token.end, token.text)
        return self._brackets(token)

    def _fraction(self, first: Token) -> Node | None:
        mixed = self._peek().kind == "number" and self._peek().start == first.end + 1
        skip = int(mixed)
        if not self._sign("/", skip) or self._sign("^!", skip + 2):
            return None
        tokens = [first, *([self._peek()] if mixed else []), self._peek(skip + 1)]
        if not all(each.kind == "number" and each.text.isdecimal() for each in tokens):
            return None
        *whole, top, bottom = (_value(each.text) for each in tokens)
        spaced = not (self._touches(skip) and self._touches(skip + 1))
        if bottom == 0 or (mixed and top >= bottom) or (spaced and top >= bottom):
            return None
        self._index += skip + 2
        last, args = tokens[-1], tuple(map(_number, tokens))
        value = sum(whole) + top / bottom
        return Node("fraction", first.start, last.end, args=args, value=value, unit=last.unit)

    def _symbol(self, token: Token) -> Node:
        if self._infix("_"):
            subscript = self._deeper(self._script)
            return Node("symbol", token.start, subscript.end, token.text, (subscript,))
        if self._sign("(") and self._touches() and self._operand_at(0) and self._is_call(token):
            inside = self._brackets(self._next())
            return Node("call", token.start, inside.end, token.text, inside.args)
        return Node("symbol", token.start, token.end, token.text)

    def _is_call(self, name: Token) -> bool:
        """f(x + 1) and h(2) are calls; w(w + 3) is a product."""
        simple = self._sign("),", 2) or (self._sign("-", 1) and self._sign("),", 3))
        return simple or name.text in "fgP"

    def _function(self, name: Token) -> Node:
        for mark in "_^":
            if self._infix(mark):
                self._deeper(self._script)
        if not self._operand_at(0) or self._sign("+-|"):
            return Node("label", name.start, name.end, name.text)
        operand = self._deeper(self._atom if self._sign("(") else self._prefixed)
        args = operand.args if operand.kind == "brackets" else (operand,)
        return Node("call", name.start, operand.end, name.text, args)

    def _brackets(self, opener: Token) -> Node:
        """A bracket that is never closed ends where the maths does."""
        outer, self._in_bars = self._in_bars, opener.text == "|"
        items = [self._deeper(self._relation)]
        while self._infix(","):
            items.append(self._deeper(self._relation))
        self._in_bars = outer
        if self._sign(_CLOSERS[opener.text]):
            return Node("brackets", opener.start, self._next().end, opener.text, tuple(items))
        if len(items) == 1:
            return items[0]
        return Node("brackets", items[0].start, items[-1].end, "", tuple(items))


def _number(token: Token) -> Node:
    digits = token.text.replace(",", "")
    return Node("number", token.start, token.end, digits, value=_value(digits), unit=token.unit)


def _value(digits: str) -> float:
    return float(digits[:_MAX_DIGITS])
