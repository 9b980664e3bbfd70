"""Reads Harlowe's expressions. Before version 3.3 they could hold JavaScript too."""

import re

from footlights.movie.twine.logic import javascript
from footlights.movie.twine.logic.javascript import ASSIGNMENT, COMPARISON, POSTFIX, UNARY
from footlights.movie.twine.logic.terms import (
    Term,
    Unconvertible,
    call,
    constant,
    formula,
    member,
    term,
    variable,
)

_ORDINAL = r"(?:\d++(?:st|nd|rd|th)(?:last)?|last)"
_PHRASE = r"\b(?:is\s++not\s++in|is\s++not|is\s++in|does\s++not\s++contain)\b"
_TESTS = ("==", "!=", "<", "<=", ">", ">=", "in", "not in", "contains", "does not contain")
_WORDS = {"is": "==", "is not": "!=", "is in": "in", "is not in": "not in", "matches": "=="}
_WORDS |= {"===": "==", "!==": "!=", "&&": "and", "||": "or", "!": "not"}
_BINDING = javascript.BINDING | dict.fromkeys(_TESTS, COMPARISON)
_BINDING |= {"to": ASSIGNMENT, "into": ASSIGNMENT, "where": 1, "via": 1, "or": 4, "and": 4}
_BINDING |= {"making": 1}
_BINDING |= {"'s": POSTFIX, "of": UNARY + 1}
_IT = variable("_it")
_PATTERNS = {"even": "a % 2 == 0", "odd": "a % 2 == 1"}


def plain_name(written: str) -> str:
    """Harlowe ignores case, hyphens and underscores in the names of macros and hooks."""
    return re.sub("[-_]", "", written).lower()


class HarloweReader(javascript.Reader):
    token = re.compile(
        rf"""(?<=[\w)\]"'])'s(?=\s)|\(\$?[\w-]++:|\?[\w-]++|(?i:{_PHRASE})|\b[a-z]++-type\b"""
        rf"|(?i:\b{_ORDINAL}(?:to{_ORDINAL})?\b)|\b2bind\b|(?:[0-9]*+\.)?[0-9]++m?s\b"
        rf"|{javascript.SHARED_TOKENS}"
    )
    words, binding = _WORDS, _BINDING

    def __init__(self, source: str) -> None:
        super().__init__(source)
        self.it = _IT

    def peek(self) -> str:
        token = self.tokens[-1] if self.tokens else ""
        word = " ".join(token.lower().split()) if token[:1].isalpha() else token
        return self.words.get(word, word)

    def operand(self) -> Term:
        word = self.peek()
        if word in _TESTS:
            return self.it
        if self.tokens[-2:-1] == ["of"] and re.fullmatch(r"[^\W_]\w*", word):
            key = self.next()
            self.next()
            return _property(self.expression(UNARY), key)
        if re.fullmatch(r"\(.+:", word):
            name, outer = plain_name(self.next()[1:-1]), self.it
            args = self.listed(")")
            self.it = outer
            return call(f"{name}:", *args)
        if found := re.fullmatch(r"([0-9.]+)(m?)s", word):
            self.next()
            return constant(float(found[1]) * (1 if found[2] else 1000))
        if word.startswith("?") and len(word) > 1:
            return Term("hook", value=plain_name(self.next()[1:]))
        if word.endswith("-type") or word in ("bind", "2bind", "each", "when"):
            self.next()
            return self.expression(UNARY if word != "when" else 0)
        if word in ("where", "via"):
            return _IT
        if self.take("not"):
            return term("not", self.expression(COMPARISON - 1))
        if self.take("it"):
            return self.it
        if self.take("its"):
            return self.operator("'s", self.it)
        if word in ("true", "false"):
            return constant(self.next().lower() == "true")
        return super().operand()

    def operator(self, op: str, left: Term) -> Term:
        if op == "'s":
            if re.fullmatch(r"[^\W_]\w*", self.peek()):
                return _property(left, self.next())
            return member(left, self.expression(POSTFIX), 1)
        if op == "of":
            return member(self.expression(UNARY), left, 1)
        if op in ("to", "where", "via"):
            self.it = left
            right = self.expression(self.binding[op])
            return term("=" if op == "to" else "lambda", left, right)
        if op == "making":
            total = self.expression(UNARY)
            self.expect("via")
            return term("lambda2", total, left, self.expression(self.binding[op]))
        if op == "into":
            target = self.expression(ASSIGNMENT)
            return term("=", target, _with_it(left, target))
        if op in _TESTS:
            if op in ("==", "!=") and self.peek() in ("<", "<=", ">", ">="):
                inner = self.operator(self.next(), left)
                return inner if op == "==" else term("not", inner)
            if self.peek() in ("a", "an"):
                self.next()
                fits = _fits(left, self.next().lower())
                return fits if op == "==" else term("not", fits)
            tested = _test(op, left, self.expression(COMPARISON))
            self.it = left
            return tested
        if op in ("and", "or"):
            right = self.expression(self.binding[op])
            return term(op, _implied(left, right, 0), _implied(right, left, 1))
        whole = super().operator(op, left)
        if op == "+=":
            return term("=", left, _added(whole.args[1]))
        return _added(whole)


def _added(whole: Term) -> Term:
    """Only a dataset can be added to a dataset, which holds each value once."""
    if whole.op == "+" and any(
        arg.op == "call" and arg.value in ("ds:", "dataset:") for arg in whole.args
    ):
        return formula("a + (b - a)", *whole.args)
    return whole


def _fits(value: Term, kind: str) -> Term:
    if kind == "empty":
        return term("==", call("length", value), constant(0))
    if kind not in _PATTERNS:
        raise Unconvertible("a movie cannot ask what type a value has")
    return formula(_PATTERNS[kind], value)


def _with_it(value: Term, target: Term) -> Term:
    if value == _IT:
        return target
    return term(value.op, *(_with_it(arg, target) for arg in value.args), value=value.value)


def _position(ordinal: str) -> int:
    return int(re.sub(r"\D", "", ordinal)[:9] or 1) * (-1 if ordinal.endswith("last") else 1)


def _property(whole: Term, name: str) -> Term:
    if found := re.fullmatch(f"({_ORDINAL})(?:to({_ORDINAL}))?", name.lower()):
        first, *last = (constant(_position(end)) for end in found.groups() if end)
        return call("subarray:", whole, first, *last) if last else member(whole, first, 1)
    if name == "random":
        return call("pick", whole)
    if name in ("any", "some", "all"):
        return term("all" if name == "all" else "any", whole)
    return member(whole, constant(name), 1)


def _test(op: str, left: Term, right: Term) -> Term:
    if op in ("contains", "does not contain"):
        op, left, right = "in" if op == "contains" else "not in", right, left
    if op == "not in":
        return term("not", _test("in", left, right))
    for n, side in enumerate((left, right)):
        if side.op in ("any", "all"):
            each = variable("_each")
            passes = _test(op, *((left, each) if n else (each, right)))
            method = ".some" if side.op == "any" else ".every"
            return call(method, side.args[0], term("lambda", each, passes))
    return formula("a in b", left, right) if op == "in" else term(op, left, right)


def _implied(value: Term, beside: Term, side: int) -> Term:
    """In `$a is 1 or 2`, a bare value takes the comparison that stands beside it."""
    if value.op != "value" or isinstance(value.value, bool):
        return value
    while beside.op in ("and", "or"):
        beside = beside.args[side]
    if beside.op not in _TESTS:
        return value
    left, right = beside.args
    replaces_left = left.op == "value" if beside.op in ("in", "not in") else not side
    return term(beside.op, *((value, right) if replaces_left else (left, value)))
