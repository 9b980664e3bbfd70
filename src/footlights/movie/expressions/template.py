"""Text with {expressions} in it."""

import re

from footlights.movie.expressions.expression import Expression, Scope
from footlights.movie.expressions.functions import FUNCTIONS
from footlights.movie.expressions.values import ExpressionError, join, show

PIECE = re.compile(r"""\{\{|\}\}|\{((?:"[^"]*"|'[^']*'|[^{}"'])*)\}|\{""")


class Template:
    def __init__(self, source: str) -> None:
        self.source = str(source)
        self.parts: list[str | Expression] = []
        start = 0
        for piece in PIECE.finditer(source):
            if piece[0] == "{":
                raise ExpressionError('a "{" is never closed. For the bracket itself, write "{{"')
            hole = piece[0][0] if piece[1] is None else Expression(piece[1])
            self.parts += [source[start : piece.start()], hole]
            start = piece.end()
        self.parts.append(str(source[start:]))
        self.expressions = [part for part in self.parts if isinstance(part, Expression)]
        trees = [tree for expression in self.expressions for tree in expression.walk()]
        asks = {str(t.value) for t in trees if t.op == "call" and not FUNCTIONS[str(t.value)].pure}
        names = [str(tree.value) for tree in trees if tree.op == "variable"]
        self.reads = None if asks - {"owner"} else names
        """Its variables, if for one actor nothing else can change it."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Template) and self.source == other.source

    def __hash__(self) -> int:
        return hash(self.source)

    def __repr__(self) -> str:
        return f"Template({self.source!r})"

    def render(self, scope: Scope) -> str:
        return join([p if isinstance(p, str) else show(p.evaluate(scope)) for p in self.parts], "")
