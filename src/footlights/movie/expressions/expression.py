"""A parsed expression, ready to be worked out."""

from collections.abc import Callable, Iterator
from typing import Protocol

from footlights.movie.expressions.functions import CHANCY, FUNCTIONS
from footlights.movie.expressions.parsing import Tree, parse
from footlights.movie.expressions.values import OPERATORS, Value, item, number


class Scope(Protocol):
    """What an expression can ask of the showing."""

    def read(self, name: str) -> Value: ...

    def call(self, function: str, args: list[Value]) -> Value: ...


Evaluate = Callable[[Scope], Value]


class Expression:
    def __init__(self, source: str) -> None:
        self.source = str(source)
        self.tree = parse(source)
        self.evaluate: Evaluate = _closure(self.tree)
        self.calls = {str(tree.value) for tree in self.walk() if tree.op == "call"}
        value = self.tree.value
        self.constant = value if self.tree.op == "value" and isinstance(value, float) else None
        """The number, if the expression is nothing more."""
        self.restless = any(FUNCTIONS[name].restless for name in self.calls)
        self.by_chance = bool(self.calls & CHANCY)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and self.source == other.source

    def __hash__(self) -> int:
        return hash(self.source)

    def __repr__(self) -> str:
        return f"Expression({self.source!r})"

    def walk(self) -> Iterator[Tree]:
        pending = [self.tree]
        while pending:
            tree = pending.pop()
            yield tree
            pending += tree.args


def _closure(tree: Tree) -> Evaluate:
    """Operands are worked out left to right; and, or and if skip what they do not need."""
    args = [_closure(arg) for arg in tree.args]
    value, name = tree.value, str(tree.value)
    match tree.op:
        case "value":
            return lambda _: value
        case "variable":
            return lambda scope: scope.read(name)
        case "list":
            return lambda scope: [item(arg(scope)) for arg in args]
        case "call":
            if pure := FUNCTIONS[name].pure:
                return lambda scope: pure(*[arg(scope) for arg in args])
            return lambda scope: scope.call(name, [arg(scope) for arg in args])
        case "negate":
            return lambda scope: 0.0 - number(args[0](scope))
        case "not":
            return lambda scope: not args[0](scope)
        case "if":
            return lambda scope: args[1](scope) if args[0](scope) else args[2](scope)
    left, right = args
    if tree.op == "and":
        return lambda scope: bool(left(scope) and right(scope))
    if tree.op == "or":
        return lambda scope: bool(left(scope) or right(scope))
    apply = OPERATORS[tree.op]
    return lambda scope: apply(left(scope), right(scope))
