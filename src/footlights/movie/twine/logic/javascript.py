"""Reads the expressions of JavaScript, with SugarCube's words for its operators."""

import re
from collections.abc import Callable

from footlights.movie.twine.logic.terms import (
    MAX_DEPTH,
    MAX_SIZE,
    UNDEFINED,
    Term,
    Unconvertible,
    call,
    constant,
    member,
    term,
    variable,
)
from footlights.movie.twine.logic.texts import SLOT, STRING, filled_in, slot_variable, unquoted

NAME = r"(?:[^\W\d]|\$)[\w$]*+"
_NUMBER = r"(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:e[-+]?[0-9]++)?"
SHARED_TOKENS = (
    rf"{STRING}|{SLOT.pattern}|{_NUMBER}|{NAME}"
    r"|\.\.\.|[=!]==?|[<>]=|=>|&&|\|\||\?\?|\?\.(?!\d)|\+\+|--|[-+*/%]=|\S"
)
_WORDS = {"to": "=", "is": "==", "eq": "==", "===": "==", "isnot": "!=", "neq": "!=", "!==": "!="}
_WORDS |= {"gt": ">", "gte": ">=", "lt": "<", "lte": "<=", "&&": "and", "||": "or", "!": "not"}
_WORDS |= {"?.": "."}
_STORES: dict[object, str] = {"State.variables": "", "variables": ""}
_STORES |= {"State.temporary": "_", "temporary": "_"}
_NAMESPACES = ("Math", "Object", "Array", "State", "Engine", "Story", "random", "passage", "story")
_CONSTANTS = {"true": constant(True), "false": constant(False)}
_CONSTANTS |= {"undefined": UNDEFINED, "null": UNDEFINED}
ASSIGNMENT, COMPARISON, UNARY, POSTFIX = 2, 6, 10, 11
BINDING = dict.fromkeys(("=", "+=", "-=", "*=", "/=", "%="), ASSIGNMENT)
BINDING |= {"?": 3, "or": 4, "??": 4, "and": 5, "==": COMPARISON, "!=": COMPARISON}
BINDING |= dict.fromkeys(("<", "<=", ">", ">=", "in"), 7) | {"+": 8, "-": 8, "*": 9, "/": 9, "%": 9}
BINDING |= dict.fromkeys((".", "[", "(", "++", "--"), POSTFIX)


class Reader:
    """A bare name is read as the term `name`, which stands for whatever the format has by it."""

    token = re.compile(rf"/\*[\s\S]*?\*/|//.*|`[^`]*+`|{SHARED_TOKENS}")
    words, binding = _WORDS, BINDING

    def __init__(self, source: str) -> None:
        tokens = self.token.findall(source)
        if len(tokens) > 2 * MAX_SIZE:
            raise Unconvertible("it is too long for one expression")
        self.tokens: list[str] = [t for t in reversed(tokens) if t[:2] not in ("/*", "//")]
        self.depth = 0

    @classmethod
    def read(cls, source: str) -> Term:
        """One expression, or several as the term `;`. It never raises."""
        try:
            reader, parts = cls(source), []
            while reader.tokens:
                if not (reader.take(";") or reader.take(",")):
                    parts.append(reader.expression())
            return parts[0] if len(parts) == 1 else Term(";", tuple(parts))
        except Unconvertible as fault:
            return Term("unreadable", value=str(fault))

    def peek(self) -> str:
        return self.words.get(self.tokens[-1], self.tokens[-1]) if self.tokens else ""

    def next(self) -> str:
        if not self.tokens:
            raise Unconvertible("it ends too soon")
        return self.tokens.pop()

    def take(self, token: str) -> bool:
        return self.peek() == token and bool(self.tokens.pop())

    def expect(self, token: str) -> None:
        if not self.take(token):
            raise Unconvertible(f'"{self.next()}" cannot be read there')

    def expression(self, binding: int = 0) -> Term:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise Unconvertible(f"it is nested over {MAX_DEPTH} levels deep")
        left = self.operand()
        while self.binding.get(op := self.peek(), 0) > binding:
            self.next()
            left = self.operator(op, left)
        self.depth -= 1
        return left

    def listed(self, closer: str, item: Callable[[], Term] | None = None) -> list[Term]:
        items = []
        while not self.take(closer):
            items.append((item or self.expression)())
            if not self.take(","):
                self.expect(closer)
                break
        return items

    def operand(self) -> Term:
        word, token = self.peek(), self.next()
        if word == "(":
            inner = self.listed(")")
            return self.function(inner) if self.take("=>") else _only(inner)
        if word == "[":
            return term("list", *self.listed("]"))
        if word == "{":
            return term(
                "map", *(part for pair in self.listed("}", self.pair) for part in pair.args)
            )
        if word in ("not", "-", "+", "...", "def", "ndef", "typeof", "delete", "new", "++", "--"):
            return _prefixed(word, self.expression(ASSIGNMENT if word == "..." else UNARY))
        if token[0] in "\"'" and len(token) > 1:
            return filled_in(unquoted(token))
        if token[0] == "`" and len(token) > 1:
            return self.template(token[1:-1])
        if re.fullmatch(_NUMBER, token):
            return constant(float(token))
        if SLOT.fullmatch(token):
            return slot_variable(token)
        if not re.fullmatch(NAME, token):
            raise Unconvertible(f'"{token}" cannot be read there')
        named = _CONSTANTS.get(token) or self.named(token)
        return self.function([named]) if self.take("=>") else named

    def named(self, name: str) -> Term:
        if len(name) > 1 and name[0] in "$_":
            return variable(name.removeprefix("$"))
        return variable(name) if name == "setup" else Term("name", value=name)

    def function(self, parameters: list[Term]) -> Term:
        """One with two parameters is the term `lambda2`."""
        given = parameters if len(parameters) == 2 else [_only(parameters)]
        own = {it: variable(f"_{str(it.value).lstrip('_')}") for it in given}

        def renamed(part: Term) -> Term:
            return own.get(part) or part._replace(args=tuple(map(renamed, part.args)))

        body = renamed(self.expression(ASSIGNMENT))
        return term("lambda2" if given[1:] else "lambda", *map(renamed, given), body)

    def pair(self) -> Term:
        key = self.next()
        self.expect(":")
        name = constant(float(key)) if re.fullmatch("[0-9]+", key) else constant(unquoted(key))
        return term("pair", name, self.expression())

    def template(self, source: str) -> Term:
        whole = constant("")
        for n, part in enumerate(re.split(r"\$\{([^{}]*+)\}", source)):
            whole = term("+", whole, self.read(part) if n % 2 else constant(part))
        return whole

    def operator(self, op: str, left: Term) -> Term:
        if op == ".":
            name = self.next()
            if left.op in ("name", "call") and left.value in _STORES:
                return variable(_STORES[left.value] + name)
            if left.op == "name" and left.value in _NAMESPACES:
                return Term("name", value=f"{left.value}.{name}")
            if self.take("("):
                return call(f".{name}", left, *self.listed(")"))
            return member(left, constant(name), 0)
        if op == "[":
            return member(left, _only(self.listed("]")), 0)
        if op == "(":
            if left.op not in ("name", "variable"):
                raise Unconvertible("a movie cannot call a function that is worked out")
            return call(str(left.value), *self.listed(")"))
        if op in ("++", "--"):
            return term("after", left, _prefixed(op, left))
        if op == "?":
            chosen = self.expression()
            self.expect(":")
            return term("if", left, chosen, self.expression(ASSIGNMENT))
        if self.binding[op] == ASSIGNMENT:
            right = self.expression(ASSIGNMENT - 1)
            return term("=", left, right if op == "=" else term(op[0], left, right))
        if op == "==" and self.tokens[-1:] == ["not"] and self.take("not"):
            op = "!="
        return term(op, left, self.expression(self.binding[op]))


class ChapbookReader(Reader):
    """Any name is a variable, except Chapbook's own."""

    words = {mark: word for mark, word in _WORDS.items() if not mark.isalpha()}

    def named(self, name: str) -> Term:
        own = name in (*_NAMESPACES, "trail", "now", "browser", "engine")
        return Term("name", value=name) if own else variable(name)


def _only(terms: list[Term]) -> Term:
    if len(terms) != 1:
        raise Unconvertible("these brackets should hold one value")
    return terms[0]


def _prefixed(word: str, operand: Term) -> Term:
    if word in ("++", "--"):
        return term("=", operand, term(word[0], operand, constant(1)))
    if word in ("def", "ndef"):
        return term("!=" if word == "def" else "==", operand, UNDEFINED)
    if word == "delete":
        return term("=", operand, UNDEFINED)
    if word in ("+", "new"):
        return operand
    return term({"-": "negate", "...": "spread"}.get(word, word), operand)
