"""Turns an expression's text into a tree."""

import re
from typing import NamedTuple

from footlights.movie.expressions.functions import FUNCTIONS
from footlights.movie.expressions.values import ExpressionError, Item, number
from footlights.movie.problems import suggest

MAXTOKENS = 2000
MAX_DEPTH = 100

NAME = re.compile(r"[^\s\d!-/:-@\[-^`{-~“”‘’][^\s!-/:-@\[-^`{-~“”‘’]*")
KEYWORDS = frozenset({"and", "or", "not", "in", "if", "else", "true", "false"})

TOKEN = re.compile(
    rf"""\s*([0-9]*\.?[0-9]+|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|“[^”]*”|not\s+in\b"""
    rf"""|{NAME.pattern}|[=!<>]=|\S)""",
    re.DOTALL,
)
_COMPARISONS = ("==", "=", "!=", "<", "<=", ">", ">=", "in", "not in")
BINDING = {"if": 1, "or": 2, "and": 3, **dict.fromkeys(_COMPARISONS, 5)}
BINDING |= {"+": 6, "-": 6, "*": 7, "/": 7, "%": 7, "[": 9}
NOT, NEGATE = 4, 8
_INSTEAD = {"&": "and", "|": "or", "!": "not", "is": "=="}


class Tree(NamedTuple):
    op: str
    """An operator, or one of: value, variable, list, call, negate, not, and, or, if."""
    args: tuple["Tree", ...] = ()
    value: Item = ""
    """The constant, or the name of the variable or function."""
    depth: int = 1


def parse(source: str) -> Tree:
    parser = _Parser(source)
    tree = parser.expression(0, 0)
    if parser.peek():
        raise parser.unexpected()
    return tree


def _tree(op: str, *args: Tree, value: Item = "") -> Tree:
    depth = 1 + max((arg.depth for arg in args), default=0)
    if depth > MAX_DEPTH:
        raise ExpressionError(f"it is nested over {MAX_DEPTH} levels deep")
    return Tree(op, args, value, depth)


class _Parser:
    def __init__(self, source: str) -> None:
        self.tokens: list[str] = TOKEN.findall(source.strip())[::-1]
        if len(self.tokens) > MAXTOKENS:
            raise ExpressionError(f"it has over {MAXTOKENS:,} parts")

    def peek(self) -> str:
        token = self.tokens[-1] if self.tokens else ""
        return " ".join(token.lower().split()) if token[:1].isalpha() else token

    def take(self, token: str) -> bool:
        found = self.peek() == token
        if found:
            self.tokens.pop()
        return found

    def expect(self, token: str) -> None:
        if not self.take(token):
            raise ExpressionError(f'"{token}" is missing')

    def unexpected(self) -> ExpressionError:
        token = self.peek()
        if not token:
            return ExpressionError("it ends too soon")
        if token in "\"'“":
            return ExpressionError("a quote is never closed")
        instead = f'. Write "{_INSTEAD[token]}"' if token in _INSTEAD else ""
        return ExpressionError(f'"{self.tokens[-1]}" does not belong there{instead}')

    def expression(self, binding: int, depth: int) -> Tree:
        if depth > MAX_DEPTH:
            raise ExpressionError(f"it is nested over {MAX_DEPTH} levels deep")
        left = self.operand(depth + 1)
        while BINDING.get(op := self.peek(), 0) > binding:
            self.tokens.pop()
            if op == "[":
                left = _tree("[]", left, self.expression(0, depth + 1))
                self.expect("]")
            elif op == "if":
                condition = self.expression(BINDING[op], depth + 1)
                self.expect("else")
                left = _tree("if", condition, left, self.expression(0, depth + 1))
            else:
                right = self.expression(BINDING[op], depth + 1)
                left = _tree("==" if op == "=" else op, left, right)
                if op in _COMPARISONS and self.peek() in _COMPARISONS:
                    raise ExpressionError('comparisons cannot be chained. Join two with "and"')
        return left

    def operand(self, depth: int) -> Tree:
        token = self.peek()
        if self.take("not"):
            return _tree("not", self.expression(NOT, depth))
        if self.take("-"):
            inner = self.expression(NEGATE, depth)
            if inner.op == "value" and isinstance(inner.value, float):
                return _tree("value", value=0.0 - inner.value)
            return _tree("negate", inner)
        if self.take("("):
            inner = self.expression(0, depth)
            self.expect(")")
            return inner
        if self.take("["):
            return _tree("list", *self.listed("]", depth))
        if token in ("true", "false"):
            return _tree("value", value=self.tokens.pop().lower() == "true")
        if re.fullmatch(r"[0-9]*\.?[0-9]+", token):
            return _tree("value", value=number(float(self.tokens.pop())))
        if len(token) > 1 and token[0] in "\"'“":
            return _tree("value", value=re.sub(r"\\(.)", _unescape, self.tokens.pop()[1:-1]))
        if token in KEYWORDS or not NAME.fullmatch(token):
            raise self.unexpected()
        name = self.tokens.pop()
        return self.call(token, depth) if self.take("(") else _tree("variable", value=name)

    def call(self, name: str, depth: int) -> Tree:
        if name not in FUNCTIONS:
            raise ExpressionError(f'no function "{name}". {suggest(name, FUNCTIONS)}'.strip(" ."))
        args, function = self.listed(")", depth), FUNCTIONS[name]
        if not function.least <= len(args) <= function.most:
            raise ExpressionError(f"{name} is written like {function.example}")
        return _tree("call", *args, value=name)

    def listed(self, closer: str, depth: int) -> list[Tree]:
        trees = []
        while not self.take(closer):
            trees.append(self.expression(0, depth))
            if not self.take(","):
                self.expect(closer)
                break
        return trees


def _unescape(match: re.Match[str]) -> str:
    return "\n" if match[1] == "n" else match[1]
